import type { GameTypes } from '../../core/rules.js';
import type { FeatureSpec } from '../../element/context.js';
import type { GameSpec } from '../../element/spec.js';
import { onDemand } from '../on-demand.js';

/** Dead keys and input methods work only in a field, so a game that takes letters has one. */
export function textField<T extends GameTypes>({ controls }: GameSpec<T>): FeatureSpec<T> {
  return {
    create: ({ add }) =>
      onDemand<T>(add, {
        isWanted: () => !!controls?.includes('letters'),
        isNeededToDraw: true,
        async load() {
          const { addField } = await import('./field.js');
          return (context) => addField(context, controls!.includes('digits'));
        },
      }),
  };
}
