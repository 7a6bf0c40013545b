import { addDays, dayAt, isDay, type Day, type Zone } from './days.js';
import { isCount, isRecord } from './values.js';

/** What is kept of a run that has been won or has ended. A run has one, however often it ends. */
export interface RunResult {
  runId: string;
  /** When the run began, in milliseconds since 1970. */
  time: number;
  /** The day that it counts for. Without one, that follows from `time`. */
  day?: Day;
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
  const ranked = one.ranked || other.ranked;
  const counted = [one, other].filter((part) => part.ranked === ranked);
  return {
    day: one.day,
    played: one.played + other.played,
    won: counted.reduce((sum, { won }) => sum + won, 0),
    best: Math.max(...counted.map(({ best }) => best)),
    ranked,
  };
}

function byDay(results: RunResult[], zone: Zone): DayStats[] {
  const days = new Map<Day, DayStats>();
  for (const { time, day = dayAt(time, zone), score, won, ranked } of results) {
    const added = { day, played: 1, won: Number(won), best: score, ranked };
    days.set(day, days.has(day) ? joined(days.get(day)!, added) : added);
  }
  return [...days.values()].sort((one, other) => (one.day < other.day ? -1 : 1));
}

/** Sums results up. Streaks are worked out anew each time, so no wrong clock can end one for good. */
export function statsOf(results: RunResult[], best: number, today: Day, zone: Zone): Stats {
  const days = byDay(results, zone);
  const streaks = new Map<Day, number>();
  for (const { day, ranked } of days)
    if (ranked) streaks.set(day, (streaks.get(addDays(day, -1)) ?? 0) + 1);
  // After a flight to the west, a player may have played tomorrow already.
  const alive = [1, 0, -1].map((offset) => streaks.get(addDays(today, offset)) ?? 0);
  return {
    played: results.length,
    won: results.filter(({ won }) => won).length,
    best: results.reduce((most, { score, ranked }) => Math.max(most, ranked ? score : 0), best),
    streak: Math.max(...alive),
    longestStreak: Math.max(0, ...streaks.values()),
    days,
  };
}
