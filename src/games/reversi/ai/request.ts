import type { Effort } from '../../../core/search.js';
import { quote } from '../../../core/values.js';
import { MARKS, SIZES, type Board, type Colour } from '../board.js';
import { TOP_LEVEL } from './levels.js';
import { EMPTY, MINE, THEIRS } from './position.js';
import type { Tables } from './tables.js';

/** A position as a game's state and options have it. */
export interface PositionRequest {
  board: Board;
  turn: Colour | null;
  rules: 'standard' | 'free';
  /** If given, they judge the standard 8x8 game in place of the small ones, except at levels 1 to 5. */
  largeTables?: Tables | undefined;
}

/** With no `level` it plays as the top one. `timeMs` is the most that any level may take. */
export interface SuggestRequest extends PositionRequest, Effort {
  seed: string;
}

/** The squares as the side to move sees them, or as black does once the game is over. */
export function cellsOf({ board, turn }: PositionRequest): Uint8Array {
  const isRow = (row: string): boolean => row?.length === board.length && /^[XO-]+$/.test(row);
  if (!SIZES.includes(board?.length) || !board.every(isRow)) {
    throw RangeError(`The board must be 6, 8 or 10 rows of X, O and -, not ${quote(board)}.`);
  }
  const mine = MARKS[turn ?? 'black'];
  if (!mine) throw RangeError(`The turn must be black, white or null, not ${quote(turn)}.`);
  return Uint8Array.from(board.join(''), (mark) =>
    mark === '-' ? EMPTY : mark === mine ? MINE : THEIRS,
  );
}

export function checkEffort({ level, timeMs }: Effort): void {
  if (level !== undefined && !(Number.isInteger(level) && level >= 1 && level <= TOP_LEVEL)) {
    throw RangeError(`The level must be from 1 to ${TOP_LEVEL}, not ${quote(level)}.`);
  }
  if (timeMs !== undefined && !(Number.isFinite(timeMs) && timeMs >= 0)) {
    throw RangeError(`timeMs must be a number from 0 up, not ${quote(timeMs)}.`);
  }
}
