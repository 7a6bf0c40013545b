import {
  sql,
  type Insertable,
  type Selectable,
  type SelectQueryBuilder,
  type Updateable,
} from 'kysely';
import type { Day } from '../../../src/core/days.js';
import type { RankBy } from '../../../src/core/rules.js';
import type { Database, Flag, Tables } from '../database/tables.js';

export type Run = Selectable<Tables['runs']>;

/** A run with its edition's rules and its log's version. `options` is JSON, without the seed. */
export type DealtRun = Run & {
  game: string;
  options: string;
  rules_version: number | null;
  rank_by: RankBy;
  version: number;
  is_unconfirmed: Flag;
};

/** Its page promised to say when it had the run, and has sent neither moves nor a result. */
const isUnconfirmed = sql<boolean>`(will_confirm = 1 and is_finished = 0 and replay_hash is null
  and not exists (select 1 from logs where logs.run_id = runs.id))`;

function dealtRuns(database: Database): SelectQueryBuilder<Tables, 'runs' | 'editions', DealtRun> {
  return database
    .selectFrom('runs')
    .innerJoin('editions', 'editions.id', 'edition_id')
    .selectAll('runs')
    .select([
      'game',
      'options',
      'rules_version',
      'rank_by',
      sql<number>`coalesce((select version from logs where logs.run_id = runs.id), 0)`.as(
        'version',
      ),
      sql<Flag>`case when ${isUnconfirmed} then 1 else 0 end`.as('is_unconfirmed'),
    ]);
}

/** Adds a run, or deals one again. */
export async function putRun(
  transaction: Database,
  run: Insertable<Tables['runs']>,
): Promise<void> {
  const { id: _, ...deal } = run;
  await transaction
    .insertInto('runs')
    .values(run)
    .onConflict((clash) => clash.column('id').doUpdateSet(deal))
    .execute();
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

/** The player's last run on a board, or the last that has been ranked. */
export function lastRun(
  database: Database,
  playerId: number,
  board: string,
  which: 'dealt' | 'ranked' = 'dealt',
): Promise<DealtRun | undefined> {
  return dealtRuns(database)
    .where(({ and }) => and({ player_id: playerId, 'runs.board': board }))
    .$if(which === 'ranked', (query) => query.where('total', 'is not', null))
    .orderBy('day', 'desc')
    .orderBy('attempt', 'desc')
    .limit(1)
    .executeTakeFirst();
}

export interface Place {
  player_id: number;
  board: string;
  day: Day;
  entrant: string | null;
}

/**
 * Counts a player's runs, and those of others under the same email address. A run counts until its
 * day is over, both in the zone that it was dealt in and in the present one.
 */
export async function attemptsSpent(
  database: Database,
  { player_id, board, day, entrant }: Place,
  now: number,
): Promise<{ spent: number; lastAttempt: number; unconfirmedId: string | null }> {
  const isOwn = sql<boolean>`player_id = ${player_id}`;
  const isFree = sql`${isOwn} and ${isUnconfirmed}`;
  return database
    .selectFrom('runs')
    .select([
      sql<number>`count(*) filter (where not (${isFree}))`.as('spent'),
      sql<number>`coalesce(max(attempt) filter (where ${isOwn}), 0)`.as('lastAttempt'),
      sql<string | null>`max(id) filter (where ${isFree})`.as('unconfirmedId'),
    ])
    .where('board', '=', board)
    .where((row) => (entrant ? row.or([isOwn, row('entrant', '=', entrant)]) : isOwn))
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
