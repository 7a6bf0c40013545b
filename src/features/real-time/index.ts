import type { GameTypes } from '../../core/rules.js';
import type { FeatureSpec, GameContext } from '../../element/context.js';
import { FrameLoop } from '../../platform/frame-loop.js';
import { waitsForPlayer } from '../waiting.js';

/**
 * Lets time pass for rules that have `advance`: from the first move or the Start button, and while
 * the game is in play and in sight. The board is drawn again whenever its state has changed.
 */
export function realTime<T extends GameTypes>(): FeatureSpec<T> {
  return {
    create(element) {
      let context: GameContext<T>;
      const isRunning = (): boolean =>
        !!context.facts.beganAt &&
        context.isInPlay &&
        context.isVisible &&
        !context.signal.aborted &&
        context.allows({ kind: 'time' });
      const loop = new FrameLoop((ms) => {
        if (!isRunning()) return false;
        const { state } = context.game;
        context.advance(ms);
        if (context.game.state !== state) context.update();
        return true;
      });
      element.add(waitsForPlayer<T>().create(element));
      return {
        updated(shown) {
          context = shown;
          if (isRunning()) loop.start();
        },
      };
    },
  };
}
