import type { GameTypes } from '../core/rules.js';
import type { RunFacts } from '../core/run.js';
import { isRecord } from '../core/values.js';
import type { FeatureSpec } from '../element/context.js';

const wasPaused = ({ features }: RunFacts): boolean =>
  isRecord(features?.waiting) && features.waiting.isPaused === true;

/**
 * For a game that goes on by itself. Its pause is kept with its save, and in a run that is resumed
 * no time passes until the player acts, unless a clock is running. `isStill` tells a state in which
 * nothing would happen anyway.
 */
export function waitsForPlayer<T extends GameTypes>(
  isStill?: (state: T['state']) => boolean,
): FeatureSpec<T> {
  return {
    create({ text, update }) {
      let isWaiting = false;
      return {
        changed({ resumed }, { game, facts, pause }) {
          const isResumed = !!resumed && game.moveCount > 0 && !game.outcome;
          isWaiting = isResumed && !game.options.timeLimit && !isStill?.(game.state);
          if (isResumed && wasPaused(facts)) pause();
        },
        before({ kind }) {
          if (!isWaiting || (kind !== 'move' && kind !== 'resume')) return;
          isWaiting = false;
          update();
        },
        allows: ({ kind }) => kind !== 'time' || !isWaiting,
        updated({ isLoading, isPaused, facts, game, save }) {
          if (!isLoading && game.moveCount > 0 && isPaused !== wasPaused(facts))
            save({ features: { waiting: { isPaused } } });
        },
        notice: ({ isInPlay }) => (isWaiting && isInPlay ? text('waiting') : undefined),
      };
    },
  };
}
