// Entries as the admin sees them: with their players, and whether hidden or banned.
import type { SelectQueryBuilder } from 'kysely';
import type { Database, Engine, Flag, Tables } from '../database/tables.js';
import type { Entry } from './entries.js';
import { foldedMatch } from './folded-match.js';
import type { Ranking } from './tallies.js';

export type FullEntry = Entry & {
  name: string | null;
  reader: string | null;
  is_banned: Flag;
  is_name_hidden: Flag;
  /** That of the highest tier. */
  code: string | null;
};

function fullEntries(
  database: Database,
  board: string,
): SelectQueryBuilder<Tables, 'entries' | 'players', FullEntry> {
  return database
    .selectFrom('entries')
    .innerJoin('players', 'players.id', 'entries.player_id')
    .selectAll('entries')
    .select(['name', 'reader', 'is_banned', 'is_name_hidden'])
    .select(({ selectFrom }) =>
      selectFrom('codes')
        .select('code')
        .whereRef('codes.player_id', '=', 'players.id')
        .where('codes.board', '=', board)
        .orderBy(({ fn, lit }) => fn.coalesce('codes.merit', lit(0)), 'desc')
        .orderBy('tier', 'desc')
        .limit(1)
        .as('code'),
    );
}

export interface Page {
  limit: number;
  offset: number;
}

/** The newest first. With `search`, only those whose name holds it, or whose reader or code it is. */
export function newestEntries(
  database: Database,
  engine: Engine,
  { name, editionId }: { name: string; editionId: number },
  { limit, offset }: Page,
  search = '',
): Promise<FullEntry[]> {
  const holders = database
    .selectFrom('codes')
    .select('player_id')
    .where('player_id', 'is not', null)
    .where(foldedMatch(engine, 'code', 'is', search));
  return fullEntries(database, name)
    .where('edition_id', '=', editionId)
    .$if(!!search, (query) =>
      query.where((row) =>
        row.or([
          foldedMatch(engine, 'name', 'holds', search),
          foldedMatch(engine, 'reader', 'is', search),
          row('player_id', 'in', holders),
        ]),
      ),
    )
    .orderBy('entries.id', 'desc')
    .limit(limit)
    .offset(offset)
    .execute();
}

export async function bestEntries(
  database: Database,
  board: string,
  ranking: Ranking,
  { limit, offset }: Page,
): Promise<FullEntry[]> {
  const best = await database
    .selectFrom('standings')
    .select('entry_id')
    .where(({ and }) => and(ranking))
    .orderBy('minus_score')
    .orderBy('entry_id')
    .limit(limit)
    .offset(offset)
    .execute();
  const ids = best.map(({ entry_id }) => entry_id);
  if (ids.length === 0) return [];
  const entries = await fullEntries(database, board).where('entries.id', 'in', ids).execute();
  return entries.sort((one, other) => ids.indexOf(one.id) - ids.indexOf(other.id));
}

/** Every entry of an edition, the oldest first, in parts that keep no other request waiting long. */
export async function* allEntries(
  database: Database,
  board: string,
  editionId: number,
): AsyncGenerator<FullEntry[]> {
  for (let after = 0; ;) {
    const entries = await fullEntries(database, board)
      .where('edition_id', '=', editionId)
      .where('entries.id', '>', after)
      .orderBy('entries.id')
      .limit(200)
      .execute();
    if (entries.length === 0) return;
    yield entries;
    after = entries.at(-1)!.id;
  }
}
