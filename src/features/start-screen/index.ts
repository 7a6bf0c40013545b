import { flag, text } from '../../core/option.js';
import type { GameTypes } from '../../core/rules.js';
import type { FeatureSpec } from '../../element/context.js';
import { planOnDemand } from '../on-demand.js';

const settings = {
  /** Covers the board until the player presses Start. */
  startScreen: flag,
};

/** A server deals each run at Start. */
const impliedBy = { server: text };

/**
 * @needs [start-screen],[server] - ./start-screen.js
 *
 * @fires game-before-start - The player pressed Start. Cancel it to ask for something first, and then call `start()`.
 *
 * @slot start - Extra content on the start screen, above its button.
 *
 * @csspart start - The Start button.
 */
export function startScreen<T extends GameTypes>(): FeatureSpec<T, typeof settings> {
  return {
    settings,
    create(element) {
      const isSet = (): boolean => element.read(settings).startScreen;
      const start = async (): Promise<void> =>
        void element.add((await import('./start-screen.js')).cover(isSet));
      return {
        plan: planOnDemand(element, () => isSet() || !!element.read(impliedBy).server, start),
      };
    },
  };
}
