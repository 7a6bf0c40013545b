import type { Direction } from '../../core/direction.js';

/** Rows from top to bottom. A cell is a tile's value, `EMPTY` or `OBSTACLE`. */
export type Board = number[][];

export const EMPTY = 0;
export const OBSTACLE = -1;

const MIN_SIDE = 3;
export const MAX_SIDE = 12;

export function isSide(length: number): boolean {
  return length >= MIN_SIDE && length <= MAX_SIDE;
}

/** Whether a value is a power of two, and small enough that no run could overflow from it. */
export function isTileValue(value: unknown): value is number {
  return typeof value === 'number' && /^10{0,999}$/.test(value.toString(2));
}

/** A tile's digits, which `String` would give with an exponent from 1e21 up. */
export function digitsOf(value: number): string {
  return BigInt(value).toString();
}

export interface Slide {
  board: Board;
  /** The sum of the tiles that merging made. */
  gained: number;
  /** The largest tile that merging made. */
  largest: number;
}

export type TileVisitor = (
  fromRow: number,
  fromColumn: number,
  row: number,
  column: number,
) => void;

/** Slides and merges every tile. `undefined` if none moves. `visit` hears where each one goes. */
export function slide(before: Board, direction: Direction, visit?: TileVisitor): Slide | undefined {
  const board = before.map((row) => row.slice());
  const vertical = direction === 'up' || direction === 'down';
  const lines = vertical ? board[0].length : board.length;
  const length = vertical ? board.length : board[0].length;
  const step = direction === 'up' || direction === 'left' ? 1 : -1;
  const wall = step > 0 ? 0 : length - 1;
  let moved = false;
  let gained = 0;
  let largest = 0;

  for (let line = 0; line < lines; line++) {
    let free = wall;
    let mergeable = EMPTY;
    for (let from = wall; from >= 0 && from < length; from += step) {
      const fromRow = vertical ? from : line;
      const fromColumn = vertical ? line : from;
      const value = board[fromRow][fromColumn];
      if (value === EMPTY) continue;
      if (value === OBSTACLE) {
        free = from + step;
        mergeable = EMPTY;
        continue;
      }
      const merges = value === mergeable;
      const to = merges ? free - step : free;
      const row = vertical ? to : line;
      const column = vertical ? line : to;
      board[fromRow][fromColumn] = EMPTY;
      board[row][column] += value;
      if (merges) {
        gained += 2 * value;
        largest = Math.max(largest, 2 * value);
      } else {
        free += step;
      }
      mergeable = merges ? EMPTY : value;
      moved ||= to !== from;
      visit?.(fromRow, fromColumn, row, column);
    }
  }
  return moved ? { board, gained, largest } : undefined;
}

function canShift(one: number, other: number): boolean {
  if (one === OBSTACLE || other === OBSTACLE) return false;
  return one === other ? one !== EMPTY : one === EMPTY || other === EMPTY;
}

/** Whether any direction would change the board. */
export function hasMove(board: Board): boolean {
  for (let row = 0; row < board.length; row++) {
    const cells = board[row];
    for (let column = 0; column < cells.length; column++) {
      if (column > 0 && canShift(cells[column], cells[column - 1])) return true;
      if (row > 0 && canShift(cells[column], board[row - 1][column])) return true;
    }
  }
  return false;
}
