// Whoever locks players too, locks them before the matches.
import { sql, type RawBuilder, type Selectable, type SelectQueryBuilder } from 'kysely';
import type { Seat } from '../../../src/core/rules.js';
import type { Database, Engine, Flag, Tables } from '../database/tables.js';
import { reviewAgain } from './players.js';
import { liveProcesses } from './processes.js';

export type MatchRow = Selectable<Tables['matches']>;

/** What a match shows of its players, which can change without it. */
export type Seating = Record<`name_${Seat}`, string | null> & Record<`is_present_${Seat}`, Flag>;

export type Match = MatchRow & Seating;

export interface MatchReader {
  database: Database;
  engine: Engine;
  processId: string;
}

export const SEATS = [0, 1] as const;

const FIXED = ['id', 'board', 'day', 'terms', 'invite', 'request_key', 'started_at'] as const;
const CHANGING = [
  'player_0',
  'player_1',
  'is_full',
  'log',
  'state',
  'turn',
  'due_at',
  'ended_by',
  'winner',
  'rematch',
  'watcher_0',
  'watcher_1',
  'revision',
  'changed_at',
] as const;
const COLUMNS = [...FIXED, ...CHANGING];

const OVERWRITE = sql.raw(CHANGING.map((column) => `${column} = excluded.${column}`).join(', '));

function nameAt(seat: Seat): RawBuilder<string | null> {
  return sql.raw(
    `(select name from players where id = player_${seat} and is_name_hidden = 0 and is_banned = 0)`,
  );
}

function seated({
  database,
  processId,
}: MatchReader): SelectQueryBuilder<Tables, 'matches', Seating> {
  const live = liveProcesses(database).select('id');
  const isPresent = (watcher: RawBuilder<unknown>): RawBuilder<Flag> =>
    sql`case when ${watcher} = ${processId} or ${watcher} in ${live} then 1 else 0 end`;
  return database
    .selectFrom('matches')
    .select([
      nameAt(0).as('name_0'),
      nameAt(1).as('name_1'),
      isPresent(sql`watcher_0`).as('is_present_0'),
      isPresent(sql`watcher_1`).as('is_present_1'),
    ]);
}

export function findMatches(reader: MatchReader, ids: string[], lock?: 'lock'): Promise<Match[]> {
  return (
    seated(reader)
      .selectAll('matches')
      .where('id', 'in', ids)
      // In SQLite a transaction has the whole file already.
      .$if(!!lock && reader.engine === 'postgres', (query) => query.orderBy('id').forNoKeyUpdate())
      .execute()
  );
}

export function findMatch(
  reader: MatchReader,
  where: { invite: string } | { player_0: number; board: string; request_key: string },
): Promise<Match | undefined> {
  return seated(reader)
    .selectAll('matches')
    .where(({ and }) => and(where))
    .executeTakeFirst();
}

/** Enough to tell whether some matches have changed. */
export function glanceAt(
  reader: MatchReader,
  ids: string[],
): Promise<(Seating & Pick<Match, 'id' | 'revision'>)[]> {
  return seated(reader).select(['id', 'revision']).where('id', 'in', ids).execute();
}

export function changedSince(
  database: Database,
  time: number,
): Promise<Pick<Match, 'id' | 'revision'>[]> {
  return database
    .selectFrom('matches')
    .select(['id', 'revision'])
    .where('changed_at', '>=', time)
    .execute();
}

/** Adds matches, or stores what has become of locked ones. */
export async function putMatches(transaction: Database, matches: MatchRow[]): Promise<void> {
  if (matches.length === 0) return;
  const rows = matches.map((match) => sql`(${sql.join(COLUMNS.map((column) => match[column]))})`);
  await sql`insert into matches (${sql.raw(COLUMNS.join(', '))}) values ${sql.join(rows)}
    on conflict (id) do update set ${OVERWRITE}`.execute(transaction);
}

const seats = (playerId: number): RawBuilder<boolean> =>
  sql`(player_0 = ${playerId} or player_1 = ${playerId})`;

export async function countOpenMatches(database: Database, playerId: number): Promise<number> {
  const { count } = await database
    .selectFrom('matches')
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .where(seats(playerId))
    .where('ended_by', 'is', null)
    .where('due_at', '>=', Date.now())
    .executeTakeFirstOrThrow();
  return count;
}

/** A player's matches on a board that are open or ended after a time. The open ones come first, then the latest. */
export function matchesOf(
  reader: MatchReader,
  playerId: number,
  board: string,
  since: number,
  most: number,
): Promise<Match[]> {
  return seated(reader)
    .selectAll('matches')
    .where(seats(playerId))
    .where('board', '=', board)
    .where('due_at', '>', since)
    .orderBy('due_at', 'desc')
    .limit(most)
    .execute();
}

/** Takes a locked player out of every match, and resigns those that are open. */
export async function unseatPlayer(transaction: Database, playerId: number): Promise<void> {
  const now = Date.now();
  const change = { revision: sql<number>`revision + 1`, changed_at: now };
  for (const seat of SEATS) {
    const own = transaction.updateTable('matches').where(`player_${seat}`, '=', playerId);
    const winner = sql<Seat | null>`case when is_full = 1 then ${sql.lit(1 - seat)} end`;
    await own
      .set({ ended_by: 'resign', winner, turn: null, due_at: now })
      .where('ended_by', 'is', null)
      .where('due_at', '>=', now)
      .execute();
    await own.set({ [`player_${seat}`]: null, [`watcher_${seat}`]: null, ...change }).execute();
  }
}

/** Deletes some matches that ended before a time, and gives how many. */
export async function dropMatches(
  database: Database,
  before: number,
  most: number,
): Promise<number> {
  const old = database.selectFrom('matches').select('id').where('due_at', '<', before).limit(most);
  const dropped = await database
    .deleteFrom('matches')
    .where('id', 'in', old.where('changed_at', '<', before))
    .returning(['player_0', 'player_1'])
    .execute();
  await reviewAgain(
    database,
    dropped.flatMap(({ player_0, player_1 }) => [player_0 ?? [], player_1 ?? []].flat()),
  );
  return dropped.length;
}
