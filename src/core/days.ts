// Days are counted on the calendar, never in steps of 24 hours, which daylight saving breaks.

/** A date, written as `2027-01-31`. Such texts sort as their dates do. */
export type Day = string;

/** `UTC`, an IANA name, or `local` for the device's own. */
export type Zone = string;

export const DAY_MS = 86_400_000;

const DAYS_BEFORE_1970 = 719_468;

/** The days in so many years from March of the year 0, and in so many months from a March. */
const daysIn = (years: number): number =>
  365 * years + Math.floor(years / 4) - Math.floor(years / 100) + Math.floor(years / 400);
const daysInMonths = (months: number): number => Math.floor((153 * months + 2) / 5);

const written = (...fields: (number | string)[]): Day =>
  fields.map((field, at) => String(field).padStart(at === 0 ? 4 : 2, '0')).join('-');

const formats = new Map<Zone, Intl.DateTimeFormat>();

function formatIn(zone: Zone): Intl.DateTimeFormat {
  const fields = { year: 'numeric', month: '2-digit', day: '2-digit' } as const;
  // A device may change its zone while the page is open.
  if (zone === 'local') return new Intl.DateTimeFormat('en-US', fields);
  if (!formats.has(zone))
    formats.set(zone, new Intl.DateTimeFormat('en-US', { ...fields, timeZone: zone }));
  return formats.get(zone)!;
}

function dayIn(format: Intl.DateTimeFormat, time: number): Day {
  const [month, day, year] = format.format(time).match(/\d+/g)!;
  return written(year, month, day);
}

/** By sums alone, since a page's first formatter takes a slow phone over 100 ms. */
function utcDayAt(time: number): Day {
  // As in `utcStartOf`, a year begins in March.
  const days = Math.floor(time / DAY_MS) + DAYS_BEFORE_1970;
  let years = Math.floor(days / 365.2425) + 1;
  while (daysIn(years) > days) years--;
  const sinceMarch = days - daysIn(years);
  const months = Math.floor((5 * sinceMarch + 2) / 153);
  const date = sinceMarch - daysInMonths(months) + 1;
  return written(years + Number(months >= 10), ((months + 2) % 12) + 1, date);
}

/** The date in a zone at a moment, in milliseconds since 1970. Throws for an unknown zone. */
export function dayAt(time: number, zone: Zone): Day {
  return zone === 'UTC' ? utcDayAt(time) : dayIn(formatIn(zone), time);
}

/** The moment at which a day begins in UTC, where every day is as long as the next. */
export function utcStartOf(day: Day): number {
  const [year, month, date] = day.split('-').map(Number);
  // In a year that begins in March, the leap day comes last.
  const years = month > 2 ? year : year - 1;
  return (daysIn(years) + daysInMonths((month + 9) % 12) + date - 1 - DAYS_BEFORE_1970) * DAY_MS;
}

export function addDays(day: Day, count: number): Day {
  return dayAt(utcStartOf(day) + count * DAY_MS, 'UTC');
}

export function daysBetween(from: Day, to: Day): number {
  return (utcStartOf(to) - utcStartOf(from)) / DAY_MS;
}

/** From 1 for Monday to 7 for Sunday. */
export function weekdayOf(day: Day): number {
  return (((daysBetween('2024-01-01', day) % 7) + 7) % 7) + 1;
}

export const mondayOf = (day: Day): Day => addDays(day, 1 - weekdayOf(day));

/** A daily's number, where `firstDay` is number 1. It follows from the date alone, so it is the same in every zone. */
export function numberOf(day: Day, firstDay: Day, isWeekly = false): number {
  return (
    (isWeekly ? daysBetween(mondayOf(firstDay), mondayOf(day)) / 7 : daysBetween(firstDay, day)) + 1
  );
}

/**
 * The moment at which a day begins in a zone, which need not be at 00:00. It is searched for with
 * `dayAt`, so that a countdown and the change of day cannot disagree.
 */
export function startOfDay(day: Day, zone: Zone): number {
  if (zone === 'UTC') return utcStartOf(day);
  const format = formatIn(zone);
  let [before, from] = [utcStartOf(day) - DAY_MS, utcStartOf(day) + DAY_MS];
  // No zone differs from UTC by a part of a second.
  while (from - before > 1000) {
    const middle = Math.floor((before + from) / 2000) * 1000;
    if (dayIn(format, middle) < day) before = middle;
    else from = middle;
  }
  return from;
}

export function isDay(value: unknown): value is Day {
  return (
    typeof value === 'string' && /^[1-9]\d{3}-\d\d-\d\d$/.test(value) && addDays(value, 0) === value
  );
}
