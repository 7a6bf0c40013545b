import { describe, expect, it } from 'vitest';
import { dayOption, zoneOption } from '../../src/core/day-options.ts';
import * as days from '../../src/core/days.ts';
import { Random } from '../../src/core/random.ts';

const { addDays, dayAt, daysBetween, numberOf, startOfDay, utcStartOf, weekdayOf } = days;
const HOUR = 3_600_000;
const ZONES = Intl.supportedValuesOf('timeZone');

function samples(count) {
  const random = new Random(15);
  return Array.from({ length: count }, () => ({
    zone: ZONES[random.below(ZONES.length)],
    time: Date.UTC(2015, 0, 1 + random.below(85 * 365)) + random.below(24 * HOUR),
    count: random.below(4000) - 2000,
  }));
}

describe('in any zone and year', () => {
  it('a moment lies between the start of its day and that of the next', () => {
    for (const { zone, time } of samples(600)) {
      const day = dayAt(time, zone);
      const [start, next] = [day, addDays(day, 1)].map((one) => startOfDay(one, zone));
      expect(day, zone).toBe(new Date(time).toLocaleDateString('sv', { timeZone: zone }));
      expect([start <= time, time < next], `${zone} ${day}`).toEqual([true, true]);
      expect([dayAt(next - 1, zone), dayAt(next, zone)], zone).toEqual([day, addDays(day, 1)]);
    }
  });

  it('sums of days agree with the calendar', () => {
    for (const { time, count } of samples(2000)) {
      const day = dayAt(time, 'UTC');
      const later = new Date(day);
      later.setUTCDate(later.getUTCDate() + count);
      expect(day).toBe(new Date(time).toISOString().slice(0, 10));
      expect([0, -1].map((ms) => dayAt(Date.parse(day) + ms, 'UTC'))).toEqual([
        day,
        addDays(day, -1),
      ]);
      expect(utcStartOf(day)).toBe(Date.parse(day));
      expect(addDays(day, count)).toBe(later.toISOString().slice(0, 10));
      expect(daysBetween(day, addDays(day, count))).toBe(count);
      expect(weekdayOf(day) % 7).toBe(new Date(day).getUTCDay());
    }
  });
});

it.each([
  ['Europe/Berlin', '2027-03-28', 23],
  ['Europe/Berlin', '2027-10-31', 25],
  ['Australia/Lord_Howe', '2027-10-03', 23.5],
  // Its clocks jump at midnight, so the day begins at 01:00.
  ['America/Havana', '2027-03-14', 23],
  ['Pacific/Apia', '2011-12-30', 0],
])('in %s, %s has %d hours', (zone, day, hours) => {
  expect(startOfDay(addDays(day, 1), zone) - startOfDay(day, zone)).toBe(hours * HOUR);
});

it('numbers a year of days without a gap, each at its own midnight', () => {
  let time = startOfDay('2028-01-01', 'America/Santiago');
  for (let number = 1; number <= 366; number++) {
    const day = dayAt(time, 'America/Santiago');
    expect(numberOf(day, '2028-01-01')).toBe(number);
    time = startOfDay(addDays(day, 1), 'America/Santiago');
  }
  expect(dayAt(time, 'America/Santiago')).toBe('2029-01-01');
});

it('reads dates and zones as people type them', () => {
  for (const typed of [' 2027-01-05 ', '2027-1-5', '2027/01/05', '2027–01–05', '２０２７.１.５'])
    expect(dayOption.parse(typed), typed).toBe('2027-01-05');
  for (const bad of ['2027-02-29', '2027-13-01', '05/01/2027', '27-01-05', 'soon', '2027-01'])
    expect(dayOption.parse(bad), bad).toBeUndefined();
  const time = Date.UTC(2027, 0, 5, 3);
  expect(dayAt(time, zoneOption.parse(' america / New York '))).toBe('2027-01-04');
  expect(zoneOption.parse('Mars/Olympus')).toBeUndefined();
});
