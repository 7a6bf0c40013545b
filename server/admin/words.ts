// Numbers, dates and states as the desk writes them.
import { dayAt, utcStartOf, type Day } from '../../src/core/days.js';
import type { BoardSummary } from '../src/routes/admin-boards.js';

export const count = (value: number): string => value.toLocaleString('en');

export const some = (value: number, one: string, many = `${one}s`): string =>
  `${count(value)} ${value === 1 ? one : many}`;

export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const listed = (items: string[]): string => new Intl.ListFormat('en-GB').format(items);

function dayFormat(fields: Intl.DateTimeFormatOptions): (day: Day) => string {
  const format = new Intl.DateTimeFormat('en-GB', { ...fields, timeZone: 'UTC' });
  return (day) => format.format(utcStartOf(day));
}

export const shortDate = dayFormat({ day: 'numeric', month: 'short' });
export const date = dayFormat({ day: 'numeric', month: 'long', year: 'numeric' });
export const fullDate = dayFormat({ weekday: 'long', day: 'numeric', month: 'long' });

export function monthsOf(first: Day, last: Day): string {
  const format = new Intl.DateTimeFormat('en-GB', {
    month: 'short',
    year: 'numeric',
    timeZone: 'UTC',
  });
  return format.formatRange(utcStartOf(first), utcStartOf(last));
}

export function moment(time: string, timeZone?: string): string {
  const fields = { dateStyle: 'medium', timeStyle: 'short', timeZone } as const;
  return new Date(time).toLocaleString('en-GB', fields);
}

export const STATES = { upcoming: 'Not open yet', open: 'Live', closed: 'Closed' };

/** Such as `Until 5 January 2027`. The last day is the one on which it can last be played. */
export function lifeOf({ state, opens, closes, timeZone, daily, every }: BoardSummary): string {
  const dayOf = (time: string, shift = 0): string =>
    date(dayAt(Date.parse(time) + shift, timeZone));
  if (state === 'upcoming') return `Opens on ${dayOf(opens!)}`;
  if (closes) return `${state === 'open' ? 'Until' : 'Ended on'} ${dayOf(closes, -1)}`;
  return daily ? `A new game every ${every}` : 'No last day';
}

/** What needs the owner's hand, each with the tab where it is mended. */
export function alertsOf({
  state,
  tiers,
  nextGap,
  day,
  every,
}: BoardSummary): { tab: string; text: string }[] {
  if (state === 'closed') return [];
  const alerts = tiers
    .filter(({ isLow }) => isLow)
    .map(({ label, left, given }) => {
      const reward = label ? `“${label}”` : 'The reward';
      const problem =
        left > 0 ? `only ${some(left, 'code')} left` : given > 0 ? 'no codes left' : 'no codes yet';
      return { tab: 'codes', text: `${reward} has ${problem}.` };
    });
  const isNear = nextGap && utcStartOf(nextGap) - utcStartOf(day) <= 7 * 86_400_000;
  if (isNear) {
    const when = every === 'week' ? `the week of ${shortDate(nextGap)}` : fullDate(nextGap);
    alerts.push({ tab: 'puzzles', text: `There is no puzzle for ${when}.` });
  }
  return alerts;
}
