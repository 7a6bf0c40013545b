import { stringify } from 'csv-stringify/sync';

export type Cell = string | number | boolean | null;

/**
 * Where a spreadsheet would see a formula begin. One that splits at semicolons or tabs pays no heed
 * to our quotes, so a cell can also begin after one of those.
 */
const FORMULA_START = /(^|[;,\t\n\r])(?=[\s"]*[=+\-@＝＋－＠])/g;

const MONTH = '(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}';

/** What a spreadsheet takes for a number, a date or a time. */
const NUMBER_LIKE = RegExp(
  `^(?=.*\\d)([\\d\\s.,:/%$€£()-]+(e[+-]?\\d+)?|[\\d ./-]*${MONTH}[\\d ./-]*)$`,
  'i',
);

/** A spreadsheet shows and saves these digit for digit. */
const PLAIN_NUMBER = /^(0|[1-9]\d{0,10})$/;

/** Marks a name, an id or a code as text, if a spreadsheet would turn it into something else. */
export function verbatim(text: string | null): string | null {
  return text && NUMBER_LIKE.test(text) && !PLAIN_NUMBER.test(text) ? `'${text}` : text;
}

/** Tells Excel that the file is UTF-8. */
export const BYTE_ORDER_MARK = '\ufeff';

/** Lines of CSV in which no text is a formula. */
export function csvLines(rows: Cell[][]): string {
  return stringify(rows, {
    record_delimiter: 'windows',
    quoted_match: /[;\t\n\r]/,
    cast: { boolean: String, string: (text) => text.replace(FORMULA_START, "$1'") },
  });
}
