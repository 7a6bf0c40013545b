import { addDays, type Day } from '../../../src/core/days.js';
import { stateOf, type Board } from '../board.js';
import type { Services } from '../services.js';
import { hasOpenRun } from '../store/runs.js';

/**
 * Gives whether a board's entries of some day may be watched. A replay is a solution, so it is
 * withheld while its seed or puzzle can be played for a rank. Who asks makes no difference, since
 * anyone can ask as a spare player.
 */
export async function replayAccess(
  { database, boards }: Services,
  board: Board,
): Promise<(day: Day) => boolean> {
  if (board.replays !== true) return () => board.replays === 'always';
  const now = Date.now();
  const sharesPuzzle = ({ fixedParts }: Board): boolean =>
    fixedParts.some((puzzle) => board.fixedParts.includes(puzzle));
  for (const other of board.fixedParts.length > 0
    ? [...boards.values()].filter(sharesPuzzle)
    : []) {
    if (stateOf(other, now) !== 'closed') return () => false;
    if (await hasOpenRun(database, { board: other.name })) return () => false;
  }
  if (board.seed !== 'daily') return () => true;

  const { today } = board.calendar(now);
  const withheld: Day[] = [];
  for (const day of [addDays(today, -1), today]) {
    const isInPlay =
      (day === today && stateOf(board, now) !== 'closed') ||
      (await hasOpenRun(database, { board: board.name, day }));
    if (isInPlay) withheld.push(day);
  }
  return (day) => day <= today && !withheld.includes(day);
}
