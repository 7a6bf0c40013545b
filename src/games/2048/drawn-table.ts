// A board drawn with bars, as in Markdown. A dash or a blank may be an empty cell there, or only
// part of the drawing, and this tells which.
import { isSide } from './board.js';
import { EMPTY_MARK, readCell } from './cell.js';

/** A ruled line that no row could be taken for: it has a longer dash, a colon or a plus. */
export function isRule(line: string): boolean {
  return /^[-\s|+:]*$/.test(line) && /[|+]/.test(line) && /--|:-|-:|-\+-/.test(line);
}

const cellsOf = (line: string): string[] => line.split('|').map((cell) => cell.trim());

/** Whether a bar opens every row, and whether one closes every row, as 0 or 1. */
export function blankEdges(rows: string[][]): [left: number, right: number] {
  const isBlank = (edge: number): number => Number(rows.every((cells) => cells.at(edge) === ''));
  return [isBlank(0), isBlank(-1)];
}

function trimmed(rows: string[][]): string[][] {
  const [left, right] = blankEdges(rows);
  return rows.map((cells) => cells.slice(left, cells.length - right));
}

/** Whether a row has words or counts up, as names of columns do and tiles cannot. */
function namesColumns(cells: string[]): boolean {
  const isName = (cell: string): boolean => /\p{L}/u.test(cell) && readCell(cell) === undefined;
  const isNumbered = cells.length > 2 && cells.every((cell, column) => cell === String(column + 1));
  return isNumbered || (cells.some(isName) && cells.every((cell) => !cell || isName(cell)));
}

/** Whether the second line is Markdown's shortest rule, `|-|-|-|`, and not a row of empty cells. */
function hasShortRule(lines: string[]): boolean {
  if (lines.length < 4 || !/^\s*\|?(?:\s*-\s*\|)+\s*(?:-\s*)?$/.test(lines[1])) return false;
  const [first, dashes, ...rest] = trimmed(lines.map(cellsOf));
  const empties = [first, ...rest].flat().filter((cell) => !cell || EMPTY_MARK.test(cell));
  const isSpaced = (line: string): boolean => /\S\s+\||\|\s+\S/.test(line);
  const standsOut =
    namesColumns(first) ||
    (empties.length > 0 && !empties.includes('-')) ||
    (isSpaced(lines[0]) && !isSpaced(lines[1]));
  const isFramed = lines[1].trim().startsWith('|');
  const isSquare = lines.length === dashes.length;
  if (standsOut ? isFramed || !isSquare : !isFramed || isSquare) return standsOut;
  throw Error(
    'its second line may be a table’s rule or a row: write --- in each cell for a rule, or X for a row',
  );
}

/** Whether the row above the rule is only there because Markdown needs one. */
function hasHeading([first, ...body]: string[][]): boolean {
  if (first.some(Boolean)) return namesColumns(first);
  if (body.some((cells) => cells.some((cell) => EMPTY_MARK.test(cell)))) return true;
  if (body.length + 1 === first.length || !isSide(body.length)) return false;
  if (!isSide(body.length + 1)) return true;
  throw Error(
    'its blank first line may be a heading or a row: write letters in it for a heading, or X for a row',
  );
}

/** The rows of a table that has a ruled line, or `undefined` for any other text. */
export function readRuledTable(lines: string[]): string[][] | undefined {
  const at = lines.findIndex(isRule);
  const rows = lines.filter((line) => !isRule(line));
  if (rows.length === 0 || !rows.every((line) => /^[^/]*\|[^/]*$/.test(line))) return undefined;
  if (at < 0 && !hasShortRule(lines)) return undefined;
  const rule = at < 0 ? rows.splice(1, 1)[0] : lines[at];
  const cells = rows.map(cellsOf);
  // Where the rule has no outer bars either, blank outer cells are cells.
  const columns = rule.split(/[|+]/).filter((part) => part.trim()).length;
  const table = cells[0].length === columns ? cells : trimmed(cells);
  const isMarkdown = at < 0 || (at === 1 && !rule.includes('+'));
  return isMarkdown && hasHeading(table) ? table.slice(1) : table;
}
