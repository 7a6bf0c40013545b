import type { Insertable, Selectable, SelectQueryBuilder, Updateable } from 'kysely';
import type { Day } from '../../../src/core/days.js';
import type { Database, Tables } from '../database/tables.js';

export type Run = Selectable<Tables['runs']>;

/** A run with its edition's rules. `options` is JSON, without the seed. */
export type DealtRun = Run & { game: string; options: string; rules_version: number | null };

function dealtRuns(database: Database): SelectQueryBuilder<Tables, 'runs' | 'editions', DealtRun> {
  return database
    .selectFrom('runs')
    .innerJoin('editions', 'editions.id', 'edition_id')
    .selectAll('runs')
    .select(['game', 'options', 'rules_version']);
}

export function addRun(transaction: Database, run: Insertable<Tables['runs']>): Promise<Run> {
  return transaction.insertInto('runs').values(run).returningAll().executeTakeFirstOrThrow();
}

export function findRun(
  database: Database,
  where: { player_id: number } & (
    { 'runs.id': string } | { 'runs.board': string; request_key: string }
  ),
): Promise<DealtRun | undefined> {
  return dealtRuns(database)
    .where(({ and }) => and(where))
    .executeTakeFirst();
}

export function lastRun(
  database: Database,
  playerId: number,
  board: string,
): Promise<DealtRun | undefined> {
  return dealtRuns(database)
    .where(({ and }) => and({ player_id: playerId, 'runs.board': board }))
    .orderBy('day', 'desc')
    .orderBy('attempt', 'desc')
    .limit(1)
    .executeTakeFirst();
}

/** A run counts until its day is over, both in the zone that it was dealt in and in the present one. */
export async function attemptsSpent(
  database: Database,
  { day, ...place }: { player_id: number; board: string; day: Day },
  now: number,
): Promise<{ spent: number; lastAttempt: number | null }> {
  return database
    .selectFrom('runs')
    .select(({ fn }) => [fn.countAll<number>().as('spent'), fn.max('attempt').as('lastAttempt')])
    .where(({ and }) => and(place))
    .where((row) => row('day', '>=', day).or('day_ends_at', '>', now))
    .executeTakeFirstOrThrow();
}

/** Whether a result could still come in on a board, under any of its rules, or for one of its days. */
export async function hasOpenRun(
  database: Database,
  { board, day }: { board: string; day?: Day },
): Promise<boolean> {
  const editions = database.selectFrom('editions').select('id').where('board', '=', board);
  const found = await database
    .selectFrom('runs')
    .select('id')
    .where('edition_id', 'in', editions)
    .$if(day !== undefined, (query) => query.where('day', '=', day!))
    // As a literal, so that the partial index applies.
    .where((row) => row('is_finished', '=', row.lit(0)))
    .where('expires_at', '>=', Date.now())
    .limit(1)
    .executeTakeFirst();
  return found !== undefined;
}

/** Notes that a replay came in time, so that it still counts if it has to be sent again. */
export async function noteInTime(database: Database, id: string, hash: string): Promise<void> {
  await database
    .updateTable('runs')
    .set({ replay_hash: hash, refusal: null })
    .where(({ and }) => and({ id, is_finished: 0 }))
    .execute();
}

export async function changeRun(
  transaction: Database,
  id: string,
  changes: Updateable<Tables['runs']>,
): Promise<void> {
  await transaction.updateTable('runs').set(changes).where('id', '=', id).execute();
}

/** Deletes some runs that expired before a time, and gives how many. */
export async function dropRuns(database: Database, before: number, most: number): Promise<number> {
  const old = database.selectFrom('runs').select('id').where('expires_at', '<', before).limit(most);
  const result = await database.deleteFrom('runs').where('id', 'in', old).executeTakeFirst();
  return Number(result.numDeletedRows);
}
