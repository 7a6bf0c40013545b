import { numberOf, utcStartOf, type Day } from '../core/days.js';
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

/** A daily's number, or its date where it has none. `firstDay` may be `''`. */
export function dailyName(
  text: Text,
  day: Day,
  firstDay: Day,
  fields?: Intl.DateTimeFormatOptions,
): string {
  if (!firstDay || day < firstDay) return dateText(text, day, fields);
  return text.with(strings)('dayNumber', { number: numberOf(day, firstDay) });
}
