import { hostObject, type Option } from '../../core/option.js';
import type { GameTypes } from '../../core/rules.js';
import type { FeatureSpec } from '../../element/context.js';
import type { InputSource } from '../../platform/input/source.js';
import { onDemand } from '../on-demand.js';

type Sources<T extends GameTypes> = readonly InputSource<T['move']>[];

export type InputSettings<T extends GameTypes> = {
  /** The host's own input sources, connected while the element is on a page. */
  inputs: Option<Sources<T>, readonly InputSource<T['move']>[]> & { kind: 'object' };
};

export function hostInputs<T extends GameTypes>(): FeatureSpec<T, InputSettings<T>> {
  const settings: InputSettings<T> = { inputs: hostObject<Sources<T>>([]) };
  return {
    settings,
    create({ read, add }) {
      const listed = (): Sources<T> => read(settings).inputs;
      return onDemand(add, {
        isWanted: () => listed().length > 0,
        isNeededToDraw: true,
        load: () =>
          import('./host-sources.js').then(
            ({ HostSources }) =>
              (context) =>
                new HostSources(context, listed),
          ),
      });
    },
  };
}
