import { Chore } from './chore.js';
import type { Database } from './database/tables.js';
import { dropOldAnswers } from './store/answers.js';
import { dropOldDeliveries } from './store/deliveries.js';
import { dropMatches } from './store/matches.js';
import { reviewIdlePlayers } from './store/players.js';
import { dropCounters } from './store/rate-counters.js';
import { dropOldEntries, resumeSweep } from './store/removal.js';
import { dropRuns } from './store/runs.js';
import { DAY_MS, MINUTE_MS } from './time.js';

const EVERY_MS = 10 * MINUTE_MS;
const ROWS_A_STEP = 100;

/** For this long after it has expired, a run still answers a result that is sent again. */
const RUN_KEPT_MS = 7 * DAY_MS;

/** For this long a webhook's message can be looked at, and sent again. */
const DELIVERY_KEPT_DAYS = 7;

/** For this long after its end, a match can be looked at and played again. */
const MATCH_KEPT_DAYS = 30;

/**
 * Deletes what is no longer needed, now and then every few minutes. Any number of processes may do
 * so at once. Gives the way to stop it.
 */
export function keepHouse(
  database: Database,
  keepDays: number,
  failed: (error: unknown) => void,
): () => Promise<void> {
  /** When this round began. All its steps go by one time, as the last builds on the others. */
  let now = 0;
  const daysAgo = (days: number): number => now - days * DAY_MS;
  const steps: (() => Promise<number | boolean> | number)[] = [
    () => resumeSweep(database),
    () => dropCounters(database, ROWS_A_STEP),
    () => dropRuns(database, now - RUN_KEPT_MS, ROWS_A_STEP),
    () => (keepDays < Infinity ? dropOldEntries(database, daysAgo(keepDays)) : 0),
    () => (keepDays < Infinity ? dropOldAnswers(database, daysAgo(keepDays)) : 0),
    () => dropOldDeliveries(database, daysAgo(Math.min(keepDays, DELIVERY_KEPT_DAYS)), ROWS_A_STEP),
    () => dropMatches(database, daysAgo(Math.min(keepDays, MATCH_KEPT_DAYS)), ROWS_A_STEP),
    () => reviewIdlePlayers(database, now, ROWS_A_STEP),
  ];
  let next = 0;
  const chore = new Chore(async () => {
    if (next === 0) now = Date.now();
    if (await steps[next]()) return true;
    next = (next + 1) % steps.length;
    return next > 0;
  }, failed);

  chore.ask();
  const timer = setInterval(chore.ask, EVERY_MS);
  return () => {
    clearInterval(timer);
    return chore.stop();
  };
}
