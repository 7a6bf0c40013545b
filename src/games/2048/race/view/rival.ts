import type {
  ElementContext,
  Feature,
  FeatureSpec,
  GameContext,
} from '../../../../element/context.js';
import { ComputerPlayer } from '../../../../features/opponent/computer-player.js';
import { fromEngine } from '../../../../features/advice.js';
import type { Types } from '../rules.js';

/** Milliseconds between the rival's moves, by level. A quick person makes about four a second. */
const PACE_MS = [1600, 1100, 700, 350, 120];

/** A rival who has not answered for this long is not there, and the race waits for it. */
const ABSENT_MS = 3000;

function create({ add, rules, update, text }: ElementContext<Types>): Feature<Types> {
  let context: GameContext<Types>;
  const player = new ComputerPlayer<Types>({
    isDue: ({ game, isInPlay, isVisible, allows }) =>
      game.moveCount > 0 && isInPlay && isVisible && allows({ kind: 'time' }),
    choose: fromEngine(
      async () => ({ adviser: (await import('../adviser.js')).rivalsAdviser }),
      ({ level }) => ({ level }),
    ),
    paceMs: ({ options }) => PACE_MS[options.level - 1],
    subjectOf: ({ rival }) => rival,
  });
  const isAbsent = (): boolean =>
    performance.now() - (player.unansweredSince ?? Infinity) > ABSENT_MS;
  add(player);

  return {
    changed: (_, loaded) => (context = loaded),
    allows(action) {
      if (action.kind !== 'move' || action.by === 'ai' || !isAbsent()) return true;
      update();
      return false;
    },
    before(action) {
      if (action.kind !== 'move' || action.by === 'ai') return;
      const { state, options } = context.game;
      const move = rules.readMove(action.move, options);
      // Whoever makes the rival's moves is racing nobody.
      if (typeof move === 'object' && rules.play(state, move, options))
        context.save({ ranked: false });
    },
    notice: () => (isAbsent() ? text('loadFailed') : undefined),
  };
}

/** Makes the rival's moves, from the player's first until the race is paused, over or out of sight. */
export const rival: FeatureSpec<Types> = { create };
