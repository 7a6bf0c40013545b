import { COLUMN_A, countBits, DIAGONALS, lowestBit } from './bitboard.js';

const SIDES = 0x81818181 | 0;
const TOP = 0xff;
const BOTTOM = 0xff << 24;

function fullRows(filled: number): number {
  filled &= filled >>> 4;
  filled &= filled >>> 2;
  return Math.imul(filled & (filled >>> 1) & COLUMN_A, 0xff);
}

/**
 * A lower bound on the discs of one side that can never flip. A disc is safe along a line if the
 * line is full, or if the disc touches the rim or a stable disc of its own side there.
 */
export function countStable(
  low: number,
  high: number,
  emptyLow: number,
  emptyHigh: number,
): number {
  let fallingLow = -1;
  let fallingHigh = -1;
  let risingLow = -1;
  let risingHigh = -1;
  let columns = 0xff;
  for (let word = 0; word < 2; word++) {
    for (let rest = word ? emptyHigh : emptyLow; rest !== 0; rest &= rest - 1) {
      const square = word * 32 + lowestBit(rest);
      fallingLow &= ~DIAGONALS[square * 4];
      fallingHigh &= ~DIAGONALS[square * 4 + 1];
      risingLow &= ~DIAGONALS[square * 4 + 2];
      risingHigh &= ~DIAGONALS[square * 4 + 3];
      columns &= ~(1 << (square & 7));
    }
  }
  const fullColumns = Math.imul(columns, COLUMN_A);
  const rowsLow = fullRows(~emptyLow) | SIDES;
  const rowsHigh = fullRows(~emptyHigh) | SIDES;

  // Shifts wrap round only onto the rim, which counts as safe in those directions anyway.
  let stableLow = 0;
  let stableHigh = 0;
  for (;;) {
    const nextLow =
      low &
      (rowsLow | (stableLow << 1) | (stableLow >>> 1)) &
      (fullColumns | TOP | (stableLow << 8) | (stableLow >>> 8) | (stableHigh << 24)) &
      (fallingLow | SIDES | TOP | (stableLow << 9) | (stableLow >>> 9) | (stableHigh << 23)) &
      (risingLow | SIDES | TOP | (stableLow << 7) | (stableLow >>> 7) | (stableHigh << 25));
    const nextHigh =
      high &
      (rowsHigh | (stableHigh << 1) | (stableHigh >>> 1)) &
      (fullColumns | BOTTOM | (stableHigh << 8) | (stableHigh >>> 8) | (nextLow >>> 24)) &
      (fallingHigh | SIDES | BOTTOM | (stableHigh << 9) | (stableHigh >>> 9) | (nextLow >>> 23)) &
      (risingHigh | SIDES | BOTTOM | (stableHigh << 7) | (stableHigh >>> 7) | (nextLow >>> 25));
    if (nextLow === stableLow && nextHigh === stableHigh) return countBits(nextLow, nextHigh);
    stableLow = nextLow;
    stableHigh = nextHigh;
  }
}
