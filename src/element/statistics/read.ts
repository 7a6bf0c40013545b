// Fetched when statistics are first asked for, exported or imported.
import { addDays, dayAt, startOfDay } from '../../core/days.js';
import { meritOf } from '../../core/ranking.js';
import type { GameTypes } from '../../core/rules.js';
import { now } from '../../core/seed.js';
import { statsOf, type RunResult } from '../../core/stats.js';
import { patiently } from '../../platform/storage/patience.js';
import { readResults, writeResults } from '../../platform/storage/result-list.js';
import type { Home, PlayersRecord } from '../../runtime/home.js';
import type { Statistics } from '../../runtime/registry.js';
import type { Session } from '../../runtime/session.js';
import { daySettings } from '../day-settings.js';
import type { Settings } from '../settings.js';

/** Longer than a player waits for a board, as nothing is held up meanwhile. */
const PATIENCE_MS = 5000;

/** The results of a session's variant, stored or not, the earliest first. */
export async function resultsOf<T extends GameTypes>(session: Session<T>): Promise<RunResult[]> {
  const { address, unstored } = session;
  // Taken first, since a write that ends during the read takes its result off this list.
  const waiting = [...unstored.values()];
  const stored = (address && (await patiently(readResults(address), PATIENCE_MS))) || [];
  const byRun = new Map([...stored, ...waiting].map((result) => [result.runId, result]));
  return [...byRun.values()].sort((one, other) => one.time - other.time);
}

/** Takes in results from elsewhere. Of a run that is known here, what is known stays. */
export async function addResults<T extends GameTypes>(
  session: Session<T>,
  results: RunResult[],
): Promise<void> {
  const { address, unstored } = session;
  const known = new Set((await resultsOf(session)).map(({ runId }) => runId));
  const fresh = results.filter(({ runId }) => !known.has(runId));
  for (const result of fresh) unstored.set(result.runId, result);
  if (!address) return;
  const forget = (): void => fresh.forEach(({ runId }) => unstored.delete(runId));
  await patiently(writeResults(address, fresh).then(forget), PATIENCE_MS);
}

export async function readStatistics<T extends GameTypes>(
  session: Session<T>,
  settings: Settings,
  home: Home | undefined,
): Promise<Statistics> {
  const { rankBy } = session;
  // Sums go by merit, so that more is better in all of them.
  const flip = (figure: number): number => meritOf(rankBy, figure);
  const flipped = (some: RunResult[]): RunResult[] =>
    some.map((one) => ({ ...one, score: flip(one.score) }));
  function inFigures({ stats, results }: PlayersRecord): PlayersRecord {
    const days = stats.days.map((day) => ({ ...day, best: flip(day.best) }));
    return { stats: { ...stats, best: flip(stats.best), days }, results: flipped(results) };
  }

  const results = flipped(await resultsOf(session));
  const best = flip(session.best);
  const { timeZone, firstDay } = settings.read(daySettings);
  if (home) {
    const record = inFigures(await home.recordWith(results, best));
    const { today, nextAt, isLastGame, daily, isWeekly } = home.standing;
    const calendar = daily && { day: daily.day, firstDay, isWeekly };
    return { ...record, rankBy, today, nextDayAt: nextAt, isLastGame, daily: calendar };
  }
  const today = dayAt(now(), timeZone);
  const record = inFigures({ stats: statsOf(results, best, today, timeZone), results });
  const nextDayAt = startOfDay(addDays(today, 1), timeZone);
  return { ...record, rankBy, today, nextDayAt, daily: undefined };
}
