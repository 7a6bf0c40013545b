/** A flame, to be filled, in a 24 by 24 box. */
export const FLAME_ICON =
  'M13 1.500q.5 4 3.5 7t3 6.500a7.500 7.500 0 0 1-15 0q0-3.500 3-6 .3 2.500 2 3-1-7 3.500-10.500z';
