import { setImmediate } from 'node:timers/promises';
import type { Logger } from 'pino';
import type { Database } from './database/tables.js';
import { reviewIdlePlayers } from './store/players.js';
import { dropCounters } from './store/rate-counters.js';
import { dropOldEntries } from './store/removal.js';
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
export function keepHouse(database: Database, keepDays: number, log: Logger): () => Promise<void> {
  const chores: (() => Promise<number> | number)[] = [
    () => dropCounters(database, ROWS_A_STEP),
    () => dropRuns(database, Date.now() - RUN_KEPT_MS, ROWS_A_STEP),
    () => (keepDays < Infinity ? dropOldEntries(database, Date.now() - keepDays * DAY_MS) : 0),
    () => reviewIdlePlayers(database, ROWS_A_STEP),
  ];
  let isStopped = false;

  async function sweep(): Promise<void> {
    try {
      // SQLite answers without leaving the event loop, so requests must be let in between steps.
      for (const chore of chores) while (!isStopped && (await chore()) > 0) await setImmediate();
    } catch (error) {
      log.warn({ err: error }, 'Old data could not be deleted, which will be tried again.');
    }
  }

  let sweeping = sweep();
  const timer = setInterval(() => (sweeping = sweeping.then(sweep)), EVERY_MS);
  return () => {
    isStopped = true;
    clearInterval(timer);
    return sweeping;
  };
}
