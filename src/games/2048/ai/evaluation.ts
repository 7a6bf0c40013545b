import { EMPTY } from '../board.js';

/**
 * The evaluation likes the large tiles in falling order from the top left corner. It treats rows
 * and columns alike, and weighs each by its place: on that corner's edge, second, inner or last.
 */
export interface Weights {
  /** The cost of having a tile at all, and how many times more that is for the next rank. */
  burden: number;
  burdenGrowth: number;
  /** The reward for equal neighbours, and for neighbours one rank apart. */
  pair: number;
  nearPair: number;
  pairGrowth: number;
  /** How a tile's height grows with its rank. All the weights below multiply heights. */
  heightGrowth: number;
  /** The reward for lying on the corner's edge. */
  edge: number;
  /** By place, the cost of each rise on the way from the corner. */
  rise: number[];
  /** By place, the cost of being in order neither way, which leaves a row free to snake back. */
  zigzag: number[];
  /** The cost of getting stuck, in heights of the largest tile. */
  loss: number;
}

export const PLACES = 4;

/** Every curve passes through one point, so that a weight and its growth can be tuned apart. */
const PIVOT_RANK = 8;
const PIVOT_VALUE = 1000;
/** Curves level off here, before they would drown the small tiles in rounding. */
const STEEPEST_RANK = 40;
/** More than closing the gaps between ranks can leave on the largest board. */
const RANKS = 512;
/** Below this rank a loss is priced as if at it, or it could look better than a cluttered board. */
const LEAST_RANK_AT_STAKE = 11;
/** How far behind the best a move may look and still be searched, in heights of the largest tile. */
const SLACK = 0.4;

/** Uses only multiplication and division, which every engine rounds alike. */
function curve(growth: number): Float64Array {
  const values = new Float64Array(RANKS);
  for (let rank = 1, value = 1; rank < RANKS; rank++) {
    values[rank] = value;
    if (rank < STEEPEST_RANK) value *= growth;
  }
  return values.map((value) => (value * PIVOT_VALUE) / values[PIVOT_RANK]);
}

/** What a search needs to know of the scale of a board's scores. */
export interface Stakes {
  loss: number;
  slack: number;
}

export class Evaluation {
  private readonly burdens: Float64Array;
  private readonly pairs: Float64Array;
  private readonly heights: Float64Array;

  constructor(private readonly weights: Weights) {
    this.burdens = curve(weights.burdenGrowth);
    this.pairs = curve(weights.pairGrowth);
    this.heights = curve(weights.heightGrowth);
  }

  /** Scores the first `length` ranks of a row or column. A board scores the sum over both. */
  scoreLine(ranks: Int16Array, length: number, place: number): number {
    const { weights, burdens, pairs, heights } = this;
    let score = 0;
    let rises = 0;
    let falls = 0;
    let lastTile = EMPTY;
    for (let index = 0; index < length; index++) {
      const rank = ranks[index];
      const step = index > 0 ? heights[rank] - heights[ranks[index - 1]] : 0;
      if (step > 0) rises += step;
      else falls -= step;
      if (rank === EMPTY) continue;
      score -= weights.burden * burdens[rank];
      if (place === 0) score += weights.edge * heights[rank];
      const gap = Math.abs(rank - lastTile);
      if (gap < 2)
        score += (gap ? weights.nearPair : weights.pair) * pairs[Math.min(rank, lastTile)];
      lastTile = rank;
    }
    return score - weights.rise[place] * rises - weights.zigzag[place] * Math.min(rises, falls);
  }

  stakesAt(largestRank: number): Stakes {
    const { weights, heights } = this;
    return {
      loss: Math.round(weights.loss * heights[Math.max(largestRank, LEAST_RANK_AT_STAKE)]),
      slack: Math.round(SLACK * heights[largestRank]),
    };
  }
}
