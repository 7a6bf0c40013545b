import { sql, type Insertable, type Selectable } from 'kysely';
import type { Day } from '../../../src/core/days.js';
import type { RankBy } from '../../../src/core/rules.js';
import type { Database, Flag, Tables } from '../database/tables.js';

export type Entry = Selectable<Tables['entries']>;

/** What an entry's `score` measures. */
export const RANK_BY =
  sql<RankBy>`(select rank_by from editions where editions.id = edition_id)`.as('rank_by');

export async function addEntry(
  transaction: Database,
  fields: Insertable<Tables['entries']>,
  replay: string,
): Promise<Entry> {
  const entry = await transaction
    .insertInto('entries')
    .values(fields)
    .returningAll()
    .executeTakeFirstOrThrow();
  await transaction.insertInto('replays').values({ entry_id: entry.id, body: replay }).execute();
  return entry;
}

export function findEntry(database: Database, runId: string): Promise<Entry | undefined> {
  return database.selectFrom('entries').selectAll().where('run_id', '=', runId).executeTakeFirst();
}

/** A player's latest entries on a board, under any of its rules, the latest first. */
export function latestEntries(
  database: Database,
  playerId: number,
  board: string,
  limit: number,
): Promise<(Entry & { rank_by: RankBy })[]> {
  const editions = database.selectFrom('editions').select('id').where('board', '=', board);
  return (
    database
      .selectFrom('entries')
      .selectAll()
      .select(RANK_BY)
      .where('player_id', '=', playerId)
      // With `+ 0` the database cannot choose an index that has every player's entries.
      .where((row) => row(row('edition_id', '+', 0), 'in', editions))
      .orderBy((row) => row('id', '+', 0), 'desc')
      .limit(limit)
      .execute()
  );
}

export function findReplay(
  database: Database,
  runId: string,
): Promise<
  { body: string; board: string; edition_id: number; day: Day; is_banned: Flag } | undefined
> {
  return database
    .selectFrom('entries')
    .innerJoin('replays', 'entry_id', 'entries.id')
    .innerJoin('editions', 'editions.id', 'edition_id')
    .innerJoin('players', 'players.id', 'player_id')
    .select(['body', 'board', 'edition_id', 'day', 'is_banned'])
    .where('run_id', '=', runId)
    .executeTakeFirst();
}
