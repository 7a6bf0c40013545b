// The last few moves of an exact search, where trying each empty square beats listing the moves.
import type { BitStack } from './bit-stack.js';
import {
  CORNERS_HIGH,
  CORNERS_LOW,
  countBits,
  countLastFlips,
  findFlips,
  found,
  highBitOf,
  listSquares,
  lowBitOf,
  NEIGHBOURS,
} from './bitboard.js';
import { finalMargin } from './position.js';

/** Below any margin. */
export const WORST = -127;

/** One bit for each quarter of the board. */
export function quarterOf(square: number): number {
  return 1 << (((square >> 4) & 2) | ((square >> 2) & 1));
}

/** The quarters with an odd number of empty squares, where moving first also means moving last. */
export function oddQuarters(emptyLow: number, emptyHigh: number): number {
  return oddHalves(emptyLow) | (oddHalves(emptyHigh) << 2);
}

function oddHalves(word: number): number {
  word ^= word >>> 16;
  word ^= word >>> 8;
  word ^= word >>> 2;
  word ^= word >>> 1;
  return (word & 1) | ((word >> 3) & 2);
}

/**
 * A search gives a lower bound on the final margin if that is above `alpha`, and else an upper
 * bound. For the other side the same question has `~alpha`, which is `-alpha - 1`.
 */
export class EndgameLeaves {
  nodes = 0;
  /** Squares on the board in all. */
  squares = 64;
  /** The empty squares. With `count` left they start at `count * 8`. */
  private readonly empty = new Uint8Array(64);

  /** For two to seven empty squares. */
  search(boards: BitStack, ply: number, count: number, alpha: number): number {
    const { empty } = this;
    const { words } = boards;
    const at = ply * 4;
    const emptyLow = boards.emptyLow(ply);
    const emptyHigh = boards.emptyHigh(ply);
    const rest = listSquares(emptyLow & CORNERS_LOW, emptyHigh & CORNERS_HIGH, empty, count * 8);
    listSquares(emptyLow & ~CORNERS_LOW, emptyHigh & ~CORNERS_HIGH, empty, rest);
    const odd = oddQuarters(emptyLow, emptyHigh);
    return this.searchSome(
      words[at],
      words[at + 1],
      words[at + 2],
      words[at + 3],
      count,
      odd,
      alpha,
      false,
    );
  }

  marginAtEnd(myLow: number, myHigh: number, empties: number): number {
    return finalMargin(2 * countBits(myLow, myHigh) + empties - this.squares, empties);
  }

  private searchSome(
    myLow: number,
    myHigh: number,
    theirLow: number,
    theirHigh: number,
    count: number,
    odd: number,
    alpha: number,
    afterPass: boolean,
  ): number {
    const { empty } = this;
    const start = count * 8;
    let best = WORST;
    this.nodes++;
    for (let round = 0; round < 2; round++) {
      const quarters = round === 0 ? odd : ~odd;
      for (let index = 0; index < count; index++) {
        const square = empty[start + index];
        const quarter = quarterOf(square);
        if (
          (quarters & quarter) === 0 ||
          ((theirLow & NEIGHBOURS[square * 2]) | (theirHigh & NEIGHBOURS[square * 2 + 1])) === 0 ||
          !findFlips(square, myLow, myHigh, theirLow, theirHigh)
        ) {
          continue;
        }
        const nextLow = theirLow ^ found[0];
        const nextHigh = theirHigh ^ found[1];
        const low = myLow | found[0] | lowBitOf(square);
        const high = myHigh | found[1] | highBitOf(square);
        let score: number;
        if (count === 2) {
          score =
            0 - this.scoreLast(nextLow, nextHigh, low, high, empty[start + 1 - index], ~alpha);
        } else {
          for (let kept = 0; kept < count - 1; kept++) {
            empty[start - 8 + kept] = empty[start + kept + (kept < index ? 0 : 1)];
          }
          const nextOdd = odd ^ quarter;
          score =
            0 - this.searchSome(nextLow, nextHigh, low, high, count - 1, nextOdd, ~alpha, false);
        }
        if (score > alpha) return score;
        if (score > best) best = score;
      }
    }
    if (best !== WORST) return best;
    if (afterPass) return this.marginAtEnd(myLow, myHigh, count);
    return 0 - this.searchSome(theirLow, theirHigh, myLow, myHigh, count, odd, ~alpha, true);
  }

  private scoreLast(
    myLow: number,
    myHigh: number,
    theirLow: number,
    theirHigh: number,
    square: number,
    alpha: number,
  ): number {
    const lead = 2 * countBits(myLow, myHigh) + 1 - this.squares;
    const gained = countLastFlips(square, myLow, myHigh);
    if (gained > 0) return lead + 1 + 2 * gained;
    const ifNeitherMoves = finalMargin(lead, 1);
    if (ifNeitherMoves <= alpha) return ifNeitherMoves;
    const lost = countLastFlips(square, theirLow, theirHigh);
    return lost > 0 ? lead - 1 - 2 * lost : ifNeitherMoves;
  }
}
