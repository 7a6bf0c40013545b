import type { Day } from '../../../src/core/days.js';
import { isDailyOn, stateOf, type Board } from '../board.js';
import { nextDayOf } from '../periods.js';
import type { Services } from '../services.js';
import { hasOpenRun } from '../store/runs.js';

/** Whether any board that deals one of these seeds or positions in every run can still rank it. */
export async function isInPlayAnywhere(
  { database, boards }: Services,
  parts: string[],
  now: number,
): Promise<boolean> {
  if (parts.length === 0) return false;
  for (const board of boards.values()) {
    if (!board.fixedParts.some((part) => parts.includes(part))) continue;
    if (stateOf(board, now) !== 'closed') return true;
    if (await hasOpenRun(database, { board: board.name })) return true;
  }
  return false;
}

/**
 * Gives whether a board's entries of some day may be watched. A replay is a solution, so it is
 * withheld while its seed or puzzle can be played for a rank. Who asks makes no difference, since
 * anyone can ask as a spare player.
 */
export async function replayAccess(
  services: Services,
  board: Board,
): Promise<(day: Day) => boolean> {
  if (board.replays !== true) return () => board.replays === 'always';
  const now = Date.now();
  if (await isInPlayAnywhere(services, board.fixedParts, now)) return () => false;
  if (board.seed !== 'daily' && board.puzzles.size === 0) return () => true;

  const { today } = board.calendar(now);
  const withheld: Day[] = [];
  for (const day of [nextDayOf(board.every, today, -1), today]) {
    const isInPlay =
      (day === today && stateOf(board, now) !== 'closed') ||
      (await hasOpenRun(services.database, { board: board.name, day }));
    if (isInPlay) withheld.push(day);
  }
  return (day) => !isDailyOn(board, day) || (day <= today && !withheld.includes(day));
}
