import { sql, type Selectable } from 'kysely';
import type { Database, Engine, Flag, Tables } from '../database/tables.js';
import { DAY_MS } from '../time.js';

/** A player who has no entry, code, answers, league, match or mark is forgotten after this long without a run. */
const IDLE_MS = 30 * DAY_MS;

/** The tables whose rows need their player, each with the column that names one. */
const KEEPERS: [keyof Tables, string][] = [
  ['entries', 'player_id'],
  ['codes', 'player_id'],
  ['runs', 'player_id'],
  ['answers', 'player_id'],
  ['members', 'player_id'],
  ['matches', 'player_0'],
  ['matches', 'player_1'],
];

export interface Player {
  id: number;
  reader: string | null;
  name: string | null;
  has_chosen_name: Flag;
  is_banned: Flag;
}

const FIELDS = ['id', 'reader', 'name', 'has_chosen_name', 'is_banned'] as const;

export type LockedPlayer = Selectable<Tables['players']>;

export function findPlayer(database: Database, key: string): Promise<Player | undefined> {
  return database.selectFrom('players').select(FIELDS).where('key', '=', key).executeTakeFirst();
}

/** Adds a player, or notes again who a known reader is. Like `lockPlayer`, it locks the row. */
export function enrolPlayer(
  database: Database,
  key: string,
  reader: string | null,
): Promise<Player> {
  const fields = { reader, review_at: Date.now() + IDLE_MS };
  return database
    .insertInto('players')
    .values({ key, ...fields })
    .onConflict((clash) => clash.column('key').doUpdateSet(fields))
    .returning(FIELDS)
    .executeTakeFirstOrThrow();
}

/**
 * Begins every transaction about a player, so that those of one player take turns, in whichever
 * process. Further locks are taken in the order counters, codes, activity, tallies,
 * which rules out deadlock.
 */
export function lockPlayer(
  transaction: Database,
  id: number,
  changes: Partial<LockedPlayer> = {},
): Promise<LockedPlayer | undefined> {
  return transaction
    .updateTable('players')
    .set({ ...changes, review_at: Date.now() + IDLE_MS })
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirst();
}

/** As `lockPlayer`, for many at once. In SQLite a transaction has the whole file already. */
export async function lockPlayers(
  transaction: Database,
  engine: Engine,
  ids: number[],
): Promise<void> {
  if (engine === 'sqlite') return;
  const players = transaction.selectFrom('players').select('id').where('id', 'in', ids);
  await players.orderBy('id').forNoKeyUpdate().execute();
}

export async function chooseName(
  transaction: Database,
  id: number,
  name: string | null,
): Promise<void> {
  await lockPlayer(transaction, id, { name, has_chosen_name: 1 });
}

/** It does nothing for a reader who has chosen a name, or has not played since an erasure. */
export async function noteHostsName(database: Database, id: number, name: string): Promise<void> {
  await database
    .updateTable('players')
    .set({ name })
    .where(({ and }) => and({ id, has_chosen_name: 0 }))
    .where('reader', 'is not', null)
    .execute();
}

/** For players who have lost something that kept them, and so may now be forgotten. */
export async function reviewAgain(database: Database, ids: number[]): Promise<void> {
  if (ids.length === 0) return;
  await database
    .updateTable('players')
    .set({ review_at: Date.now() })
    .where('id', 'in', ids)
    .where('review_at', 'is', null)
    .execute();
}

/** Looks at some players who have been idle, deletes those that nothing needs, and gives how many it saw. */
export function reviewIdlePlayers(database: Database, now: number, most: number): Promise<number> {
  return database.transaction().execute(async (transaction) => {
    const due = transaction.selectFrom('players').select('id').where('review_at', '<', now);
    const reviewed = await transaction
      .updateTable('players')
      .set({ review_at: null })
      .where('id', 'in', due.orderBy('review_at').limit(most))
      // Asked again, as the player may have come back while this waited for the row.
      .where('review_at', '<', now)
      .returning('id')
      .execute();
    if (reviewed.length === 0) return 0;
    await transaction
      .deleteFrom('players')
      .where(
        'id',
        'in',
        reviewed.map(({ id }) => id),
      )
      .where('is_banned', '=', 0)
      .where('is_name_hidden', '=', 0)
      .where(({ and }) =>
        and(
          KEEPERS.map(
            ([table, column]) =>
              sql<boolean>`not exists (select 1 from ${sql.table(table)} where ${sql.ref(column)} = players.id)`,
          ),
        ),
      )
      .execute();
    return reviewed.length;
  });
}
