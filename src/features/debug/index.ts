import { flag } from '../../core/option.js';
import type { GameTypes } from '../../core/rules.js';
import type { FeatureSpec } from '../../element/context.js';
import { onDemand } from '../on-demand.js';

const settings = {
  /** Shows the model as text beside the board. */
  debug: flag,
};

export function debugPanel<T extends GameTypes>(): FeatureSpec<T, typeof settings> {
  return {
    settings,
    create({ read, add }) {
      const isShown = (): boolean => read(settings).debug;
      return onDemand(add, {
        isWanted: isShown,
        isNeededToDraw: true,
        load: () =>
          import('./debug-panel.js').then(
            ({ panel }) =>
              (context) =>
                panel(context, isShown),
          ),
      });
    },
  };
}
