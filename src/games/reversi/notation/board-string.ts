import { quote } from '../../../core/values.js';
import { EMPTY, MARKS, SIZES } from '../board.js';
import { unwrap } from './board-wrapping.js';

/** Zero is black and the letter O is white, as in other Reversi programs. */
const BLACK = /[xb*0]/i;
const WHITE = /[ow1]/i;
const GAP = `\\s/|,;"'`;
const GAPS = new RegExp(`[${GAP}]+`, 'g');
const CELLS_AND_GAPS = new RegExp(`^[-.xb*0ow1${GAP}]*`, 'i');
/** What may follow the first letter of the side to move. */
const REST_OF_SIDE = /^(?:lack|hite)?(?:\s+to\s+(?:move|play)\.?)?/i;
/** The moves and scores that follow a problem in an OBF file. */
const OBF_SCORES = /^\s*;(?:\s*(?:[a-j]\d\d?|p[as]):[-+]?\d+\s*(?:;|$))*\s*$/i;

function markOf(cell: string): string {
  return BLACK.test(cell) ? MARKS.black : WHITE.test(cell) ? MARKS.white : EMPTY;
}

function leadingCells(text: string): string {
  return CELLS_AND_GAPS.exec(text)![0].replace(GAPS, '');
}

/** No transcript starts with so many characters that could be squares. */
export function startsWithBoard(text: string): boolean {
  return leadingCells(unwrap(text).bare).length >= 16;
}

function wrongLength(text: string, count: number): Error {
  const stray = text.slice(CELLS_AND_GAPS.exec(text)![0].length);
  const upTo = stray ? ` before ${quote(stray.slice(0, 8))}` : '';
  return Error(
    `it must have 36, 64 or 100 squares (X, O or -) and then the side to move (X or O), but has ${count} such marks${upTo}`,
  );
}

/** A short row and a long one would add up, and shift every square between them. */
function checkRows(written: string, size: number): void {
  const rows = written
    .split(/[\n/][\s/]*/)
    .map(leadingCells)
    .filter(Boolean);
  const isInRows = rows.length >= size - 1 && rows.length <= size + 1;
  const row = isInRows ? rows.findIndex((cells) => cells.length !== size) : -1;
  if (row >= 0) throw Error(`row ${row + 1} has ${rows[row].length} squares, not ${size}`);
}

/** Where the text goes on after so many squares. */
function offsetAfter(text: string, count: number): number {
  return new RegExp(`^(?:[${GAP}]*[^${GAP}]){${count}}`).exec(text)![0].length;
}

/** Reads every square and then the side to move from the start of a text. */
export function readBoardString(written: string): { size: number; position: string; rest: string } {
  const { bare: text, size: stated } = unwrap(written);
  const marks = leadingCells(text);
  const size = SIZES.findLast((side) => side * side < marks.length);
  if (!size) throw wrongLength(text, marks.length);
  if (stated && stated !== size) {
    throw Error(
      `its size is given as ${stated}, but it has ${marks.length} marks, not ${stated * stated} squares and the side to move`,
    );
  }
  const squares = size * size;
  const after = text.slice(offsetAfter(text, squares + 1)).replace(REST_OF_SIDE, '');
  const rest = OBF_SCORES.test(after) ? '' : after;
  // Only a move in column b, a move's number or colour, or a pass can look like more squares.
  const movesFollow = /^(?:b\d|[\s,;]+(?:b\d|1[.)]|black|white|(?:--|[bw1]:?\s)\s*[a-j]\d))/i.test(
    rest,
  );
  if (leadingCells(rest) && !movesFollow) throw wrongLength(text, marks.length);
  checkRows(text.slice(0, offsetAfter(text, squares)), size);

  const cells = marks.slice(0, squares);
  if (cells.includes('0') && /[xb*]/i.test(cells) && !WHITE.test(cells)) {
    throw Error('the digit 0 means black, so write white as the letter O');
  }
  const side = markOf(marks[squares]);
  if (side === EMPTY) throw Error('it must end with the side to move, X or O');
  return { size, position: `${[...cells].map(markOf).join('')} ${side}`, rest };
}
