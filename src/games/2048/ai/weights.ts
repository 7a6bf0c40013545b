// Written by tools/2048/tune.js --seed 1 --generations 30 --trials 12
import type { Weights } from './evaluation.js';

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
