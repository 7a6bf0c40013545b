import type { CommonState, Seat } from '../../core/rules.js';
import type { VersusRules } from '../../core/versus-controller.js';
import {
  EMPTY,
  MARKS,
  otherColour,
  outflanked,
  rowsOf,
  squareName,
  squareNumber,
  type Board,
  type Colour,
} from './board.js';
import { drawOpening } from './opening.js';
import { schema, sizeOf, type ReversiOptions } from './options.js';

export interface ReversiState extends CommonState {
  /** Rows from top to bottom: `X` is black, `O` white and `-` empty. */
  readonly board: Board;
  /** `null` once neither side can move. */
  readonly turn: Colour | null;
  readonly discs: Readonly<Record<Colour, number>>;
  /** The square of the last move. */
  readonly last: string | null;
  /** The side that has just had to pass. */
  readonly passed: Colour | null;
}

export interface Types {
  schema: typeof schema;
  options: ReversiOptions;
  state: ReversiState;
  move: string;
}

function isLegal(board: Board, square: number, colour: Colour, options: ReversiOptions): boolean {
  return (
    board[Math.floor(square / options.size)]?.[square % options.size] === EMPTY &&
    (options.rules === 'free' || outflanked(board, square, colour).length > 0)
  );
}

/** The state in which `next` is due to move, and passes if it must. */
export function stateOf(
  cells: string,
  next: Colour,
  last: string | null,
  options: ReversiOptions,
): ReversiState {
  const board = rowsOf(cells, options.size);
  const canMove = (colour: Colour): boolean =>
    [...cells].some((_, square) => isLegal(board, square, colour, options));
  const count = (colour: Colour): number => cells.split(MARKS[colour]).length - 1;
  const turn = [next, otherColour(next)].find(canMove) ?? null;
  const discs = { black: count('black'), white: count('white') };
  const score = discs[options.player];
  const won = !turn && score > discs[otherColour(options.player)];
  return { board, turn, discs, last, passed: turn && turn !== next ? next : null, score, won };
}

/** The usual start, written as the `position` option is. */
export function usualPosition({ size, rules }: ReversiOptions): string {
  const centre = rules === 'free' ? '' : `OX${EMPTY.repeat(size - 2)}XO`;
  const margin = EMPTY.repeat((size * size - centre.length) / 2);
  return `${margin}${centre}${margin} X`;
}

/** The state before the moves of the `moves` option or of a varied opening. */
export function firstState(options: ReversiOptions): ReversiState {
  const [cells, side] = (options.position ?? usualPosition(options)).split(' ');
  return stateOf(cells, side === MARKS.black ? 'black' : 'white', null, options);
}

/** The moves that are on the board before anyone plays. */
export function setUpMoves(options: ReversiOptions): string[] {
  return (drawOpening(options) ?? options.moves)?.match(/.\d+/g) ?? [];
}

/** Seat 0 has the colour that moves first, which is Black unless the options set up a position. */
function seatOf(colour: Colour | null, options?: ReversiOptions): Seat {
  const first = options && rules.isCustom!(options) ? rules.start(options).turn : 'black';
  return colour === first ? 0 : 1;
}

export const rules: VersusRules<Types> = {
  id: 'reversi',
  rulesVersion: 1,
  options: schema,
  scoresAtEnd: true,

  resolve(parsed, given) {
    const options = { ...parsed, size: sizeOf(parsed, given) };
    if (options.opponent === 'human') options.level = schema.level.default;
    // The seed may be unknown yet, but every opening leaves Black to move.
    const { turn } = rules.start(options);
    options.player = given.player ?? turn ?? 'black';
    return options;
  },

  isCustom: ({ position, moves }) => position !== null || moves !== null,

  start: (options) =>
    setUpMoves(options).reduce(
      (state, move) => rules.play(state, move, options)!,
      firstState(options),
    ),

  readMove(input, { size }) {
    const move = typeof input === 'string' ? input.trim().toLowerCase() : '';
    return squareNumber(move, size) < 0 ? undefined : move;
  },

  play({ board, turn }, move, options) {
    const square = squareNumber(move, options.size);
    if (!turn || !isLegal(board, square, turn, options)) return undefined;
    const cells = [...board.join('')];
    for (const taken of [square, ...outflanked(board, square, turn)]) cells[taken] = MARKS[turn];
    return stateOf(cells.join(''), otherColour(turn), move, options);
  },

  legalMoves: ({ board, turn }, options) =>
    [...board.join('')].flatMap((_, square) =>
      turn && isLegal(board, square, turn, options) ? squareName(square, options.size) : [],
    ),

  outcome: ({ turn, won, discs }) =>
    turn ? null : won ? 'won' : discs.black === discs.white ? 'draw' : 'lost',

  turnOf: ({ turn }, options) => seatOf(turn, options),

  winnerOf: ({ turn, discs: { black, white } }, options) =>
    turn || black === white ? null : seatOf(black > white ? 'black' : 'white', options),

  isPlayersMove: ({ turn }, _, { opponent, player }) => opponent === 'human' || turn === player,
};
