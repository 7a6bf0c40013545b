import type { Direction } from '../../../core/direction.js';
import { EMPTY, slide, type Board } from '../board.js';

export type Cell = [row: number, column: number];

/** A tile after a move, and where it came from: one cell if it slid, two if merged, none if new. */
export interface TracedTile {
  cell: Cell;
  value: number;
  from: Cell[];
}

/** Works out what a move did, for the eye and the ear. The rules themselves keep no such record. */
export function traceMove(before: Board, direction: Direction, after: Board): TracedTile[] {
  const sources = after.map((cells) => cells.map((): Cell[] => []));
  slide(before, direction, (fromRow, fromColumn, row, column) => {
    sources[row][column].push([fromRow, fromColumn]);
  });
  return tilesOf(after, ([row, column]) => sources[row][column]);
}

export function tilesOf(board: Board, sourcesOf: (cell: Cell) => Cell[]): TracedTile[] {
  return board.flatMap((cells, row) =>
    cells.flatMap((value, column): TracedTile[] =>
      value > EMPTY ? [{ cell: [row, column], value, from: sourcesOf([row, column]) }] : [],
    ),
  );
}
