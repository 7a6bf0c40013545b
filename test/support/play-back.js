import { createGame } from '../../src/entries/generated/headless.ts';

const TICK_MS = 1000 / 240;

/** Plays a replay through the public API, and gives the whole result, down to the last state. */
export function resultOf({ game: id, options, moves, lastTick }) {
  const game = createGame(id, options);
  let now = 0;
  const advanceTo = (tick) => {
    game.advance?.((tick - now) * TICK_MS);
    now = tick;
  };
  for (const move of moves) {
    advanceTo(move.tick);
    game.play(game.advance ? move.move : move);
  }
  advanceTo(lastTick);
  // As JSON, like the recorded result: that keeps every bit of a number but the sign of zero.
  return JSON.parse(
    JSON.stringify({ score: game.score, outcome: game.outcome, state: game.state }),
  );
}
