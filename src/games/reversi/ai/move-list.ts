import { MAX_PLIES } from './position.js';

/** Room for the moves of one ply. */
export const MAX_MOVES = 100;

/** Above the rank of any other move. */
export const FIRST = 1 << 29;

/** The moves of every ply of a search, with a rank for each that says how soon to try it. */
export class MoveList {
  readonly squares = new Uint8Array(MAX_PLIES * MAX_MOVES);
  readonly ranks = new Int32Array(MAX_PLIES * MAX_MOVES);

  /** Gives the best of the moves not yet tried, from `at` to `end`. Most nodes need only one. */
  takeBest(at: number, end: number): number {
    const { squares, ranks } = this;
    let best = at;
    for (let other = at + 1; other < end; other++) if (ranks[other] > ranks[best]) best = other;
    const square = squares[best];
    squares[best] = squares[at];
    ranks[best] = ranks[at];
    return square;
  }
}
