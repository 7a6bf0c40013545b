// Finds the codes in a list as it is pasted, or as a spreadsheet saves it.
import { quote } from '../../../src/core/values.js';
import { refuse } from '../http-refusal.js';
import { readRows, type Row } from './sheet-rows.js';

/** What the admin has settled, where it is not to be worked out. Both count from 1. */
export interface SheetChoice {
  column?: number | undefined;
  firstRow?: number | undefined;
}

export interface SheetReading {
  rows: Row[];
  /** `null` if it cannot be told, or if one row is the whole list. */
  column: number | null;
  firstRow: number;
  codes: string[];
  /** Why the codes cannot be taken as they are. */
  problem: string | null;
}

const LONGEST_CODE = 200;
const ROWS_LOOKED_AT = 200;
const HEADING_ROWS = 20;

const KIND = 'coupon|voucher|promo(tion(al)?)?|discount|gift( ?card)?|reward|gutschein|rabatt';
const CODE = 'codes?|serials?|pins?|c[oó]digos?|codic[ei]|kod[ey]?|коды?';
const PLAIN_HEADING = RegExp(
  `^((${KIND})[ _-]?)?(${CODE})$|^(${KIND})(s|e)?$|コード$|[码碼]$`,
  'i',
);
const LOOSE_HEADING = RegExp(`^\\D*(?<!\\p{L})(${CODE}|${KIND})\\D*$`, 'iu');
const OTHER_CODE = /post|zip|country|area|currency|store|shop|language/i;

/** 2 for a column's heading that names codes, and 1 for words that only mention them. */
function headingRank(cell: string): number {
  if (cell.length > LONGEST_CODE) return 0;
  if (PLAIN_HEADING.test(cell.replace(/\s*[:*]$/, ''))) return 2;
  return /\s/.test(cell) && LOOSE_HEADING.test(cell) && !OTHER_CODE.test(cell) ? 1 : 0;
}

/** Where a column of codes is headed. Of two as good the lower is, as a title stands above it. */
function findHeading(rows: Row[]): { place: number; columns: number[]; rank: number } | undefined {
  let best: ReturnType<typeof findHeading>;
  for (const [place, { cells }] of rows.slice(0, HEADING_ROWS).entries()) {
    const ranks = cells.map(headingRank);
    const rank = ranks.reduce((most, one) => Math.max(most, one));
    const columns = [...ranks.keys()].filter((column) => ranks[column] === rank);
    if (rank > 0 && rank >= (best?.rank ?? 0)) best = { place, columns, rank };
    if (rank === 2) return best;
  }
  const place = wordOverFigures(rows);
  return place > (best?.place ?? -1) ? { place, columns: [], rank: 1 } : best;
}

/** The place of a row of headings in any language, which has a word over a column of figures. */
function wordOverFigures(rows: Row[]): number {
  const sample = rows.slice(0, ROWS_LOOKED_AT).map(({ cells }) => cells);
  return sample
    .slice(0, Math.min(HEADING_ROWS, sample.length - 1))
    .findLastIndex(
      (cells, place) =>
        cells.filter(Boolean).length > 1 &&
        !cells.some((cell) => /\d/.test(cell)) &&
        cells.some(
          (cell, column) =>
            cell &&
            sample.slice(place + 1).every((below) => /^[^\p{L}]+$/u.test(below[column] ?? '')),
        ),
    );
}

const NOT_A_CODE =
  /\S@\S|^\d{1,4}[./-]\d\d?[./-]\d{1,4}|^\W?\d+([.,]\d\d?)?\s*[%€$£]$|^\d+[.,]\d\d?$|^\d{1,3}$/;

/** Digits or capitals, and no words. */
function looksLikeCode(cell: string): boolean {
  if (cell.length > LONGEST_CODE || NOT_A_CODE.test(cell) || /\p{Ll}\s|\s\p{Ll}/u.test(cell))
    return false;
  return /\d/.test(cell) || (/\p{Lu}/u.test(cell) && !/\p{Ll}/u.test(cell));
}

/** The columns that could hold the codes, by what is in them. */
function likelyColumns(rows: Row[]): number[] {
  const columns = new Map<number, string[]>();
  for (const { cells } of rows.slice(0, ROWS_LOOKED_AT)) {
    for (const [column, cell] of cells.entries())
      if (cell) columns.set(column, [...(columns.get(column) ?? []), cell]);
  }
  // A lone column is the codes, unless it is amounts that repeat.
  const [lone] = columns.size === 1 ? columns.values() : [];
  if (
    lone &&
    (lone.some(looksLikeCode) ||
      new Set(lone).size === lone.length ||
      !lone.some((cell) => NOT_A_CODE.test(cell)))
  )
    return [...columns.keys()];
  const least = Math.min(rows.length, ROWS_LOOKED_AT) / 2;
  return [...columns]
    .filter(([, cells]) => new Set(cells.filter(looksLikeCode)).size >= least)
    .map(([column]) => column);
}

