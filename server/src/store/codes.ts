import { setImmediate } from 'node:timers/promises';
import { sql } from 'kysely';
import type { Database } from '../database/tables.js';
import { batches, ROWS_A_STATEMENT } from './batches.js';

export interface Stock {
  board: string;
  codes: { code: string; tier: number }[];
  isForReaders: boolean;
  listHash: string;
}

/** A tier as a run was promised it. */
export interface Prize {
  tier: number;
  /** The merit of the figure that earns it, of which more is always harder. */
  merit: number;
  label: string;
}

export interface Holder {
  playerId: number;
  board: string;
  entrant: string | null;
}

export const lowestFirst = (one: Prize, other: Prize): number =>
  one.merit - other.merit || one.tier - other.tier;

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

async function replaceCodes(
  database: Database,
  board: string,
  list: Stock['codes'],
): Promise<void> {
  const left = database.selectFrom('codes').select('code').where('board', '=', board);
  const listed = new Set(list.map(({ code }) => code));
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
  for (const rows of batches(list.map((code, position) => ({ ...code, board, position })))) {
    await database
      .insertInto('codes')
      .values(rows)
      .onConflict((clash) =>
        clash
          .column('code')
          .doUpdateSet({ board, tier: sql`excluded.tier`, position: sql`excluded.position` })
          .where('codes.given_at', 'is', null),
      )
      .execute();
  }
}

/** Adds codes after a tier's others. One that any board has or has had is left out as repeated. */
export async function addCodes(
  database: Database,
  board: string,
  tier: number,
  codes: string[],
): Promise<{ added: number; repeated: number }> {
  const { last } = await database
    .selectFrom('codes')
    .select(({ fn }) => fn.max<number | null>('position').as('last'))
    .where(({ and }) => and({ board, tier }))
    .where('given_at', 'is', null)
    .executeTakeFirstOrThrow();
  const first = (last ?? -1) + 1;
  let added = 0;
  for (const rows of batches(
    codes.map((code, at) => ({ code, board, tier, position: first + at })),
  )) {
    const { numInsertedOrUpdatedRows } = await database
      .insertInto('codes')
      .values(rows)
      .onConflict((clash) => clash.doNothing())
      .executeTakeFirstOrThrow();
    added += Number(numInsertedOrUpdatedRows);
    // SQLite answers without leaving the event loop, so requests must be let in.
    await setImmediate();
  }
  return { added, repeated: codes.length - added };
}

/** Withdraws a tier's codes that have not been given, and gives how many. */
export async function dropCodesLeft(
  database: Database,
  board: string,
  tier: number,
): Promise<number> {
  const left = database
    .selectFrom('codes')
    .select('code')
    .where(({ and }) => and({ board, tier }))
    .where('given_at', 'is', null);
  for (let dropped = 0; ; await setImmediate()) {
    const { numDeletedRows } = await database
      .deleteFrom('codes')
      .where('code', 'in', left.limit(ROWS_A_STATEMENT))
      // Asked again, as a player may have got one while this waited for the row.
      .where((row) => row(row('given_at', '+', 0), 'is', null))
      .executeTakeFirst();
    if (numDeletedRows === 0n) return dropped;
    dropped += Number(numDeletedRows);
  }
}

export async function isForReaders(database: Database, board: string): Promise<boolean> {
  const stock = database.selectFrom('stocks').select('is_for_readers').where('board', '=', board);
  return !!(await stock.executeTakeFirst())?.is_for_readers;
}

/** A player's codes of a board, from the lowest tier to the highest. */
export async function codesOf(
  database: Database,
  board: string,
  playerId: number,
): Promise<(Prize & { code: string })[]> {
  const rows = await database
    .selectFrom('codes')
    .select(['code', 'tier', 'merit', 'label'])
    .where(({ and }) => and({ player_id: playerId, board }))
    .execute();
  return rows
    .map(({ merit, label, ...rest }) => ({ ...rest, merit: merit ?? 0, label: label ?? '' }))
    .sort(lowestFirst);
}

/** The tiers of which an email address has had a code, through whichever player. */
export async function tiersGivenTo(database: Database, entrant: string): Promise<number[]> {
  const given = database.selectFrom('codes').select('tier').where('entrant', '=', entrant);
  return (await given.execute()).map(({ tier }) => tier);
}

export async function nextCode(
  database: Database,
  board: string,
  tier: number,
): Promise<string | undefined> {
  const found = await database
    .selectFrom('codes')
    .select('code')
    .where(({ and }) => and({ board, tier }))
    .where('given_at', 'is', null)
    .orderBy('position')
    .limit(1)
    .executeTakeFirst();
  return found?.code;
}

/** Gives a locked player who has none of a tier its next code, or `undefined` if none is left. */
export async function claimCode(
  transaction: Database,
  { playerId, board, entrant }: Holder,
  { tier, merit, label }: Prize,
): Promise<string | undefined> {
  for (;;) {
    const code = await nextCode(transaction, board, tier);
    if (code === undefined) return undefined;
    const { numUpdatedRows } = await transaction
      .updateTable('codes')
      .set({ player_id: playerId, entrant, merit, label, given_at: Date.now() })
      .where('code', '=', code)
      // Another process may have taken it meanwhile.
      .where('given_at', 'is', null)
      .executeTakeFirst();
    if (numUpdatedRows === 0n) continue;
    await transaction
      .deleteFrom('owed_codes')
      .where(({ and }) => and({ player_id: playerId, board, tier }))
      .execute();
    return code;
  }
}

export async function noteOwed(
  transaction: Database,
  { playerId, board, entrant }: Holder,
  { tier, merit, label }: Prize,
): Promise<void> {
  await transaction
    .insertInto('owed_codes')
    .values({ player_id: playerId, board, entrant, tier, merit, label })
    .onConflict((clash) => clash.doNothing())
    .execute();
}

export function owedTo(
  database: Database,
  board: string,
  playerId: number,
): Promise<(Prize & Pick<Holder, 'entrant'>)[]> {
  return database
    .selectFrom('owed_codes')
    .select(['tier', 'merit', 'label', 'entrant'])
    .where(({ and }) => and({ player_id: playerId, board }))
    .execute();
}
