// Keeps each player's best of each day, each week and all time. The player must be locked.
import { sql, type SelectQueryBuilder } from 'kysely';
import type { Day } from '../../../src/core/days.js';
import { meritOf } from '../../../src/core/ranking.js';
import type { RankBy } from '../../../src/core/rules.js';
import type { Database, Tables } from '../database/tables.js';
import { PERIODS, spanOf } from '../periods.js';
import { batches } from './batches.js';
import { RANK_BY } from './entries.js';
import { retally, type Ranking, type Standing } from './tallies.js';

interface Scored {
  id: number;
  edition_id: number;
  player_id: number;
  day: Day;
  score: number;
  rank_by: RankBy;
}

export function scoredEntries(
  database: Database,
  playerId: number,
): SelectQueryBuilder<Tables, 'entries', Scored> {
  return database
    .selectFrom('entries')
    .select(['id', 'edition_id', 'player_id', 'day', 'score'])
    .select(RANK_BY)
    .where('player_id', '=', playerId);
}

const meritOfEntry = ({ rank_by, score }: Scored): number => meritOf(rank_by, score);

/** By time or moves, a run that was not won is in no list. */
export const isListed = ({ rank_by, score }: Scored): boolean => rank_by === 'score' || score > 0;

function standingsOf(entry: Scored): Standing[] {
  if (!isListed(entry)) return [];
  const { id, edition_id, player_id, day } = entry;
  return PERIODS.map((period) => {
    return {
      edition_id,
      span: spanOf(period, day),
      player_id,
      minus_score: 0 - meritOfEntry(entry),
      entry_id: id,
    };
  });
}

export function findStanding(
  database: Database,
  { edition_id, span }: Ranking,
  playerId: number,
): Promise<Standing | undefined> {
  return database
    .selectFrom('standings')
    .selectAll()
    .where(({ and }) => and({ player_id: playerId, edition_id, span }))
    .executeTakeFirst();
}

/** What an entry did to its player's standings in its three spans. */
export interface Shift {
  unbeaten: Standing[];
  beaten: Standing[];
  better: Standing[];
}

/** Lets a new entry stand wherever it beats the player's best. The caller must then `retally`. */
export async function standEntry(transaction: Database, entry: Scored): Promise<Shift> {
  const offered = standingsOf(entry);
  if (offered.length === 0) return { unbeaten: [], beaten: [], better: [] };
  const held = await transaction
    .selectFrom('standings')
    .selectAll()
    .where('player_id', '=', entry.player_id)
    .where('edition_id', '=', entry.edition_id)
    .where(
      'span',
      'in',
      offered.map(({ span }) => span),
    )
    .execute();
  const beaten = held.filter(
    ({ minus_score, entry_id }) => (meritOfEntry(entry) + minus_score || entry_id - entry.id) > 0,
  );
  const unbeaten = held.filter((one) => !beaten.includes(one));
  const better = offered.filter(({ span }) => !unbeaten.some((one) => one.span === span));
  const shift = { unbeaten, beaten, better };
  if (better.length === 0) return shift;
  await transaction
    .insertInto('standings')
    .values(better)
    .onConflict((clash) =>
      clash
        .columns(['player_id', 'edition_id', 'span'])
        .doUpdateSet({ minus_score: sql`excluded.minus_score`, entry_id: sql`excluded.entry_id` }),
    )
    .execute();
  return shift;
}

/** Takes some entries of a player out of every list. The caller must then `retally`. */
export async function unstandEntries(
  transaction: Database,
  playerId: number,
  entries: Scored[],
): Promise<Standing[]> {
  if (entries.length === 0) return [];
  const ids = entries.map(({ id }) => id);
  return transaction
    .deleteFrom('standings')
    .where('player_id', '=', playerId)
    .where('entry_id', 'in', ids)
    .returningAll()
    .execute();
}

/** Works a player's standings out afresh, after old entries have gone. */
export async function recountStandings(
  transaction: Database,
  player: { id: number; is_banned: number },
): Promise<void> {
  const entries = player.is_banned ? [] : await scoredEntries(transaction, player.id).execute();
  const worstFirst = entries.sort(
    (one, other) => meritOfEntry(one) - meritOfEntry(other) || other.id - one.id,
  );
  const bests = new Map(
    worstFirst.flatMap(standingsOf).map((one) => [`${one.edition_id} ${one.span}`, one]),
  );
  const gone = await transaction
    .deleteFrom('standings')
    .where('player_id', '=', player.id)
    .returningAll()
    .execute();
  const come = [...bests.values()];
  for (const rows of batches(come))
    await transaction.insertInto('standings').values(rows).execute();
  await retally(transaction, gone, come);
}
