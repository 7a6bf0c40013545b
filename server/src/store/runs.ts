import type { Insertable, Selectable } from 'kysely';
import type { Day } from '../../../src/core/days.js';
import type { Database, Tables } from '../database/tables.js';

export type Run = Selectable<Tables['runs']>;

/** A run with the rules that it was dealt under. `options` is JSON, without the seed. */
export type DealtRun = Run & { game: string; options: string };

export function addRun(transaction: Database, run: Insertable<Tables['runs']>): Promise<Run> {
  return transaction.insertInto('runs').values(run).returningAll().executeTakeFirstOrThrow();
}

export function findRun(
  database: Database,
  where: { player_id: number } & (
    { 'runs.id': string } | { 'runs.board': string; request_key: string }
  ),
): Promise<DealtRun | undefined> {
  return database
    .selectFrom('runs')
    .innerJoin('editions', 'editions.id', 'edition_id')
    .selectAll('runs')
    .select(['game', 'options'])
    .where(({ and }) => and(where))
    .executeTakeFirst();
}

/** A player's last run on a board, or the last of one day. Its `attempt` counts that day's runs. */
export function lastRun(
  database: Database,
  where: { player_id: number; board: string; day?: Day },
): Promise<Run | undefined> {
  return database
    .selectFrom('runs')
    .selectAll()
    .where(({ and }) => and(where))
    .orderBy('day', 'desc')
    .orderBy('attempt', 'desc')
    .limit(1)
    .executeTakeFirst();
}

/** Whether a result could still come in for a day: from anyone, or from one player. */
export async function hasOpenRun(
  database: Database,
  where: { edition_id: number; day: Day } | { player_id: number; board: string; day: Day },
): Promise<boolean> {
  const found = await database
    .selectFrom('runs')
    .select('id')
    .where((row) => row.and(where))
    // As a literal, so that the partial index applies.
    .where((row) => row('is_finished', '=', row.lit(0)))
    .where('expires_at', '>=', Date.now())
    .limit(1)
    .executeTakeFirst();
  return found !== undefined;
}

/** Notes that a replay came in time, so that it still counts if it has to be sent again. */
export async function noteArrival(database: Database, id: string, hash: string): Promise<void> {
  await database
    .updateTable('runs')
    .set({ replay_hash: hash })
    .where(({ and }) => and({ id, is_finished: 0 }))
    .execute();
}

export async function finishRun(
  transaction: Database,
  id: string,
  answer: { replay_hash: string; rank: number; total: number },
): Promise<void> {
  await transaction
    .updateTable('runs')
    .set({ is_finished: 1, ...answer })
    .where('id', '=', id)
    .execute();
}

/** Deletes some runs that expired before a time, and gives how many. */
export async function dropRuns(database: Database, before: number, most: number): Promise<number> {
  const old = database.selectFrom('runs').select('id').where('expires_at', '<', before).limit(most);
  const result = await database.deleteFrom('runs').where('id', 'in', old).executeTakeFirst();
  return Number(result.numDeletedRows);
}
