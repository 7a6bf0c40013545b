// A spreadsheet's text as rows of cells.
import { Readable } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { CsvError, parse, type Options } from 'csv-parse';
import { parse as parseNow } from 'csv-parse/sync';
import { refuse } from '../http-refusal.js';

export interface Row {
  /** From 1, as a spreadsheet numbers it. */
  number: number;
  cells: string[];
}

/** Where two fit as well, the earlier is meant, as a comma may be part of a price. */
const DELIMITERS = ['\t', ';', '|', ','];

const SAMPLE_LENGTH = 20_000;
const SLICE_BYTES = 32_000;

const LENIENT: Options = {
  relax_column_count: true,
  relax_quotes: true,
  record_delimiter: ['\r\n', '\n', '\r'],
};

/** The one that cuts most rows into the same number of cells. */
function delimiterOf(text: string): string {
  const fits = DELIMITERS.map((delimiter) => {
    const options = { ...LENIENT, delimiter, skip_records_with_error: true };
    const rowsByWidth = new Map<number, number>();
    for (const { length } of parseNow(text.slice(0, SAMPLE_LENGTH), options))
      if (length > 1) rowsByWidth.set(length, (rowsByWidth.get(length) ?? 0) + 1);
    return Math.max(0, ...rowsByWidth.values());
  });
  return DELIMITERS[fits.indexOf(Math.max(...fits))];
}

/** Without what keeps a spreadsheet from dropping zeros, as in `="007"` and `'007`. */
function plainCell(cell: string): string {
  return cell
    .replace(/[\u00ad\u200b-\u200f\u2060\ufeff]/g, '')
    .trim()
    .replace(/^=?["“„](.*)["”“]$/, '$1')
    .replace(/^'(.*?)'?$/, '$1')
    .trim();
}

async function* slicesOf(text: string): AsyncGenerator<Buffer> {
  const bytes = Buffer.from(text);
  for (let start = 0; start < bytes.length; start += SLICE_BYTES) {
    yield bytes.subarray(start, start + SLICE_BYTES);
    // Players are let in between the slices of a long sheet.
    await setImmediate();
  }
}

/** The rows that are not blank. */
export async function readRows(text: string): Promise<Row[]> {
  const parser = parse({ ...LENIENT, delimiter: delimiterOf(text) });
  const rows: Row[] = [];
  let number = 0;
  try {
    for await (const record of Readable.from(slicesOf(text)).pipe(parser)) {
      const cells = (record as string[]).map(plainCell);
      number++;
      if (cells.some(Boolean)) rows.push({ number, cells });
    }
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw refuse('bad-request', 'A quotation mark is opened and never closed.');
  }
  return rows;
}
