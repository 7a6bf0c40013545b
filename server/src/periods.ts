import { addDays, weekdayOf, type Day } from '../../src/core/days.js';

export const PERIODS = ['day', 'week', 'all'] as const;

export type Period = (typeof PERIODS)[number];

/** The first day of the period that holds a day. A week begins on Monday. */
export function firstDayOf(period: 'day' | 'week', day: Day): Day;
export function firstDayOf(period: Period, day: Day): Day | null;
export function firstDayOf(period: Period, day: Day): Day | null {
  if (period === 'all') return null;
  return period === 'day' ? day : addDays(day, 1 - weekdayOf(day));
}

/** The same day of the next period, or of one some `steps` away. */
export function nextDayOf(period: 'day' | 'week', day: Day, steps = 1): Day {
  return addDays(day, period === 'week' ? 7 * steps : steps);
}

/** Names one ranking of a board in the database: `all`, `day 2027-01-05` or `week 2027-01-04`. */
export function spanOf(period: Period, day: Day): string {
  return period === 'all' ? period : `${period} ${firstDayOf(period, day)}`;
}
