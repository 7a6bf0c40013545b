import { randomBytes } from 'node:crypto';
import { addDays, dayAt, startOfDay, type Day } from '../../src/core/days.js';
import type { BoardConfig, RuleOptions } from './config/board.js';
import { secretHash } from './hash.js';
import { firstDayOf, nextDayOf } from './periods.js';
import { DAY_MS, HOUR_MS, SECOND_MS } from './time.js';

/** How long a run with no time limit may take, or wait in a browser that is offline. */
const LONGEST_RUN_MS = 7 * DAY_MS;

/** How far past midnight a daily may be played out. */
const OVERTIME_MS = 2 * HOUR_MS;

/** A board at work. */
export interface Board extends BoardConfig {
  editionId: number;
  /** The day in the board's zone at a moment, and when the next begins. A week goes by its Monday. */
  calendar(time: number): { today: Day; nextDayAt: number };
}

/**
 * Remembers the day, as finding its edges is slow and every request needs it. A change of zone must
 * not bring back a day whose replays have been shown, so the last day that was played is kept.
 */
export function calendarOf(
  zone: string,
  lastPlayed: Day = '',
  every: Board['every'],
): Board['calendar'] {
  let known = { today: '', from: 0, nextDayAt: 0 };
  return (time) => {
    if (time < known.from || time >= known.nextDayAt) {
      const local = firstDayOf(every, dayAt(time, zone));
      // No two zones are further apart, and a clock that was once wrong must not hold the day.
      const isAhead = local < lastPlayed && lastPlayed <= addDays(dayAt(time, zone), 2);
      const today = isAhead ? firstDayOf(every, lastPlayed) : local;
      const [from, nextDayAt] = [local, nextDayOf(every, today)].map((day) =>
        startOfDay(day, zone),
      );
      known = { today, from, nextDayAt };
    }
    return known;
  };
}

export function stateOf({ opens, closes }: Board, time: number): 'upcoming' | 'open' | 'closed' {
  if (time < (opens ?? -Infinity)) return 'upcoming';
  return time < (closes ?? Infinity) ? 'open' : 'closed';
}

/** A day's rule options, with its puzzle if it has one. */
export function optionsOn(board: Board, day: Day): RuleOptions {
  return board.puzzles.get(day)?.options ?? board.options;
}

/** Whether all players of a day get a game that no other day has. */
export function isDailyOn(board: Board, day: Day): boolean {
  return board.seed === 'daily' || board.puzzles.has(day);
}

export function dailySeed(editionId: number, day: Day, secret: string): string {
  return secretHash(secret, 'seed', editionId, day);
}

export function dealSeed(board: Board, day: Day, secret: string): string {
  if (board.seed === 'daily') return dailySeed(board.editionId, day, secret);
  return board.seed === 'random' ? randomBytes(12).toString('hex') : board.seed;
}

/** The last moment at which the result of a run that starts now may arrive. */
export function deadlineOf(board: Board, now: number): number {
  const { options, closes = Infinity, graceMs } = board;
  // A run against the clock gets its whole time, even if the board closes meanwhile.
  const end = options.timeLimit
    ? now + options.timeLimit * SECOND_MS
    : Math.min(now + LONGEST_RUN_MS, closes);
  const { today, nextDayAt } = board.calendar(now);
  const dayEnd = isDailyOn(board, today) ? nextDayAt + OVERTIME_MS : Infinity;
  return Math.min(end, dayEnd) + graceMs;
}
