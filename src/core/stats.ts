import { addDays, dayAt, isDay, type Day, type Zone } from './days.js';
import { isCount, isRecord } from './values.js';

/** What is kept of a run that has been won or has ended. A run has one, however often it ends. */
export interface RunResult {
  runId: string;
  /** When the run began, in milliseconds since 1970. */
  time: number;
  /** The day that it counts for. Without one, that follows from `time`. */
  day?: Day;
  /** Under `rankBy`, its time or its moves, or 0 if it was not won. */
  score: number;
  won: boolean;
  ranked: boolean;
}

export interface DayStats {
  /** The date, such as `2027-01-31`. */
  day: string;
  played: number;
  won: number;
  best: number;
  /** One of its runs was ranked, so that it counts toward a streak. */
  ranked: boolean;
}

export interface Stats {
  /** The runs that were won or have ended. */
  played: number;
  won: number;
  best: number;
  /** Days in a row with a finished ranked run. It lives until a whole day is missed. */
  streak: number;
  longestStreak: number;
  /** Each day with a finished run, the earliest first. */
  days: DayStats[];
}

/** The last moment of the year 9999. */
const LATEST_TIME = 253_402_214_399_999;

/** A clean copy of an untrusted result, or `undefined` if it is none. */
export function readResult(value: unknown): RunResult | undefined {
  if (!isRecord(value)) return undefined;
  const { runId, time, day, score, won, ranked } = value;
  const isSound =
    typeof runId === 'string' &&
    isCount(time) &&
    time <= LATEST_TIME &&
    (day === undefined || isDay(day)) &&
    typeof score === 'number' &&
    typeof won === 'boolean' &&
    typeof ranked === 'boolean';
  return isSound ? { runId, time, ...(day && { day }), score, won, ranked } : undefined;
}

/** A day with a ranked run has the score and the wins of its ranked runs, whatever was played after it. */
function joined(one: DayStats, other: DayStats): DayStats {
  const counted = [one, other].filter(({ ranked }) => ranked === (one.ranked || other.ranked));
  return {
    day: one.day,
    played: one.played + other.played,
    won: counted.reduce((sum, { won }) => sum + won, 0),
    best: Math.max(...counted.map(({ best }) => best)),
    ranked: counted[0].ranked,
  };
}

/**
 * Adds results to a record. `today` is the earliest day that can still be played for, and `step`
 * the days from one game to the next. Streaks are worked out anew each time, so no wrong clock can
 * end one for good.
 */
export function withResults(
  before: Omit<Stats, 'streak' | 'longestStreak'>,
  results: RunResult[],
  today: Day,
  zone: Zone,
  step = 1,
): Stats {
  const byDay = new Map(before.days.map((one) => [one.day, one]));
  for (const { time, day = dayAt(time, zone), score, won, ranked } of results) {
    const added = { day, played: 1, won: Number(won), best: score, ranked };
    byDay.set(day, byDay.has(day) ? joined(byDay.get(day)!, added) : added);
  }
  const days = [...byDay.values()].sort((one, other) => (one.day < other.day ? -1 : 1));
  const streaks = new Map<Day, number>();
  for (const { day, ranked } of days)
    if (ranked) streaks.set(day, (streaks.get(addDays(day, -step)) ?? 0) + 1);
  // After a flight to the west, a player may have played tomorrow already.
  const alive = [step, 0, -step].map((offset) => streaks.get(addDays(today, offset)) ?? 0);
  return {
    played: before.played + results.length,
    won: before.won + results.filter(({ won }) => won).length,
    best: results.reduce((most, one) => Math.max(most, one.ranked ? one.score : 0), before.best),
    streak: Math.max(...alive),
    longestStreak: Math.max(0, ...streaks.values()),
    days,
  };
}

/** Sums results up. */
export const statsOf = (results: RunResult[], best: number, today: Day, zone: Zone): Stats =>
  withResults({ played: 0, won: 0, best, days: [] }, results, today, zone);
