import { addDays, dayAt, type Day } from '../../../src/core/days.js';
import type { Board } from '../board.js';
import { firstDayOf } from '../periods.js';

/** On a board with puzzles, the first date from now on that is played and has none. */
export function nextGap(board: Board, now: number): Day | null {
  const { puzzles, every, timeZone, opens = now, closes } = board;
  if (puzzles.size === 0) return null;
  let day = firstDayOf(every, dayAt(Math.max(now, opens), timeZone))!;
  while (puzzles.has(day)) day = addDays(day, every === 'week' ? 7 : 1);
  return closes !== undefined && (closes <= now || day > dayAt(closes - 1, timeZone)) ? null : day;
}
