import { DIRECTIONS, type Direction } from '../../../core/direction.js';
import type { Clock, Effort, Search } from '../../../core/search.js';
import { slide, type Board } from '../board.js';
import { bestReflection } from './corner.js';
import { deepen, type Bounds } from './deepen.js';
import { Evaluation } from './evaluation.js';
import { generalAppraiser } from './general-search.js';
import { lanesOf, scoreBoard } from './lanes.js';
import { boundsOf, levelAt, slipOf } from './levels.js';
import { MAX_DEPTH, Memo } from './memo.js';
import { createPackedSearch, isPackable } from './packed-search.js';
import { largestRank, parityOfSum, positionOf, type Position } from './position.js';
import { RowTables } from './row-tables.js';
import { WEIGHTS } from './weights.js';

const DEFAULT_TIME_MS = 50;

/** All that the AI is told: nothing here reveals where the next tile will land. */
export interface SuggestRequest extends Effort {
  board: Board;
  startValue: number;
}

// A type alias, as an interface would not be assignable to `Engine`.
export type Engine2048 = {
  /** A legal direction, or `null` if there is none. A `level` overrides `timeMs`. */
  suggest(request: SuggestRequest, clock: Clock): Search<Direction | null>;
};

function timedBounds(clock: Clock, timeMs: number): Bounds {
  const deadline = clock() + timeMs;
  return { maxDepth: MAX_DEPTH, isSpent: () => !(clock() < deadline) };
}

export function createEngine(): Engine2048 {
  const evaluation = new Evaluation(WEIGHTS);
  const tables = new RowTables(evaluation);
  const memo = new Memo();
  const packed = createPackedSearch(tables, memo);
  const scoreAnyShape = (position: Position): number =>
    scoreBoard(position.ranks, lanesOf(position), evaluation);

  return {
    *suggest({ board, startValue, timeMs = DEFAULT_TIME_MS, level: levelNumber }, clock) {
      const level = levelNumber === undefined ? undefined : levelAt(levelNumber);
      const bounds = level ? boundsOf(level) : timedBounds(clock, timeMs);
      const legal = DIRECTIONS.filter((direction) => slide(board, direction));
      if (legal.length < 2) return legal[0] ?? null;
      const slip = level && slipOf(level, board, legal);
      if (slip) return slip;

      const actual = positionOf(board, startValue);
      const packs = isPackable(actual);
      if (packs) yield* tables.fill();
      const { position, directions } = bestReflection(actual, packs ? packed.score : scoreAnyShape);
      const largest = largestRank(position);
      const stakes = evaluation.stakesAt(largest);
      // While the stakes last, one move's search gives the next a head start. A level goes without,
      // so that its choice depends on the board alone.
      const sharesTable = packs && !level;
      memo.begin(sharesTable ? largest : undefined);
      // Lines of play then end on the same sums of tiles from move to move, as the table's did.
      const parity = sharesTable ? parityOfSum(position) : undefined;
      const appraise = packs
        ? packed.appraiser(position, stakes)
        : generalAppraiser(position, stakes, evaluation, memo);
      const moves = legal.map((direction) => directions.indexOf(direction));
      return directions[yield* deepen(moves, appraise, stakes.slack, bounds, parity)];
    },
  };
}
