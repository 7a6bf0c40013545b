import { MAX_OPTION_TEXT } from '../../core/limits.js';
import { normalized } from '../../core/values.js';
import { isSide } from './board.js';
import { EMPTY_MARK, readCell } from './cell.js';
import { blankEdges, isRule, readRuledTable } from './drawn-table.js';

const SEPARATOR = /[|,;、]/;
const FENCE = /^\s*```/;
const WORD = /[a-wyz]\p{L}|(?![a-z])\p{L}|^2048$/iu;
/** Far more than a board has, even with a spreadsheet's blank rows after it. */
const MOST_LINES = 2000;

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
function unpadded(rows: string[][], hasTitle: boolean): string[][] {
  const filled = rows.filter((cells) => cells.some(Boolean));
  const cells = filled.flat();
  const marksEmpties = !cells.includes('') && cells.some((cell) => EMPTY_MARK.test(cell));
  const isGap = hasTitle && !rows[0].some(Boolean);
  return marksEmpties && (isGap || rows.length !== rows[0].length) && isSide(filled.length)
    ? filled
    : rows;
}

/** Drops the blank outer columns that a table's frame or a trailing separator leaves. */
function unframed(rows: string[][], text: string): string[][] {
  const [left, right] = blankEdges(rows);
  const inner = rows.map((cells) => cells.slice(left, cells.length - right));
  const width = inner[0].length;
  const blankMeansEmpty = inner.some((cells) => cells.includes(''));
  const isSquare = rows[0].length === rows.length;
  if (left && right && text.includes('|') && isSide(width)) {
    if (!blankMeansEmpty || width === rows.length || !isSide(width + 2)) return inner;
    if (isSquare || !isSide(rows.length)) return rows;
    throw Error(
      `its outer bars may be a frame or empty columns, so it may be ${width} or ${width + 2} cells wide: write X in the empty cells`,
    );
  }
  const isFrame = !isSquare && isSide(width) && !blankMeansEmpty;
  return isFrame ? inner : rows;
}

/** The cells of each row, from a board as people type or paste it. */
export function splitRows(input: string): string[][] {
  const typed = normalized(input, 'NFKC').replace(/["\u200b\ufeff]/g, '');
  // One ligature can stand for eighteen letters.
  if (typed.length > MAX_OPTION_TEXT) throw Error('it is over the limit of 100 kB');
  // In JSON the brackets mark the rows, and line breaks mean nothing.
  const isJson = /^\s*\[\s*\[/.test(typed);
  const text = isJson
    ? typed.replace(/\s/g, '').replaceAll('],[', '/').replace(/[[\]]/g, '')
    : typed;
  const isTabbed = !SEPARATOR.test(text) && /\S\t|\t\S+\t|^\t+\S+$/m.test(text);
  const isWritten = (line: string): boolean =>
    (isTabbed && /^\t{2,}$/.test(line)) || (line.trim() !== '' && !FENCE.test(line));
  const hasCells = (line: string): boolean => isWritten(line) && !isRule(line);
  const written = text.split(/[\r\n]+/).filter(isWritten);
  const lines = written.filter(hasCells);
  const rowsOf = (some: string[]): string[] => some.join('/').split('/').filter(hasCells);

  const rows = rowsOf(lines);
  if (rows.length === 0) return [];
  if (rows.length > MOST_LINES) throw Error(`a board has 3 to 12 rows, not ${rows.length}`);
  // A title on a line of its own may have a slash in it.
  const [first, ...rest] = lines.length > 1 ? lines : rows;
  const hasTitle = isTitle(first, splitCells(rows.at(-1)!).length);
  const isHeading =
    first.includes('|') && /^\s*\|[-\s|:]*$/.test(written[1] ?? '') && written[1].includes('-');
  const table = readRuledTable(
    hasTitle && !isHeading ? written.filter((line) => line !== first) : written,
  );
  if (table) return table;
  const body = hasTitle ? rowsOf(rest) : rows;
  return body.length > 0 ? unframed(unpadded(body.map(splitCells), hasTitle), text) : [];
}
