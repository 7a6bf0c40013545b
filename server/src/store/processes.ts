// Which processes serve this database, and with which config.
import type { SelectQueryBuilder } from 'kysely';
import type { Database, Tables } from '../database/tables.js';
import { DAY_MS, SECOND_MS } from '../time.js';

/** How often a process shows that it runs. */
export const PULSE_MS = 2 * SECOND_MS;

const GONE_MS = 4 * PULSE_MS;

export function liveProcesses(database: Database): SelectQueryBuilder<Tables, 'processes', object> {
  return database.selectFrom('processes').where('seen_at', '>', Date.now() - GONE_MS);
}

export async function hasOtherProcess(database: Database, id: string): Promise<boolean> {
  const others = liveProcesses(database).select('id').where('id', '!=', id);
  return (await others.limit(1).executeTakeFirst()) !== undefined;
}

/** Configs are numbered in the order in which they were first seen. */
export async function numberConfig(database: Database, hash: string): Promise<number> {
  const { id } = await database
    .insertInto('configs')
    .values({ hash })
    .onConflict((clash) => clash.column('hash').doUpdateSet({ hash }))
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}

export async function runsNewerConfig(database: Database, configId: number): Promise<boolean> {
  const newer = liveProcesses(database).select('id').where('config_id', '>', configId);
  return (await newer.executeTakeFirst()) !== undefined;
}

export async function noteProcess(database: Database, id: string, configId: number): Promise<void> {
  const seen = { seen_at: Date.now() };
  await database
    .insertInto('processes')
    .values({ id, config_id: configId, ...seen })
    .onConflict((clash) => clash.column('id').doUpdateSet(seen))
    .execute();
}

/** Also forgets those that were killed long ago. */
export async function forgetProcess(database: Database, id: string): Promise<void> {
  await database
    .deleteFrom('processes')
    .where((row) => row('id', '=', id).or('seen_at', '<', Date.now() - DAY_MS))
    .execute();
}
