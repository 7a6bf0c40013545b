import type { GameTypes } from '../../core/rules.js';
import type { FeatureSpec } from '../../element/context.js';
import { whenGamepadIsIn } from '../../platform/input/gamepad-presence.js';
import { onDemand } from '../on-demand.js';

export function gamepadInput<T extends GameTypes>(): FeatureSpec<T> {
  return {
    create({ update, add }) {
      let hasGamepad = false;
      return {
        ...onDemand<T>(add, {
          isWanted: () => hasGamepad,
          load: () => import('./gamepad-control.js').then(({ gamepadControl }) => gamepadControl),
        }),
        connected: (signal) =>
          whenGamepadIsIn(signal, () => {
            hasGamepad = true;
            update();
          }),
      };
    },
  };
}
