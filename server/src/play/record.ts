// A player's statistics on a board, as a game's `stats()` gives them.
import { meritOf } from '../../../src/core/ranking.js';
import { withResults, type RunResult, type Stats } from '../../../src/core/stats.js';
import type { Board } from '../board.js';
import type { Database } from '../database/tables.js';
import { firstDayOf } from '../periods.js';
import { latestEntries } from '../store/entries.js';
import { readRecord, type DayRecord } from '../store/records.js';

/** Results that sum up to a day's record, with merits for scores. One in another measure has none. */
function resultsOf(
  { every, rankBy }: Board,
  { day, played, won, best, rank_by }: DayRecord,
): RunResult[] {
  const shared = { runId: '', time: 0, day: firstDayOf(every, day), ranked: true };
  const score = rank_by === rankBy ? best : 0;
  return Array.from({ length: played }, (_, index) => ({ ...shared, score, won: index < won }));
}

export async function statsOn(
  database: Database,
  board: Board,
  playerId: number | undefined,
): Promise<Stats> {
  const { name, editionId, rankBy, every, timeZone } = board;
  const record = playerId ? await readRecord(database, playerId, name) : [];
  const results = record.flatMap((day) => resultsOf(board, day));
  const { today } = board.calendar(Date.now());
  const blank = { played: 0, won: 0, best: 0, days: [] };
  const stats = withResults(blank, results, today, timeZone, every === 'week' ? 7 : 1);
  const underTheseRules = record.filter(({ edition_id }) => edition_id === editionId);
  const best = underTheseRules.reduce((most, day) => Math.max(most, day.best), 0);
  const days = stats.days.map((day) => ({ ...day, best: meritOf(rankBy, day.best) }));
  return { ...stats, best: meritOf(rankBy, best), days };
}

/** The latest results that are still kept, the earliest first. Their time is when they came. */
export async function recentResults(
  database: Database,
  board: Board,
  playerId: number | undefined,
  most: number,
): Promise<Required<RunResult>[]> {
  const entries = playerId ? await latestEntries(database, playerId, board.name, most) : [];
  return entries.toReversed().map(({ run_id, finished_at, day, outcome, ...entry }) => {
    const score = entry.rank_by === board.rankBy ? entry.score : 0;
    return { runId: run_id, time: finished_at, day, score, won: outcome === 'won', ranked: true };
  });
}
