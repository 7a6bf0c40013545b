import type { Board } from '../board.js';
import type { Database } from '../database/tables.js';
import { totalOf } from '../store/tallies.js';

/** For each board, the players in its ranking of all time, and its plays today. */
export async function boardFigures(
  database: Database,
  boards: Board[],
  now: number,
): Promise<{ players: number; playsToday: number }[]> {
  const figures = [];
  for (const { name, editionId, calendar } of boards) {
    const today = await database
      .selectFrom('activity')
      .select('plays')
      .where(({ and }) => and({ board: name, day: calendar(now).today }))
      .executeTakeFirst();
    const players = await totalOf(database, { edition_id: editionId, span: 'all' });
    figures.push({ players, playsToday: today?.plays ?? 0 });
  }
  return figures;
}
