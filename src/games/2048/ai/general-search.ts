import { DIRECTIONS } from '../../../core/direction.js';
import { EMPTY, MAX_SIDE, OBSTACLE } from '../board.js';
import type { Appraiser } from './deepen.js';
import type { LineScorer } from './evaluation.js';
import type { Memo } from './memo.js';
import { slideLine, type Position } from './position.js';

const CELLS_PER_SLICE = 1000;
/** On a roomy board it matters little where a tile lands, so only this many cells are tried. */
const MAX_SPAWN_CELLS = 6;

/** The cells of each unbroken stretch of a row or column, from the end that tiles slide to. */
type Lanes = number[][];

/** The lanes of each direction, in the order of `DIRECTIONS`. */
function lanesOf({ ranks, columns }: Position): Lanes[] {
  const rows = ranks.length / columns;
  const split = (lines: number, lineStep: number, length: number, step: number): Lanes => {
    const lanes: Lanes = [];
    for (let line = 0; line < lines; line++) {
      lanes.push([]);
      for (let index = 0; index < length; index++) {
        const cell = line * lineStep + index * step;
        if (ranks[cell] === OBSTACLE) lanes.push([]);
        else lanes[lanes.length - 1].push(cell);
      }
    }
    return lanes;
  };
  return [split(columns, 1, rows, columns), split(rows, columns, columns, 1)].flatMap((lanes) => [
    lanes,
    lanes.map((lane) => lane.slice().reverse()),
  ]);
}

/** Expectimax on a board of any shape, with obstacles and tiles of any size. */
export function generalSearch(
  position: Position,
  scoreLine: LineScorer,
  memo: Memo,
  loss: number,
): Appraiser {
  const lanesByDirection = lanesOf(position);
  const scoredLanes = [...lanesByDirection[0], ...lanesByDirection[2]];
  const root = Int16Array.from(position.ranks);
  const line = new Int16Array(MAX_SIDE);
  const boardByDepth: Int16Array[] = [];
  const lost = evaluate(root) - loss;
  let cellsLeft = 0;

  function load(board: Int16Array, lane: number[]): void {
    for (let index = 0; index < lane.length; index++) line[index] = board[lane[index]];
  }

  function evaluate(board: Int16Array): number {
    let score = 0;
    for (const lane of scoredLanes) {
      load(board, lane);
      score += scoreLine(line, lane.length);
    }
    return score;
  }

  function afterSlide(before: Int16Array, lanes: Lanes, depth: number): number {
    const board = (boardByDepth[depth] ??= root.slice());
    let moved = false;
    for (const lane of lanes) {
      load(before, lane);
      moved = slideLine(line, lane.length) || moved;
      for (let index = 0; index < lane.length; index++) board[lane[index]] = line[index];
    }
    if (!moved) return -Infinity;
    return depth > 0 ? beforeSpawn(board, depth) : evaluate(board);
  }

  function bestMove(board: Int16Array, depth: number): number {
    let best = -Infinity;
    for (const lanes of lanesByDirection) best = Math.max(best, afterSlide(board, lanes, depth));
    return best === -Infinity ? lost : best;
  }

  /** `NaN` when the slice ran out, which every sum and maximum above it then passes on. */
  function beforeSpawn(board: Int16Array, depth: number): number {
    const empties: number[] = [];
    let low = 0;
    let high = 0;
    for (let cell = 0; cell < board.length; cell++) {
      if (board[cell] === EMPTY) empties.push(cell);
      low = Math.imul(low ^ (low >>> 15) ^ board[cell], 0x2c1b3c6d);
      high = Math.imul(high ^ (high >>> 13) ^ board[cell], 0x297a2d39);
    }
    const slot = memo.slotOf(low, high, depth);
    if (memo.holds(slot, low, high, depth)) return memo.read(slot);
    if (cellsLeft <= 0) return NaN;
    const tries = Math.min(empties.length, MAX_SPAWN_CELLS);
    let sum = 0;
    for (let tried = 0; tried < tries; tried++) {
      const cell = empties[Math.floor(((tried + 0.5) * empties.length) / tries)];
      board[cell] = position.spawn;
      sum += 0.9 * bestMove(board, depth - 1);
      board[cell]++;
      sum += 0.1 * bestMove(board, Math.max(depth - 2, 0));
      board[cell] = EMPTY;
      if (Number.isNaN(sum)) return NaN;
    }
    cellsLeft -= board.length;
    return memo.write(slot, low, high, depth, sum / tries);
  }

  return (direction, depth) => {
    cellsLeft = CELLS_PER_SLICE;
    const value = afterSlide(root, lanesByDirection[DIRECTIONS.indexOf(direction)], depth);
    return Number.isNaN(value) ? undefined : value;
  };
}
