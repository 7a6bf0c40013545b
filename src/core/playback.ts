import type { Controller } from './controller.js';
import type { GameTypes } from './rules.js';
import { Refusal } from './refusal.js';
import { quote } from './values.js';

/** Plays untrusted moves into a game, yielding after each. Refuses the first illegal one. */
export function* playMoves<T extends GameTypes>(
  game: Controller<T>,
  moves: readonly unknown[],
): Generator<void> {
  for (const move of moves) {
    if (!game.play(move)) {
      const problem = game.outcome ? 'comes after the end of the game' : 'is not legal';
      const number = game.progress.played + 1;
      throw new Refusal('illegal-move', `Move ${number}, ${quote(move)}, ${problem}.`);
    }
    yield;
  }
}
