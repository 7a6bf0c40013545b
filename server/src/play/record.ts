// A player's statistics on a board, as a game's `stats()` gives them.
import { addDays, daysBetween, type Day } from '../../../src/core/days.js';
import { statsOf, type RunResult, type Stats } from '../../../src/core/stats.js';
import type { Board } from '../board.js';
import type { Database } from '../database/tables.js';
import { latestEntries } from '../store/entries.js';
import { readRecord, type DayRecord } from '../store/records.js';

/** Results that sum up to a day's record. */
function resultsOf({ day, played, won, best }: DayRecord): RunResult[] {
  return Array.from({ length: played }, (_, index) => {
    return { runId: '', time: 0, day, score: best, won: index < won, ranked: true };
  });
}

/** Weeks in a row become days in a row, around the Monday of this week. */
function weeksAsDays(results: RunResult[], monday: Day): RunResult[] {
  const weeks = new Set(results.map(({ day }) => Math.floor(daysBetween(monday, day!) / 7)));
  return [...weeks].map((week) => ({ ...results[0], day: addDays(monday, week) }));
}

export async function statsOn(
  database: Database,
  board: Board,
  playerId: number | undefined,
): Promise<Stats> {
  const record = playerId ? await readRecord(database, playerId, board.name) : [];
  const results = record.flatMap(resultsOf);
  const { today } = board.calendar(Date.now());
  const stats = statsOf(results, 0, today, board.timeZone);
  const { streak, longestStreak } =
    board.every === 'week' ? statsOf(weeksAsDays(results, today), 0, today, board.timeZone) : stats;
  const underTheseRules = record.filter(({ edition_id }) => edition_id === board.editionId);
  const best = underTheseRules.reduce((most, day) => Math.max(most, day.best), 0);
  return { ...stats, best, streak, longestStreak };
}

/** The latest results that are still kept, the earliest first. Their time is when they came. */
export async function recentResults(
  database: Database,
  board: Board,
  playerId: number | undefined,
  most: number,
): Promise<Required<RunResult>[]> {
  const entries = playerId ? await latestEntries(database, playerId, board.name, most) : [];
  return entries.toReversed().map(({ run_id, finished_at, day, score, outcome }) => {
    return { runId: run_id, time: finished_at, day, score, won: outcome === 'won', ranked: true };
  });
}
