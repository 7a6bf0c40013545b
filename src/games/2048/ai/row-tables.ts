import type { Search } from '../../../core/search.js';
import { PLACES, type Evaluation } from './evaluation.js';
import { MAX_PACKED_RANK, slideLine } from './position.js';

const ROWS = 0x1_0000;
const ROWS_PER_SLICE = 0x100;

/** Four ranks in 16 bits, the first in the lowest four. */
export function packRow(ranks: Int16Array, start = 0, step = 1): number {
  let row = 0;
  for (let cell = 0; cell < 4; cell++) {
    row |= Math.min(ranks[start + cell * step], MAX_PACKED_RANK) << (4 * cell);
  }
  return row;
}

/** Moves a row's first two cells 16 bits apart, where they lie in a pair of columns. */
export function spread(row: number): number {
  return (row & 0xf) | ((row & 0xf0) << 12);
}

/** The first two columns of four rows, packed in the low and the high half of a word. */
export function leftColumns(a: number, b: number, c: number, d: number): number {
  const cells = (a & 0xff) | ((b & 0xff) << 8) | ((c & 0xff) << 16) | (d << 24);
  // Two swaps, of nibbles and then of bytes, sort the cells from rows into columns.
  const inFours = (cells ^ (cells >>> 4)) & 0x00f0_00f0;
  const paired = cells ^ inFours ^ (inFours << 4);
  const inEights = (paired ^ (paired >>> 8)) & 0x0000_ff00;
  return paired ^ inEights ^ (inEights << 8);
}

export function rightColumns(a: number, b: number, c: number, d: number): number {
  return leftColumns(a >> 8, b >> 8, c >> 8, d >> 8);
}

/** Scores four rows or columns, given two to a word. */
export function scoreLines(scores: Int32Array, first: number, second: number): number {
  return (
    (scores[first & 0xffff] +
      scores[ROWS | (first >>> 16)] +
      scores[(2 * ROWS) | (second & 0xffff)] +
      scores[(3 * ROWS) | (second >>> 16)]) |
    0
  );
}

/** What each packed row or column slides to, and what it scores. */
export class RowTables {
  readonly towardsStart = new Uint16Array(ROWS);
  readonly towardsEnd = new Uint16Array(ROWS);
  /** At `place << 16 | row`. */
  readonly scores = new Int32Array(PLACES * ROWS);
  private filled = 0;

  constructor(private readonly evaluation: Evaluation) {}

  /** Carries on from where an abandoned search left the tables. */
  *fill(): Search<void> {
    while (this.filled < ROWS) {
      this.fillSlice();
      yield;
    }
  }

  private fillSlice(): void {
    const ranks = new Int16Array(4);
    for (const end = this.filled + ROWS_PER_SLICE; this.filled < end; this.filled++) {
      const row = this.filled;
      for (let cell = 0; cell < 4; cell++) ranks[cell] = (row >> (4 * cell)) & 0xf;
      for (let place = 0; place < PLACES; place++) {
        this.scores[place * ROWS + row] = this.evaluation.scoreLine(ranks, 4, place);
      }
      const mirrored = packRow(ranks, 3, -1);
      slideLine(ranks, 4);
      this.towardsStart[row] = packRow(ranks);
      this.towardsEnd[mirrored] = packRow(ranks, 3, -1);
    }
  }
}
