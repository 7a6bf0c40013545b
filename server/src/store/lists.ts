// Reads rankings.
import { sql } from 'kysely';
import type { Day } from '../../../src/core/days.js';
import type { Database, Flag } from '../database/tables.js';
import { findStanding } from './standings.js';
import { placeOf, totalOf, type Ranking, type Standing } from './tallies.js';

/** The entries shown on each side of a player's own. */
export const NEIGHBOURS = 2;

interface Row {
  entry_id: number;
  run_id: string;
  name: string | null;
  score: number;
  day: Day;
  finished_at: number;
  is_assisted: Flag;
  is_name_hidden: Flag;
}

export type RankedRow = Row & { rank: number; days?: number };

export type MemberRow = Row & Pick<Standing, 'player_id' | 'minus_score'>;

const SHOWN = [
  'entry_id',
  'run_id',
  'name',
  'score',
  'day',
  'finished_at',
  'is_assisted',
  'is_name_hidden',
] as const;

export interface List {
  total: number;
  top: RankedRow[];
  own?: RankedRow;
  around: RankedRow[];
}

/** Some rows in rank order: from the top, or those just before a standing, or from it on. */
async function rowsOf(
  database: Database,
  { edition_id, span }: Ranking,
  limit: number,
  bound?: { side: '<' | '>='; standing: Standing },
): Promise<Row[]> {
  const order = bound?.side === '<' ? 'desc' : 'asc';
  const places = database
    .selectFrom('standings')
    .select(['minus_score', 'entry_id'])
    .where(({ and }) => and({ edition_id, span }))
    .$if(bound !== undefined, (query) => {
      const { minus_score, entry_id } = bound!.standing;
      return query.where(
        sql`(minus_score, entry_id)`,
        bound!.side,
        sql`(${minus_score}, ${entry_id})`,
      );
    })
    .orderBy('minus_score', order)
    .orderBy('entry_id', order)
    .limit(limit);
  return database
    .selectFrom(places.as('places'))
    .innerJoin('entries', 'entries.id', 'entry_id')
    .innerJoin('players', 'players.id', 'entries.player_id')
    .select(SHOWN)
    .orderBy('minus_score')
    .orderBy('entry_id')
    .execute();
}

/** The best entry of each of a league's members in each of some spans, as they came. */
export async function memberRows(
  database: Database,
  leagueId: string,
  editionId: number,
  spans: string[],
): Promise<MemberRow[]> {
  const members = await database
    .selectFrom('members')
    .select('player_id')
    .where('league_id', '=', leagueId)
    .execute();
  if (members.length === 0) return [];
  return database
    .selectFrom('standings')
    .innerJoin('entries', 'entries.id', 'entry_id')
    .innerJoin('players', 'players.id', 'entries.player_id')
    .select([...SHOWN, 'standings.player_id', 'minus_score'])
    .where(
      'standings.player_id',
      'in',
      members.map(({ player_id }) => player_id),
    )
    .where('standings.edition_id', '=', editionId)
    .where('span', 'in', spans)
    .orderBy((row) => row('entry_id', '+', 0))
    .execute();
}

function ranked(rows: Row[], first: number): RankedRow[] {
  return rows.map((row, index) => ({ ...row, rank: first + index }));
}

/** A player's rank, if there is one, and the number of players ranked. */
export async function readPlace(
  database: Database,
  ranking: Ranking,
  playerId?: number,
): Promise<{ rank: number | null; total: number }> {
  const standing = playerId && (await findStanding(database, ranking, playerId));
  if (standing) return placeOf(database, standing);
  return { rank: null, total: await totalOf(database, ranking) };
}

/** The top of a ranking, and a player's place in it, all as of one moment. */
export function readList(
  database: Database,
  ranking: Ranking,
  limit: number,
  playerId?: number,
): Promise<List> {
  const snapshot = database
    .transaction()
    .setAccessMode('read only')
    .setIsolationLevel('repeatable read');
  return snapshot.execute(async (transaction) => {
    const top = ranked(await rowsOf(transaction, ranking, limit), 1);
    const standing = playerId && (await findStanding(transaction, ranking, playerId));
    if (!standing) return { total: await totalOf(transaction, ranking), top, around: [] };

    const { rank, total } = await placeOf(transaction, standing);
    const above = await rowsOf(transaction, ranking, NEIGHBOURS, { side: '<', standing });
    const fromOwn = await rowsOf(transaction, ranking, 1 + NEIGHBOURS, { side: '>=', standing });
    const [own, ...below] = ranked(fromOwn, rank);
    return { total, top, own, around: [...ranked(above, rank - above.length), ...below] };
  });
}
