import type { Weights } from './evaluation.js';

export const WEIGHTS: Weights = {
  burden: 3,
  burdenGrowth: 1.55,
  pair: 7,
  nearPair: 1,
  pairGrowth: 2.35,
  heightGrowth: 2.35,
  edge: 3,
  rise: [1, 3, 9, 4],
  zigzag: [5, 3, 2, 1.5],
  loss: 40,
};
