export type Cell = string | number | boolean | null;

/**
 * Where a spreadsheet would see a formula begin. One that splits at semicolons or tabs pays no heed
 * to our quotes, so a cell can also begin after one of those.
 */
const FORMULA_START = /(^|[;,\t\n\r])(?=[\s"]*[=+\-@＝＋－＠])/g;

function written(cell: Cell): string {
  if (typeof cell !== 'string') return String(cell ?? '');
  const text = cell.replace(FORMULA_START, "$1'");
  return /[",;\t\n\r]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** Tells Excel that the file is UTF-8. */
export const BYTE_ORDER_MARK = '\ufeff';

/** A line of CSV in which no text is a formula. */
export function csvLine(cells: readonly Cell[]): string {
  return `${cells.map(written).join(',')}\r\n`;
}
