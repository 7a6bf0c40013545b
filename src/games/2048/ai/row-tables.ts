import type { Search } from '../../../core/search.js';
import type { LineScorer } from './evaluation.js';
import { slideLine } from './position.js';

const ROWS = 0x1_0000;
const ROWS_PER_SLICE = 0x400;
export const MAX_PACKED_RANK = 15;

/** Four ranks in 16 bits, the first in the lowest four. */
export function packRow(ranks: ArrayLike<number>, start = 0, step = 1): number {
  let row = 0;
  for (let cell = 0; cell < 4; cell++) {
    row |= Math.min(ranks[start + cell * step], MAX_PACKED_RANK) << (4 * cell);
  }
  return row;
}

/** What each packed row or column slides to, and what it scores. */
export class RowTables {
  readonly towardsStart = new Uint16Array(ROWS);
  readonly towardsEnd = new Uint16Array(ROWS);
  readonly scores = new Int32Array(ROWS);
  private filled = 0;

  constructor(private readonly scoreLine: LineScorer) {}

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
      for (let cell = 0; cell < 4; cell++) ranks[cell] = (row >> (4 * cell)) & 15;
      const mirrored = packRow(ranks, 3, -1);
      this.scores[row] = this.scoreLine(ranks, 4);
      slideLine(ranks, 4);
      this.towardsStart[row] = packRow(ranks);
      this.towardsEnd[mirrored] = packRow(ranks, 3, -1);
    }
  }
}
