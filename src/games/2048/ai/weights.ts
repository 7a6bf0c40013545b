import type { Weights } from './evaluation.js';

/** The levels' moves follow from these, and servers check those moves, so they must not change. */
export const WEIGHTS: Weights = {
  burden: 2.09,
  burdenGrowth: 1.56,
  pair: 8.26,
  nearPair: 1.3,
  pairGrowth: 2.56,
  heightGrowth: 2.18,
  edge: 1.49,
  rise: [1.82, 4.07, 33.3, 5.98],
  zigzag: [7.6, 3.1, 2.74, 3.44],
  loss: 39.9,
};
