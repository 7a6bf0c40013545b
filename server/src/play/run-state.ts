// What results, moves and the deadline share of a run's way from open to ranked.
import type { SentReplay } from '../checking/sent-replay.js';
import type { Database } from '../database/tables.js';
import { refuse } from '../http-refusal.js';
import { addArrival } from '../store/arrivals.js';
import { changeRun, type Run } from '../store/runs.js';
import { iso } from '../time.js';
import { rulesName, type Terms } from './terms.js';

export const noSuchRun = (): Error => refuse('not-found', 'This player has no such run.');

export const finished = (): Error => refuse('finished', 'This run has its result already.');

export const tooLate = ({ expires_at }: Pick<Run, 'expires_at'>): Error =>
  refuse('too-late', `This had to arrive by ${iso(expires_at)}.`);

/** An erased run is finished too, but has no replay. */
export const isQueued = (run: Run): boolean =>
  !!run.is_finished && run.total === null && run.replay_hash !== null;

export interface Handover {
  sent: SentReplay;
  arrivedAt: number;
  address: string | null;
  isAssisted: boolean;
  isFromLog: boolean;
}

/** Finishes a locked player's open run, and puts its result in the queue. */
export async function queueResult(
  transaction: Database,
  run: Run,
  terms: Terms,
  { sent, arrivedAt, address, isAssisted, isFromLog }: Handover,
): Promise<void> {
  await changeRun(transaction, run.id, {
    is_finished: 1,
    is_from_log: isFromLog ? 1 : 0,
    replay_hash: sent.hash,
    refusal: null,
  });
  await addArrival(transaction, {
    run_id: run.id,
    edition_id: run.edition_id,
    player_id: run.player_id,
    rules: rulesName(terms),
    is_slow: terms.isSlow ? 1 : 0,
    arrived_at: arrivedAt,
    address,
    is_assisted: isAssisted ? 1 : 0,
    replay: sent.text,
  });
}
