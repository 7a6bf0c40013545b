import type { Insertable, Selectable } from 'kysely';
import type { Day } from '../../../src/core/days.js';
import type { Database, Flag, Tables } from '../database/tables.js';

export type Entry = Selectable<Tables['entries']>;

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

/** Names an entry, and the player's nameless ones on that board, of which one may be the best. */
export async function nameEntry(
  transaction: Database,
  entry: Entry,
  name: string | null,
): Promise<void> {
  await transaction
    .updateTable('entries')
    .set({ name })
    .where('player_id', '=', entry.player_id)
    .where((row) =>
      row.or([
        row('id', '=', entry.id),
        // With `+ 0` the database cannot choose the board's index, which would read all its entries.
        row(row('edition_id', '+', 0), '=', entry.edition_id).and('name', 'is', null),
      ]),
    )
    .execute();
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
