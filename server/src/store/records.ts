// Each player's plays, wins and best by day.
import { sql } from 'kysely';
import type { Database, Tables } from '../database/tables.js';
import type { Entry } from './entries.js';

export type DayRecord = Omit<Tables['records'], 'player_id' | 'board'>;

export async function addToRecord(
  transaction: Database,
  board: string,
  entry: Entry,
): Promise<void> {
  const { player_id, day, edition_id, score, outcome } = entry;
  await transaction
    .insertInto('records')
    .values({
      player_id,
      board,
      day,
      edition_id,
      played: 1,
      won: Number(outcome === 'won'),
      best: score,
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
    .select(['day', 'edition_id', 'played', 'won', 'best'])
    .where(({ and }) => and({ player_id: playerId, board }))
    .execute();
}
