// Each player's plays, wins and best by day.
import { sql } from 'kysely';
import { meritOf } from '../../../src/core/ranking.js';
import type { RankBy } from '../../../src/core/rules.js';
import type { Database, Tables } from '../database/tables.js';
import type { Entry } from './entries.js';

export type DayRecord = Omit<Tables['records'], 'player_id' | 'board'> & { rank_by: RankBy };

export async function addToRecord(
  transaction: Database,
  board: string,
  entry: Entry & { rank_by: RankBy },
): Promise<void> {
  const { player_id, day, edition_id, score, outcome, rank_by } = entry;
  await transaction
    .insertInto('records')
    .values({
      player_id,
      board,
      day,
      edition_id,
      played: 1,
      won: Number(outcome === 'won'),
      best: meritOf(rank_by, score),
    })
    .onConflict((clash) =>
      clash.columns(['player_id', 'board', 'day', 'edition_id']).doUpdateSet({
        played: sql`records.played + 1`,
        won: sql`records.won + excluded.won`,
        best: sql`case when excluded.best > records.best then excluded.best else records.best end`,
      }),
    )
    .execute();
}

export function readRecord(
  database: Database,
  playerId: number,
  board: string,
): Promise<DayRecord[]> {
  return database
    .selectFrom('records')
    .innerJoin('editions', 'editions.id', 'edition_id')
    .select(['day', 'edition_id', 'played', 'won', 'best', 'rank_by'])
    .where(({ and }) => and({ player_id: playerId, 'records.board': board }))
    .execute();
}
