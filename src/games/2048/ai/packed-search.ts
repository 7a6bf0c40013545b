import { DIRECTIONS } from '../../../core/direction.js';
import type { Appraiser } from './deepen.js';
import type { Memo } from './memo.js';
import { packRow, type RowTables } from './row-tables.js';
import type { Position } from './position.js';

const BOARDS_PER_SLICE = 400;

export function packedSearch(
  tables: RowTables,
  memo: Memo,
  loss: number,
): (position: Position) => Appraiser {
  const { towardsStart, towardsEnd, scores } = tables;
  let boardsLeft = 0;
  const column = (a: number, b: number, c: number, d: number, shift: number): number =>
    ((a >> shift) & 15) |
    (((b >> shift) & 15) << 4) |
    (((c >> shift) & 15) << 8) |
    (((d >> shift) & 15) << 12);

  function slid(
    table: Uint16Array,
    a: number,
    b: number,
    c: number,
    d: number,
    depth: number,
  ): number {
    if (table[a] === a && table[b] === b && table[c] === c && table[d] === d) return -Infinity;
    return expected(table[a], table[b], table[c], table[d], depth);
  }

  function best(a: number, b: number, c: number, d: number, depth: number): number {
    const e = column(a, b, c, d, 0),
      f = column(a, b, c, d, 4),
      g = column(a, b, c, d, 8),
      h = column(a, b, c, d, 12);
    const value = Math.max(
      slid(towardsStart, a, b, c, d, depth),
      slid(towardsEnd, a, b, c, d, depth),
      slid(towardsStart, e, f, g, h, depth),
      slid(towardsEnd, e, f, g, h, depth),
    );
    return value === -Infinity ? -loss : value;
  }

  function expected(a: number, b: number, c: number, d: number, depth: number): number {
    if (depth <= 0) {
      let score = scores[a] + scores[b] + scores[c] + scores[d];
      for (let shift = 0; shift < 16; shift += 4) score += scores[column(a, b, c, d, shift)];
      return score;
    }
    const top = a | (b << 16);
    const bottom = c | (d << 16);
    const slot = memo.slotOf(top, bottom, depth);
    if (memo.holds(slot, top, bottom, depth)) return memo.read(slot);
    if (boardsLeft-- <= 0) return NaN;
    let sum = 0;
    let empties = 0;
    for (let cell = 0; cell < 16; cell++) {
      const upper = cell < 8 ? 1 << (4 * cell) : 0;
      const lower = cell < 8 ? 0 : 1 << (4 * cell - 32);
      if ((top & (upper * 15)) | (bottom & (lower * 15))) continue;
      empties++;
      for (let rank = 1; rank <= 2; rank++) {
        const t = top | (upper * rank),
          u = bottom | (lower * rank);
        sum +=
          (rank === 1 ? 0.9 : 0.1) * best(t & 0xffff, t >>> 16, u & 0xffff, u >>> 16, depth - rank);
        if (Number.isNaN(sum)) return NaN;
      }
    }
    return memo.write(slot, top, bottom, depth, sum / empties);
  }

  return ({ ranks }) =>
    (direction, depth) => {
      const index = DIRECTIONS.indexOf(direction);
      const [a, b, c, d] = [0, 1, 2, 3].map((line) =>
        index < 2 ? packRow(ranks, line, 4) : packRow(ranks, 4 * line),
      );
      boardsLeft = BOARDS_PER_SLICE;
      const value = slid(index % 2 ? towardsEnd : towardsStart, a, b, c, d, depth);
      return Number.isNaN(value) ? undefined : value;
    };
}
