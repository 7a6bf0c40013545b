import { Chore } from './chore.js';
import type { Database } from './database/tables.js';
import { reviewIdlePlayers } from './store/players.js';
import { dropCounters } from './store/rate-counters.js';
import { dropOldEntries, resumeSweep } from './store/removal.js';
import { dropRuns } from './store/runs.js';
import { DAY_MS, MINUTE_MS } from './time.js';

const EVERY_MS = 10 * MINUTE_MS;
const ROWS_A_STEP = 100;

/** For this long after it has expired, a run still answers a result that is sent again. */
const RUN_KEPT_MS = 7 * DAY_MS;

/**
 * Deletes what is no longer needed, now and then every few minutes. Any number of processes may do
 * so at once. Gives the way to stop it.
 */
export function keepHouse(
  database: Database,
  keepDays: number,
  failed: (error: unknown) => void,
): () => Promise<void> {
  const steps: (() => Promise<number | boolean> | number)[] = [
    () => resumeSweep(database),
    () => dropCounters(database, ROWS_A_STEP),
    () => dropRuns(database, Date.now() - RUN_KEPT_MS, ROWS_A_STEP),
    () => (keepDays < Infinity ? dropOldEntries(database, Date.now() - keepDays * DAY_MS) : 0),
    () => reviewIdlePlayers(database, ROWS_A_STEP),
  ];
  let next = 0;
  const chore = new Chore(async () => {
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
