import { EMPTY } from '../board.js';
import type { Appraiser } from './deepen.js';
import type { Evaluation, Stakes } from './evaluation.js';
import { lanesOf, scoreBoard, slideBoard } from './lanes.js';
import type { Memo } from './memo.js';
import type { Position } from './position.js';

/** The cells of all the boards that a new tile is tried on. */
const CELLS_PER_SLICE = 3000;
/** On a roomy board it matters little where a tile lands, so only this many cells are tried. */
const MAX_SPAWN_CELLS = 6;

interface Reply {
  board: Int16Array;
  /** The board's score without any search. */
  glance: number;
}

/**
 * The same expectimax as the packed one, for any shape, obstacles and tiles. Values are relative to
 * the root's score, which keeps them precise in the transposition table.
 */
export function generalAppraiser(
  position: Position,
  { loss, slack }: Stakes,
  evaluation: Evaluation,
  memo: Memo,
): Appraiser {
  const { ranks: root, spawn } = position;
  const axes = lanesOf(position);
  const lanesByMove = axes.flatMap((lanes) => [
    lanes,
    lanes.map(({ cells, place }) => ({ cells: cells.slice().reverse(), place })),
  ]);
  const rootScore = scoreBoard(root, axes, evaluation);
  const repliesByDepth: Reply[][] = [];
  let cellsLeft = CELLS_PER_SLICE;

  const blankReplies = (): Reply[] => lanesByMove.map(() => ({ board: root.slice(), glance: 0 }));

  function listReplies(before: Int16Array, replies: Reply[]): Reply[] {
    for (let move = 0; move < replies.length; move++) {
      const reply = replies[move];
      reply.glance = slideBoard(before, lanesByMove[move], reply.board)
        ? scoreBoard(reply.board, axes, evaluation) - rootScore
        : -Infinity;
    }
    return replies;
  }

  function bestMove(before: Int16Array, depth: number): number {
    const replies = listReplies(before, (repliesByDepth[depth] ??= blankReplies()));
    if (depth === 0) return replies.reduce((best, { glance }) => Math.max(best, glance), -loss);
    const legal = replies.filter(({ glance }) => glance > -Infinity);
    legal.sort((one, other) => other.glance - one.glance);
    let best = -loss;
    for (const { board, glance } of legal) {
      if (glance < Math.min(legal[0].glance, best) - slack) break;
      best = Math.max(best, afterMove(board, depth));
    }
    return best;
  }

  /** `NaN` when the slice ran out, which every sum and maximum above it then passes on. */
  function afterMove(board: Int16Array, depth: number): number {
    const empties: number[] = [];
    let low = 1;
    let high = 1;
    for (let cell = 0; cell < board.length; cell++) {
      if (board[cell] === EMPTY) empties.push(cell);
      low = Math.imul(low ^ (low >>> 15) ^ board[cell], 0x2c1b3c6d);
      high = Math.imul(high ^ (high >>> 13) ^ board[cell], 0x297a2d39);
    }
    const slot = memo.slotOf(low, high, depth);
    if (memo.holds(slot, low, high, depth)) return memo.read(slot);
    if (cellsLeft < 0) return NaN;

    const tries = Math.min(empties.length, MAX_SPAWN_CELLS);
    let sum = 0;
    for (let tried = 0; tried < tries; tried++) {
      const cell = empties[Math.floor(((tried + 0.5) * empties.length) / tries)];
      board[cell] = spawn;
      let value = bestMove(board, depth - 1);
      board[cell] = spawn + 1;
      if (depth > 1 && !Number.isNaN(value)) value = 0.9 * value + 0.1 * bestMove(board, depth - 2);
      board[cell] = EMPTY;
      if (Number.isNaN(value)) return NaN;
      sum += value;
    }
    // Only finished work counts, so that retracing the way down cannot use up a slice.
    cellsLeft -= tries * board.length;
    return memo.write(slot, low, high, depth, sum / tries);
  }

  const rootReplies = listReplies(root, blankReplies());
  return (move, depth) => {
    const { board, glance } = rootReplies[move];
    const value = depth === 0 ? glance : afterMove(board, depth);
    if (!Number.isNaN(value)) return value;
    cellsLeft = CELLS_PER_SLICE;
    return undefined;
  };
}
