import type { Option } from '../../core/option.js';
import { quote } from '../../core/values.js';
import { digitsOf, EMPTY, isSide, isTileValue, OBSTACLE, type Board } from './board.js';

const EMPTY_MARK = /^[x×0.\-–−。・]$/i;
const SEPARATOR = /[|,;、]/;
/** The ruled line of a Markdown or plain-text table, or a code fence. */
const RULE = /^(?=.*[|+])[\s|+:]*--[-\s|+:]*$|^\s*```/;
const WORD = /[a-wyz]\p{L}|(?![a-z])\p{L}|^2048$/iu;

function readCell(cell: unknown): number | undefined {
  if (typeof cell !== 'string') {
    return cell === EMPTY ? EMPTY : cell === OBSTACLE || isTileValue(cell) ? cell : undefined;
  }
  if (cell === '' || EMPTY_MARK.test(cell)) return EMPTY;
  if (cell === '#' || cell === '-1') return OBSTACLE;
  const value = Number(cell);
  return isTileValue(value) && digitsOf(value) === cell.replace(/\.0+$/, '') ? value : undefined;
}

function splitCells(line: string): string[] {
  const cells = SEPARATOR.test(line)
    ? line.split(SEPARATOR)
    : line.includes('\t') && !/\S +\S/.test(line)
      ? line.split('\t')
      : line.trim().split(/\s+/);
  return cells.map((cell) => cell.trim());
}

/** A title has words. A row with a slip in it does too, but is as wide as the rest. */
function isTitle(line: string, width: number): boolean {
  const cells = splitCells(line);
  const readable = cells.filter((cell) => cell && readCell(cell) !== undefined);
  return WORD.test(line.trim()) && !(cells.length === width && readable.length >= width / 2);
}

/** Drops the rows of bare separators that a spreadsheet leaves, where empty cells have a mark of their own. */
function unpadded(rows: string[][]): string[][] {
  const filled = rows.filter((cells) => cells.some(Boolean));
  const cells = filled.flat();
  const marksEmpties = !cells.includes('') && cells.some((cell) => EMPTY_MARK.test(cell));
  return marksEmpties && rows.length !== rows[0].length && isSide(filled.length) ? filled : rows;
}

/** Drops the blank outer columns that a table's frame or a trailing separator leaves. */
function unframed(rows: string[][], text: string): string[][] {
  const [left, right] = [0, -1].map((edge) => Number(rows.every((cells) => cells.at(edge) === '')));
  const inner = rows.map((cells) => cells.slice(left, cells.length - right));
  const width = inner[0].length;
  const blankMeansEmpty = inner.some((cells) => cells.includes(''));
  const isTable = left && right && text.includes('|') && width === rows.length;
  const isFrame = rows[0].length !== rows.length && isSide(width) && (!blankMeansEmpty || isTable);
  return isFrame ? inner : rows;
}

function splitRows(input: string): string[][] {
  const typed = input.normalize('NFKC').replace(/["\u200b\ufeff]/g, '');
  // In JSON the brackets mark the rows, and line breaks mean nothing.
  const isJson = /^\s*\[\s*\[/.test(typed);
  const text = isJson
    ? typed.replace(/\s/g, '').replaceAll('],[', '/').replace(/[[\]]/g, '')
    : typed;
  const isTabbed = !SEPARATOR.test(text) && /\S\t|\t\S+\t|^\t+\S+$/m.test(text);
  const hasCells = (line: string): boolean =>
    isTabbed && /^\t{2,}$/.test(line) ? true : line.trim() !== '' && !RULE.test(line);
  const lines = text.split(/[\r\n]/).filter(hasCells);
  const rowsOf = (some: string[]): string[] => some.join('/').split('/').filter(hasCells);

  const rows = rowsOf(lines);
  if (rows.length === 0) return [];
  // A title on a line of its own may have a slash in it.
  const [first, ...rest] = lines.length > 1 ? lines : rows;
  const body = isTitle(first, splitCells(rows.at(-1)!).length) ? rowsOf(rest) : rows;
  return body.length > 0 ? unframed(unpadded(body.map(splitCells)), text) : [];
}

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
  default: null,
  allowed: 'text such as 2|2|X|4 with a row a line, or rows of numbers',
  parse: parseBoard,
};
