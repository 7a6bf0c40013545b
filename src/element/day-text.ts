import { DAY_MS, numberOf, utcStartOf, type Day } from '../core/days.js';
import { clockText } from './clock-text.js';
import { strings } from './day-strings.js';
import type { Text } from './text.js';

/** A format is slow to make, and a calendar needs one for each of its days. */
const formats = new Map<string, Intl.DateTimeFormat>();

/** A day in the player's language. */
export function dateText(
  { tag }: Text,
  day: Day,
  fields: Intl.DateTimeFormatOptions = { month: 'short', day: 'numeric' },
): string {
  const fixed = { timeZone: 'UTC', calendar: 'gregory', numberingSystem: 'latn' };
  const name = JSON.stringify([tag, fields]);
  if (!formats.has(name)) formats.set(name, new Intl.DateTimeFormat(tag, { ...fields, ...fixed }));
  return formats.get(name)!.format(utcStartOf(day));
}

/** What a daily's name depends on. `firstDay` may be `''`. */
export interface Numbering {
  firstDay: Day;
  isWeekly?: boolean | undefined;
}

/** A daily's number, or its date where it has none. */
export function dailyName(
  text: Text,
  day: Day,
  { firstDay, isWeekly }: Numbering,
  fields?: Intl.DateTimeFormatOptions,
): string {
  const number = firstDay ? numberOf(day, firstDay, isWeekly) : 0;
  return number > 0 ? text.with(strings)('dayNumber', { number }) : dateText(text, day, fields);
}

export const streakText = (text: Text, count: number, isWeekly?: boolean): string =>
  text.with(strings)(isWeekly ? 'weeksInARow' : 'streakOf', { count });

/** The time to the next game: as a clock shows it, or in whole days while it is more than two. */
export function countdownText(text: Text, ms: number): string {
  const days = { style: 'unit', unit: 'day', numberingSystem: 'latn' } as const;
  const time =
    ms > 2 * DAY_MS ? Math.round(ms / DAY_MS).toLocaleString(text.tag, days) : clockText(ms);
  return text.with(strings)('nextGameIn', { time });
}
