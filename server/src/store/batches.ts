/** Few enough that no statement has more values than either database takes. */
export const ROWS_A_STATEMENT = 500;

export function* batches<Row>(rows: readonly Row[], size = ROWS_A_STATEMENT): Generator<Row[]> {
  for (let start = 0; start < rows.length; start += size) yield rows.slice(start, start + size);
}
