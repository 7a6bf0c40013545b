import { sql } from 'kysely';
import type { Database } from '../database/tables.js';
import { batches } from './batches.js';

/** Makes a board's codes that are still to be given those of its list, less any given before. */
export async function stockCodes(database: Database, board: string, list: string[]): Promise<void> {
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

/** The code that a locked player has or now gets, or `undefined` if none is left. */
export async function claimCode(
  transaction: Database,
  board: string,
  playerId: number,
): Promise<string | undefined> {
  const held = await codeOf(transaction, board, playerId);
  if (held !== undefined) return held;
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
    if (numUpdatedRows > 0) return code;
  }
}

export async function countCodes(
  database: Database,
  board: string,
): Promise<{ given: number; left: number }> {
  const { all, given } = await database
    .selectFrom('codes')
    .select(({ fn }) => [fn.countAll<number>().as('all'), fn.count<number>('given_at').as('given')])
    .where('board', '=', board)
    .executeTakeFirstOrThrow();
  return { given, left: all - given };
}
