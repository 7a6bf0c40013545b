import { addDays, type Day } from '../../../src/core/days.js';
import { stateOf, type Board } from '../board.js';
import type { Database } from '../database/tables.js';
import { hasOpenRun, lastRun } from '../store/runs.js';

async function isThrough(
  database: Database,
  board: Board,
  day: Day,
  playerId: number,
): Promise<boolean> {
  const place = { player_id: playerId, board: board.name, day };
  const spent = (await lastRun(database, place))?.attempt ?? 0;
  return spent >= board.attempts && !(await hasOpenRun(database, place));
}

/**
 * Gives whether the asker may watch an entry of some day. A daily's replay gives its solution away,
 * so it is withheld while that day can still be played, unless the asker is through with it.
 */
export async function replayAccess(
  database: Database,
  board: Board,
  playerId: number | undefined,
): Promise<(day: Day) => boolean> {
  if (!board.replays || board.seed !== 'daily') return () => board.replays;
  const now = Date.now();
  const { today } = board.calendar(now);
  const withheld: Day[] = [];
  for (const day of [addDays(today, -1), today]) {
    const isInPlay =
      (day === today && stateOf(board, now) !== 'closed') ||
      (await hasOpenRun(database, { edition_id: board.editionId, day }));
    if (isInPlay && !(playerId && (await isThrough(database, board, day, playerId))))
      withheld.push(day);
  }
  return (day) => day <= today && !withheld.includes(day);
}
