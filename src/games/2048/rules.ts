import { DIRECTIONS, isDirection, type Direction } from '../../core/direction.js';
import { hashText, Random } from '../../core/random.js';
import type { CommonState, Rules } from '../../core/rules.js';
import { EMPTY, hasMove, slide, type Board } from './board.js';
import { addObstacle, addTile } from './deal.js';
import { resolve, schema, sidesOf, type Options2048 } from './options.js';

export interface State2048 extends CommonState {
  /** Rows from top to bottom; 0 is empty and -1 an obstacle. */
  readonly board: Board;
  /** The generator's state. Undo brings it back, so a tile cannot be rolled again. */
  readonly random: number;
}

export interface Types {
  schema: typeof schema;
  options: Options2048;
  state: State2048;
  move: Direction;
}

export const rules: Rules<Types> = {
  id: '2048',
  rulesVersion: 1,
  options: schema,
  resolve,

  isCustom: (options) => options.board !== null,

  start(options) {
    const random = new Random(hashText(options.seed));
    const [columns, rows] = sidesOf(options.size);
    const board = Array.from({ length: rows }, (_, row) =>
      Array.from({ length: columns }, (_, column) => options.board?.[row][column] ?? EMPTY),
    );
    for (let placed = 0; placed < options.obstacles; placed++) addObstacle(board, random);
    if (board.flat().every((cell) => cell <= EMPTY)) {
      addTile(board, random, options.startValue);
      addTile(board, random, options.startValue);
    }
    return { board, score: 0, won: false, random: random.state };
  },

  readMove: (input) => (isDirection(input) ? input : undefined),

  play(state, direction, options) {
    const slid = slide(state.board, direction);
    if (!slid) return undefined;
    const random = new Random(state.random);
    addTile(slid.board, random, options.startValue);
    return {
      board: slid.board,
      score: state.score + slid.gained,
      won: state.won || slid.largest >= options.target,
      random: random.state,
    };
  },

  legalMoves: (state) => DIRECTIONS.filter((direction) => slide(state.board, direction)),

  outcome({ board, won }, options) {
    if (won && options.stopAtTarget) return 'won';
    return hasMove(board) ? null : won ? 'won' : 'lost';
  },
};
