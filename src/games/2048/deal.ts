import type { Random } from '../../core/random.js';
import { EMPTY, OBSTACLE, type Board } from './board.js';

// These change the board that they are given, so they only get one that is still being built.

function countEmpty(board: Board): number {
  let empty = 0;
  for (const cells of board) {
    for (let column = 0; column < cells.length; column++) if (cells[column] === EMPTY) empty++;
  }
  return empty;
}

/** Puts a value in an empty cell, each as likely as the next, and gives that cell. */
function fillEmptyCell(board: Board, random: Random, value: number): [number, number] | undefined {
  let skip = random.below(countEmpty(board));
  for (let row = 0; row < board.length; row++) {
    const cells = board[row];
    for (let column = 0; column < cells.length; column++) {
      if (cells[column] === EMPTY && skip-- === 0) {
        cells[column] = value;
        return [row, column];
      }
    }
  }
  return undefined;
}

/** Adds the smallest tile nine times in ten, else its double. */
export function addTile(board: Board, random: Random, smallest: number): void {
  fillEmptyCell(board, random, random.below(10) === 0 ? 2 * smallest : smallest);
}

function isConnected(board: Board): boolean {
  const unreached = board.map((cells) => cells.slice());
  const flood = (row: number, column: number): void => {
    if (unreached[row]?.[column] !== EMPTY) return;
    unreached[row][column] = OBSTACLE;
    flood(row - 1, column);
    flood(row + 1, column);
    flood(row, column - 1);
    flood(row, column + 1);
  };
  const row = board.findIndex((cells) => cells.includes(EMPTY));
  flood(row, board[row].indexOf(EMPTY));
  return countEmpty(unreached) === 0;
}

/** Adds an obstacle that walls nothing off. A connected area always has a cell to spare. */
export function addObstacle(board: Board, random: Random): void {
  for (;;) {
    const [row, column] = fillEmptyCell(board, random, OBSTACLE)!;
    if (isConnected(board)) return;
    board[row][column] = EMPTY;
  }
}
