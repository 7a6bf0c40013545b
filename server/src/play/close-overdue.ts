// A timed run whose result never came is handed in by the server, with the moves that did.
import { REPLAY_VERSION } from '../../../src/core/game.js';
import { hash } from '../hash.js';
import type { Services } from '../services.js';
import { findLog, overdueLogs, postponeLog, readMoves } from '../store/logs.js';
import { lockPlayer } from '../store/players.js';
import { findRun } from '../store/runs.js';
import { MINUTE_MS } from '../time.js';
import { queueResult } from './run-state.js';
import { termsOf } from './terms.js';

/** How long a log waits after its check broke down, or for a result that has to be sent again. */
export const RETRY_MS = 10 * MINUTE_MS;

/** Few enough that no list waits long for SQLite. */
const RUNS_A_STEP = 5;

type Closer = Pick<Services, 'database' | 'boards'>;

/** For a run past its deadline. It does nothing if that has a result, or no log to be ranked on. */
export function closeOnLog(
  { database, boards }: Closer,
  { run_id, player_id }: { run_id: string; player_id: number },
): Promise<void> {
  return database.transaction().execute(async (transaction) => {
    await lockPlayer(transaction, player_id);
    const run = await findRun(transaction, { 'runs.id': run_id, player_id });
    const log = await findLog(transaction, run_id);
    if (!run || run.is_finished || !log?.due_at) return;
    const terms = termsOf(run, boards);
    const text = JSON.stringify({
      version: REPLAY_VERSION,
      game: terms.game,
      rulesVersion: terms.rulesVersion,
      options: { ...terms.options, seed: run.seed },
      moves: await readMoves(transaction, log),
      ended: true,
    });
    await queueResult(transaction, run, terms, {
      sent: { text, hash: hash(`log ${run_id}`) },
      arrivedAt: run.expires_at,
      address: log.address,
      isAssisted: !!log.is_assisted,
      isFromLog: true,
    });
    await postponeLog(transaction, run_id, Date.now() + RETRY_MS);
  });
}

/** Closes some runs that are due, and gives whether there were any. */
export async function closeOverdueRuns(closer: Closer): Promise<boolean> {
  const overdue = await overdueLogs(closer.database, RUNS_A_STEP);
  for (const log of overdue) await closeOnLog(closer, log);
  return overdue.length > 0;
}
