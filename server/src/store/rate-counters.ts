// In the database, so that every process counts with the same ones.
import { sql } from 'kysely';
import type { Database } from '../database/tables.js';

export interface Counter {
  key: string;
  count: number;
  resets_at: number;
}

/** Adds one to some counters, each of which starts again once its window has passed. */
export function countUse(
  database: Database,
  keys: string[],
  windowMs: number,
  now = Date.now(),
): Promise<Counter[]> {
  const isOver = sql`rate_counters.resets_at <= ${now}`;
  return database
    .insertInto('rate_counters')
    .values(keys.map((key) => ({ key, count: 1, resets_at: now + windowMs })))
    .onConflict((clash) =>
      clash.column('key').doUpdateSet({
        count: sql`case when ${isOver} then 1 else rate_counters.count + 1 end`,
        resets_at: sql`case when ${isOver} then excluded.resets_at else rate_counters.resets_at end`,
      }),
    )
    .returningAll()
    .execute();
}

export async function refundUse(database: Database, key: string): Promise<void> {
  await database
    .updateTable('rate_counters')
    .set({ count: sql`count - 1` })
    .where('key', '=', key)
    .execute();
}

export function readCounter(database: Database, key: string): Promise<Counter | undefined> {
  return database
    .selectFrom('rate_counters')
    .selectAll()
    .where('key', '=', key)
    .where('resets_at', '>', Date.now())
    .executeTakeFirst();
}

/** Deletes some counters whose window has passed, and gives how many. */
export async function dropCounters(database: Database, most: number): Promise<number> {
  const now = Date.now();
  const old = database.selectFrom('rate_counters').select('key').where('resets_at', '<=', now);
  const { numDeletedRows } = await database
    .deleteFrom('rate_counters')
    .where('key', 'in', old.limit(most))
    .where('resets_at', '<=', now)
    .executeTakeFirst();
  return Number(numDeletedRows);
}
