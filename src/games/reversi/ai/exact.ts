import type { Search } from '../../../core/search.js';
import type { Endgame } from './endgame.js';

/** What a solver has shown so far: that `square` reaches a margin of at least `margin` discs. */
export interface Proof {
  square: number;
  margin: number;
}

/**
 * Closes in on the exact margin by yes-or-no searches, starting from a guess. `proof` improves as
 * it goes, so it is of use even if this is cut short. The side to move must have a move.
 */
export function* closeIn(endgame: Endgame, guess: number, proof: Proof): Search<void> {
  let most = Infinity;
  // Margins are even on these boards, so each test asks about the next even number.
  let target = 2 * Math.round(guess / 2);
  while (proof.margin < most) {
    const bound = yield* endgame.test((target - 1) | 0);
    if (bound >= target) {
      proof.square = endgame.move;
      proof.margin = bound;
      target = bound + 2;
    } else {
      most = target = bound;
    }
  }
}
