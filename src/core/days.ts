// Days are counted on the calendar, never in steps of 24 hours, which daylight saving breaks.

/** A date, written as `2027-01-31`. Such texts sort as their dates do. */
export type Day = string;

/** `UTC`, an IANA name, or `local` for the device's own. */
export type Zone = string;

export const DAY_MS = 86_400_000;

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
  return `${year.padStart(4, '0')}-${month}-${day}`;
}

/** By sums alone, since a page's first formatter takes a slow phone over 100 ms. */
function utcDayAt(time: number): Day {
  const firstOf = (year: number, month: number): Day =>
    `${String(year).padStart(4, '0')}-${String(month).padStart(2, '0')}-01`;
  let [year, month] = [1971 + Math.floor(time / (365.2425 * DAY_MS)), 12];
  while (utcStartOf(firstOf(year, 1)) > time) year--;
  while (utcStartOf(firstOf(year, month)) > time) month--;
  const first = firstOf(year, month);
  const date = 1 + Math.floor((time - utcStartOf(first)) / DAY_MS);
  return first.slice(0, -2) + String(date).padStart(2, '0');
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
  const leapDays = Math.floor(years / 4) - Math.floor(years / 100) + Math.floor(years / 400);
  const sinceMarch = Math.floor((153 * ((month + 9) % 12) + 2) / 5) + date - 1;
  return (365 * years + leapDays + sinceMarch - 719_468) * DAY_MS;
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
  while (from - before > 1) {
    const middle = Math.floor((before + from) / 2);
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
