import { DIRECTIONS, type Direction } from '../../../core/direction.js';
import { hashText, Random } from '../../../core/random.js';
import type { Clock, Effort, Search } from '../../../core/search.js';
import { OBSTACLE, slide, type Board } from '../board.js';
import { deepen } from './deepen.js';
import { lineScorer } from './evaluation.js';
import { generalSearch } from './general-search.js';
import { Memo } from './memo.js';
import { packedSearch } from './packed-search.js';
import { positionOf } from './position.js';
import { MAX_PACKED_RANK, RowTables } from './row-tables.js';
import { WEIGHTS } from './weights.js';

/** All that the AI is told: nothing here reveals where the next tile will land. */
export interface SuggestRequest extends Effort {
  board: Board;
  startValue: number;
}

export type Engine2048 = {
  /** A legal direction, or `null` if there is none. A `level` overrides `timeMs`. */
  suggest(request: SuggestRequest, clock: Clock): Search<Direction | null>;
};

const LEVELS = [
  { depth: 0, slipsPerHundred: 30 },
  { depth: 0, slipsPerHundred: 5 },
  { depth: 1, slipsPerHundred: 1 },
  { depth: 2, slipsPerHundred: 0 },
  { depth: 4, slipsPerHundred: 0 },
];

export function createEngine(): Engine2048 {
  const scoreLine = lineScorer(WEIGHTS);
  const tables = new RowTables(scoreLine);
  const memo = new Memo();
  const searchPacked = packedSearch(tables, memo, WEIGHTS.loss);
  return {
    *suggest({ board, startValue, timeMs = 50, level }, clock) {
      const moves = DIRECTIONS.filter((direction) => slide(board, direction));
      if (moves.length < 2) return moves[0] ?? null;
      const position = positionOf(board, startValue);
      const { ranks, columns, spawn } = position;
      const packs =
        columns === 4 &&
        ranks.length === 16 &&
        spawn === 1 &&
        ranks.every((rank) => rank !== OBSTACLE && rank < MAX_PACKED_RANK);
      if (packs) yield* tables.fill();
      memo.forget();
      const appraise = packs
        ? searchPacked(position)
        : generalSearch(position, scoreLine, memo, WEIGHTS.loss);
      if (level === undefined) {
        const deadline = clock() + timeMs;
        return yield* deepen(moves, appraise, 20, () => clock() >= deadline);
      }
      const { depth, slipsPerHundred } = LEVELS[level - 1];
      const whim = new Random(hashText(String(ranks)));
      if (whim.below(100) < slipsPerHundred) return moves[whim.below(moves.length)];
      let slices = 0;
      return yield* deepen(moves, appraise, depth, () => slices++ > 40);
    },
  };
}
