import { OBSTACLE } from '../board.js';
import type { Appraiser } from './deepen.js';
import type { Stakes } from './evaluation.js';
import { createHorizon, emptyCells } from './horizon.js';
import { MAX_DEPTH, type Memo } from './memo.js';
import { MAX_PACKED_RANK, type Position } from './position.js';
import { leftColumns, packRow, rightColumns, scoreLines, type RowTables } from './row-tables.js';

const BOARDS_PER_SLICE = 200;
/** Below every score, yet still a small integer to every engine, which need not allocate it. */
const NO_MOVE = -0x3fff_ffff;
/** The probability cut-off: at depth n, a line of play rarer than 1 in this to the n ends early. */
const RARITY_PER_DEPTH = 3;
/** Probabilities are kept as whole multiples of the cut-off, in this many parts each. */
const CUT_OFF = 16;
const MAX_LIKELIHOOD = 0x3fff_ffff;

/** Whether a position is 4x4, without obstacles, and unable to merge its way past four bits. */
export function isPackable({ ranks, columns, spawn }: Position): boolean {
  if (columns !== 4 || ranks.length !== 16 || spawn !== 1 || ranks.includes(OBSTACLE)) return false;
  return ranks.reduce((sum, rank) => sum + (1 << Math.min(rank, 16)), 0) < 2 << MAX_PACKED_RANK;
}

export interface PackedSearch {
  score(position: Position): number;
  appraiser(position: Position, stakes: Stakes): Appraiser;
}

/**
 * Expectimax on four packed rows, `a` to `d`. A board is worth the same as its transpose, so a
 * vertical move slides the columns and goes on with them as rows. Values are whole numbers.
 */
export function createPackedSearch(tables: RowTables, memo: Memo): PackedSearch {
  const { towardsStart, towardsEnd, scores } = tables;
  const horizon = createHorizon(tables);
  // Four moves for each depth: the rows that each leads to, and their score without any search.
  const slidRows = new Int32Array((MAX_DEPTH + 1) * 16);
  const glances = new Int32Array((MAX_DEPTH + 1) * 4);
  let lost = 0;
  let slack = 0;
  /** Below zero, the search is unwinding and its values mean nothing. */
  let boardsLeft = 0;

  function scoreRows(a: number, b: number, c: number, d: number): number {
    const rows = scoreLines(scores, a | (b << 16), c | (d << 16));
    return rows + scoreLines(scores, leftColumns(a, b, c, d), rightColumns(a, b, c, d));
  }

  function listMove(
    move: number,
    slides: Uint16Array,
    a: number,
    b: number,
    c: number,
    d: number,
  ): void {
    const slidA = (slidRows[4 * move] = slides[a]);
    const slidB = (slidRows[4 * move + 1] = slides[b]);
    const slidC = (slidRows[4 * move + 2] = slides[c]);
    const slidD = (slidRows[4 * move + 3] = slides[d]);
    const moved = (slidA ^ a) | (slidB ^ b) | (slidC ^ c) | (slidD ^ d);
    glances[move] = moved ? scoreRows(slidA, slidB, slidC, slidD) : NO_MOVE;
  }

  /** Lists the moves from index `first` on, in the order of `DIRECTIONS`. */
  function listMoves(first: number, a: number, b: number, c: number, d: number): void {
    const left = leftColumns(a, b, c, d);
    const right = rightColumns(a, b, c, d);
    listMove(first, towardsStart, left & 0xffff, left >>> 16, right & 0xffff, right >>> 16);
    listMove(first + 1, towardsEnd, left & 0xffff, left >>> 16, right & 0xffff, right >>> 16);
    listMove(first + 2, towardsStart, a, b, c, d);
    listMove(first + 3, towardsEnd, a, b, c, d);
  }

  /** Tries the moves that look best first, and leaves out those that look far worse. */
  function bestMove(depth: number, likelihood: number): number {
    const first = 4 * depth;
    let best = lost;
    let bestGlance = NO_MOVE;
    for (;;) {
      let move = first;
      for (let other = first + 1; other < first + 4; other++) {
        if (glances[other] > glances[move]) move = other;
      }
      bestGlance = Math.max(bestGlance, glances[move]);
      if (glances[move] === NO_MOVE || glances[move] < Math.min(bestGlance, best) - slack)
        return best;
      glances[move] = NO_MOVE;
      best = Math.max(best, afterMove(move, likelihood < CUT_OFF ? 1 : depth, likelihood));
      if (boardsLeft < 0) return best;
    }
  }

  function afterSpawn(
    a: number,
    b: number,
    c: number,
    d: number,
    rank: number,
    depth: number,
    likelihood: number,
  ): number {
    if (depth <= 0) return horizon(a, b, c, d, rank, lost);
    const empties = emptyCells(a, b, c, d);
    let count = 0;
    for (let rest = empties; rest; rest &= rest - 1) count++;
    let sum = 0;
    for (let rest = empties; rest && boardsLeft >= 0; rest &= rest - 1) {
      const cell = 31 - Math.clz32(rest & -rest);
      const row = cell >> 2;
      const tile = rank << (4 * (cell & 3));
      listMoves(
        4 * depth,
        row === 0 ? a | tile : a,
        row === 1 ? b | tile : b,
        row === 2 ? c | tile : c,
        row === 3 ? d | tile : d,
      );
      sum += bestMove(depth, (likelihood / count) | 0);
    }
    return (sum / count) | 0;
  }

  /** A double tile takes two depths, so that all lines of play end with the same sum of tiles. */
  function afterMove(move: number, depth: number, likelihood: number): number {
    const a = slidRows[4 * move];
    const b = slidRows[4 * move + 1];
    const c = slidRows[4 * move + 2];
    const d = slidRows[4 * move + 3];
    // A board and its transpose share an entry.
    const left = leftColumns(a, b, c, d);
    const byColumns = left < (a | (b << 16));
    const low = byColumns ? left : a | (b << 16);
    const high = byColumns ? rightColumns(a, b, c, d) : c | (d << 16);
    const slot = memo.slotOf(low, high, depth);
    if (memo.holds(slot, low, high, depth)) return memo.read(slot) | 0;
    if (--boardsLeft < 0) return 0;

    let value = afterSpawn(a, b, c, d, 1, depth - 1, (0.9 * likelihood) | 0);
    if (depth > 1) {
      value =
        (0.9 * value + 0.1 * afterSpawn(a, b, c, d, 2, depth - 2, (0.1 * likelihood) | 0)) | 0;
    }
    return boardsLeft < 0 ? 0 : memo.write(slot, low, high, depth, value) | 0;
  }

  return {
    score: ({ ranks }) =>
      scoreRows(packRow(ranks), packRow(ranks, 4), packRow(ranks, 8), packRow(ranks, 12)),

    appraiser({ ranks }, stakes) {
      lost = -stakes.loss | 0;
      slack = stakes.slack | 0;
      boardsLeft = BOARDS_PER_SLICE;
      // Depth 0 lists no moves of its own, so its entries hold the root's.
      listMoves(0, packRow(ranks), packRow(ranks, 4), packRow(ranks, 8), packRow(ranks, 12));
      return (move, depth) => {
        if (depth === 0) return glances[move];
        let likelihood = CUT_OFF;
        for (let step = 0; step < depth; step++) likelihood *= RARITY_PER_DEPTH;
        const value = afterMove(move, depth, Math.min(likelihood, MAX_LIKELIHOOD) | 0);
        if (boardsLeft >= 0) return value;
        boardsLeft = BOARDS_PER_SLICE;
        return undefined;
      };
    },
  };
}