/** Whether a cell above some codes is unlike them all. A random code may well have no digit. */
function isTitleOver(cell: string, codes: string[]): boolean {
  if (!/\p{L}/u.test(cell)) return !/^\d+$/.test(cell);
  const hasLength = codes.some(({ length }) => length === cell.length);
  return /\s/.test(cell) || !hasLength || !codes.some((code) => /\p{Ll}/u.test(code));
}

/** Titles and headings in words that are not known here are told by being unlike the codes. */
function firstCodePlace(rows: Row[], column: number): number {
  const cells = rows.slice(0, ROWS_LOOKED_AT).map((row) => row.cells[column] ?? '');
  const codes = cells.filter(looksLikeCode);
  const place = cells.findIndex((cell) => looksLikeCode(cell) || !isTitleOver(cell, codes));
  return place > 0 && codes.length >= 0.7 * (cells.length - place) ? place : 0;
}

/** A comment, a total, a ruled line or a fence, or the heading again where two files were joined. */
function isRemark({ cells }: Row, code: string): boolean {
  const first = cells.find(Boolean)!;
  return (
    /^(#+ |\/\/|```|sep=|(grand )?(total|sum|summe|gesamt)(:|\s|$))/i.test(first) ||
    /^[-=:_]*$/.test(code) ||
    headingRank(code) === 2
  );
}

function problemOf(code: string): string | undefined {
  if (code.includes('\ufffd')) return 'has lost a letter. Save the sheet as “CSV UTF-8”';
  if (/^\d[.,]\d+E\+\d+$/i.test(code))
    return 'is a number that the spreadsheet has rounded. Import that column as text, and save it again';
  if (code.length > LONGEST_CODE || /\p{Cc}/u.test(code))
    return `is not one line of up to ${LONGEST_CODE} characters`;
  return undefined;
}

function codesOf(rows: Row[], column: number): Pick<SheetReading, 'codes' | 'problem'> {
  const codes: string[] = [];
  for (const row of rows) {
    const code = (row.cells[column] ?? '').replace(/^([-*•]|\d+[.)])\s+/, '');
    if (isRemark(row, code)) continue;
    const problem = problemOf(code);
    if (problem) return { codes: [], problem: `In row ${row.number}, ${quote(code)} ${problem}.` };
    codes.push(code.normalize());
  }
  return { codes, problem: codes.length > 0 ? null : 'There is no code in it.' };
}

export async function readCodeSheet(text: string, choice: SheetChoice): Promise<SheetReading> {
  if (text.includes('\0'))
    throw refuse(
      'bad-request',
      'This is not UTF-8 text. Save the sheet as “CSV UTF-8”, or paste its codes.',
    );
  const rows = await readRows(text);
  const heading = findHeading(rows);
  if (rows.length === 1 && !heading && !choice.column) {
    const [{ number, cells }] = rows;
    const listed = cells.filter(Boolean).map((cell) => ({ number, cells: [cell] }));
    if (listed.every(({ cells }) => looksLikeCode(cells[0])))
      return { rows, column: null, firstRow: number, ...codesOf(listed, 0) };
  }

  const isNamed = heading?.rank === 2;
  const body = rows.slice(heading ? heading.place + 1 : 0);
  const likely = isNamed ? heading.columns : likelyColumns(body);
  const headed = likely.filter((column) => heading?.columns.includes(column));
  const columns = choice.column ? [choice.column - 1] : headed.length > 0 ? headed : likely;
  if (columns.length !== 1) {
    const problem =
      rows.length === 0
        ? 'There is no code in it.'
        : 'It is not clear which column holds the codes. Choose it, or head it “Code”.';
    return { rows, column: null, firstRow: body[0]?.number ?? 1, codes: [], problem };
  }
  const [column] = columns;
  const firstRow =
    choice.firstRow ??
    body[isNamed ? 0 : firstCodePlace(body, column)]?.number ??
    (rows.at(-1)?.number ?? 0) + 1;
  const listed = rows.filter(({ number }) => number >= firstRow);
  return { rows, column: column + 1, firstRow, ...codesOf(listed, column) };
}
