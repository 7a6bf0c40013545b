// Cells are numbered from 0 to 80, row by row. A set of digits is a mask, in which 1 is the lowest bit.

/** A digit for each cell, with 0 for an empty one. */
export type Grid = readonly number[];

export const upTo = (length: number): number[] => [...Array(length).keys()];

export const NINE = upTo(9);
export const DIGITS = upTo(10).slice(1);
export const CELLS = upTo(81);
export const ALL_DIGITS = 511;

export const rowOf = (cell: number): number => Math.floor(cell / 9);
export const columnOf = (cell: number): number => cell % 9;
export const boxOf = (cell: number): number =>
  Math.floor(cell / 27) * 3 + Math.floor((cell % 9) / 3);

const KINDS = [boxOf, rowOf, columnOf];

/** The cells of the nine boxes, then of the rows, then of the columns. */
export const UNITS = KINDS.flatMap((unitOf) =>
  NINE.map((unit) => CELLS.filter((cell) => unitOf(cell) === unit)),
);

/** For each cell, the twenty others that share a box, a row or a column with it. */
export const PEERS = CELLS.map((cell) =>
  CELLS.filter((other) => other !== cell && KINDS.some((of) => of(other) === of(cell))),
);

/** The mask of one digit, which is empty for 0. */
export const bitOf = (digit: number): number => (1 << digit) >> 1;

/** The highest digit in a mask. */
export const digitOf = (mask: number): number => 32 - Math.clz32(mask);

export const digitsOf = (mask: number): number[] => DIGITS.filter((digit) => mask & bitOf(digit));

/** The number of digits in each mask. */
export const COUNTS = upTo(ALL_DIGITS + 1).map((mask) => digitsOf(mask).length);

/** Whether a cell's digit stands again in its box, row or column. */
export const isInConflict = (grid: Grid, cell: number): boolean =>
  grid[cell] > 0 && PEERS[cell].some((peer) => grid[peer] === grid[cell]);
