import { sql } from 'kysely';
import type { Database } from '../database/tables.js';
import { batches } from './batches.js';

export interface Stock {
  board: string;
  codes: string[];
  isForReaders: boolean;
  listHash: string;
}

/** By board, the `listHash` that it was last stocked from. */
export async function stockedLists(database: Database): Promise<Map<string, string>> {
  const rows = await database.selectFrom('stocks').select(['board', 'list_hash']).execute();
  return new Map(rows.map(({ board, list_hash }) => [board, list_hash]));
}

/** Makes a board's codes that are still to be given those of its list, less any given before. */
export function stockCodes(database: Database, stock: Stock): Promise<void> {
  const fields = { list_hash: stock.listHash, is_for_readers: stock.isForReaders ? 1 : 0 } as const;
  return database.transaction().execute(async (transaction) => {
    // This row also makes processes take turns.
    await transaction
      .insertInto('stocks')
      .values({ board: stock.board, ...fields })
      .onConflict((clash) => clash.column('board').doUpdateSet(fields))
      .execute();
    await replaceCodes(transaction, stock.board, stock.codes);
  });
}

async function replaceCodes(database: Database, board: string, list: string[]): Promise<void> {
  const left = database.selectFrom('codes').select('code').where('board', '=', board);
  const listed = new Set(list);
  const withdrawn = (await left.where('given_at', 'is', null).execute())
    .map(({ code }) => code)
    .filter((code) => !listed.has(code));
  for (const codes of batches(withdrawn)) {
    await database
      .deleteFrom('codes')
      .where('code', 'in', codes)
      .where('given_at', 'is', null)
      .execute();
  }
  for (const rows of batches(list.map((code, position) => ({ code, board, position })))) {
    await database
      .insertInto('codes')
      .values(rows)
      .onConflict((clash) =>
        clash
          .column('code')
          .doUpdateSet({ board, position: sql`excluded.position` })
          .where('codes.given_at', 'is', null),
      )
      .execute();
  }
}

export async function isForReaders(database: Database, board: string): Promise<boolean> {
  const stock = database.selectFrom('stocks').select('is_for_readers').where('board', '=', board);
  return !!(await stock.executeTakeFirst())?.is_for_readers;
}

export async function codeOf(
  database: Database,
  board: string,
  playerId: number,
): Promise<string | undefined> {
  const found = await database
    .selectFrom('codes')
    .select('code')
    .where(({ and }) => and({ player_id: playerId, board }))
    .executeTakeFirst();
  return found?.code;
}

export async function nextCode(database: Database, board: string): Promise<string | undefined> {
  const found = await database
    .selectFrom('codes')
    .select('code')
    .where('board', '=', board)
    .where('given_at', 'is', null)
    .orderBy('position')
    .limit(1)
    .executeTakeFirst();
  return found?.code;
}

/** Gives a locked player who has none the next code, or `undefined` if none is left. */
export async function claimCode(
  transaction: Database,
  board: string,
  playerId: number,
): Promise<string | undefined> {
  for (;;) {
    const code = await nextCode(transaction, board);
    if (code === undefined) return undefined;
    const { numUpdatedRows } = await transaction
      .updateTable('codes')
      .set({ player_id: playerId, given_at: Date.now() })
      .where('code', '=', code)
      // Another process may have taken it meanwhile.
      .where('given_at', 'is', null)
      .executeTakeFirst();
    if (numUpdatedRows === 0n) continue;
    await transaction
      .deleteFrom('owed_codes')
      .where(({ and }) => and({ player_id: playerId, board }))
      .execute();
    return code;
  }
}

export async function noteOwed(
  transaction: Database,
  board: string,
  playerId: number,
): Promise<void> {
  await transaction
    .insertInto('owed_codes')
    .values({ player_id: playerId, board })
    .onConflict((clash) => clash.doNothing())
    .execute();
}

export async function isOwed(
  database: Database,
  board: string,
  playerId: number,
): Promise<boolean> {
  const found = await database
    .selectFrom('owed_codes')
    .select('board')
    .where(({ and }) => and({ player_id: playerId, board }))
    .executeTakeFirst();
  return found !== undefined;
}

/** By board, in one pass over the codes. */
export async function countCodes(
  database: Database,
): Promise<Map<string, { given: number; left: number }>> {
  const rows = await database
    .selectFrom('codes')
    .select('board')
    .select(({ fn }) => [fn.countAll<number>().as('all'), fn.count<number>('given_at').as('given')])
    .groupBy('board')
    .execute();
  return new Map(rows.map(({ board, all, given }) => [board, { given, left: all - given }]));
}
