import type { Option } from '../../core/option.js';
import { quote } from '../../core/values.js';
import { isSide, type Board } from './board.js';
import { readCell } from './cell.js';
import { splitRows } from './text-rows.js';

/** The width that most rows have, so that the odd row is the one blamed. */
function usualWidth(rows: unknown[][]): number {
  const share = ({ length }: unknown[]): number => rows.filter((r) => r.length === length).length;
  return rows.reduce((usual, row) => (share(row) > share(usual) ? row : usual)).length;
}

/** Reads a board from text or rows of numbers. Throws with the row and column at fault. */
function parseBoard(input: unknown): Board | undefined {
  const rows: unknown = typeof input === 'string' ? splitRows(input) : input;
  if (!Array.isArray(rows) || !Array.from(rows).every(Array.isArray)) return undefined;
  if (!isSide(rows.length)) throw Error(`a board has 3 to 12 rows, not ${rows.length}`);
  const width = usualWidth(rows);
  if (!isSide(width)) throw Error(`a board has 3 to 12 columns, not ${width}`);

  return rows.map((cells: unknown[], row) => {
    const at = (column: number): string => `row ${row + 1}, column ${column + 1}`;
    if (cells.length !== width) {
      const place = at(Math.min(cells.length, width));
      throw Error(`${place}: the row has ${cells.length} cells where others have ${width}`);
    }
    return Array.from(cells, (cell, column) => {
      const value = readCell(cell);
      if (value !== undefined) return value;
      throw Error(`${at(column)}: ${quote(cell)} is not a power of two, X or #`);
    });
  });
}

export const boardOption: Option<Board | null> = {
  kind: 'text',
  default: null,
  allowed: 'text such as 2|2|X|4 with a row a line, or rows of numbers',
  parse: parseBoard,
};
