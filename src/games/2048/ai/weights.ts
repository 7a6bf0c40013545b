import type { Weights } from './evaluation.js';

export const WEIGHTS: Weights = {
  tile: 11,
  tilePower: 3.5,
  disorder: 47,
  disorderPower: 4,
  empty: 270,
  merge: 1400,
  loss: 1600000,
};
