import { meritOf } from '../../../src/core/ranking.js';
import type { Outcome } from '../../../src/core/rules.js';
import type { Fault } from '../checking/check.js';
import { readSentReplay, type SentReplay } from '../checking/sent-replay.js';
import type { Database } from '../database/tables.js';
import { refuse, HttpRefusal, refuseReplay } from '../http-refusal.js';
import type { Services } from '../services.js';
import { findEntry } from '../store/entries.js';
import { findLog, postponeLog } from '../store/logs.js';
import { chooseName, lockPlayer } from '../store/players.js';
import { findRun, noteInTime, type DealtRun, type Run } from '../store/runs.js';
import { admitted, type Asker } from './asker.js';
import { closeOnLog, RETRY_MS } from './close-overdue.js';
import { collectRewards, type Reward } from './collect-reward.js';
import { followHostsName } from './naming.js';
import { finished, isQueued, noSuchRun, queueResult, tooLate } from './run-state.js';
import { prizesEarned, termsOf } from './terms.js';

export interface Submission {
  replay: unknown;
  name?: string | null | undefined;
  assisted?: boolean | null | undefined;
}

export type Result = {
  score: number;
  outcome: Outcome;
  rank: number | null;
  total: number;
  fromLog: true | undefined;
} & Reward;

interface Delivery {
  runId: string;
  asker: Asker;
  sent: SentReplay;
  submission: Submission;
  arrivedAt: number;
}

export async function ownRun(database: Database, id: string, playerId?: number): Promise<DealtRun> {
  const run = playerId && (await findRun(database, { 'runs.id': id, player_id: playerId }));
  if (!run) throw noSuchRun();
  return run;
}

const isLate = (run: Run, { sent, arrivedAt }: Delivery): boolean =>
  arrivedAt > run.expires_at && run.replay_hash !== sent.hash;

/** Throws whatever has been decided against this replay, or this run. */
function checkWelcome(run: Run, delivery: Delivery): void {
  // Whatever is sent now, the answer is what the server made of the log.
  if (run.is_from_log) return;
  if (run.replay_hash !== delivery.sent.hash) {
    if (run.is_finished) throw finished();
    if (isLate(run, delivery)) throw tooLate(run);
  } else if (run.refusal) {
    const { code, reason } = JSON.parse(run.refusal) as Fault;
    throw refuseReplay(code, reason);
  }
}

/** Puts a result in the queue. Of one that has come before, only the name is taken. */
async function store(services: Services, delivery: Delivery): Promise<void> {
  const { database, boards, queue, readName } = services;
  const { runId, asker, sent, submission, arrivedAt } = delivery;
  const name = typeof submission.name === 'string' ? readName(submission.name) : undefined;
  await database.transaction().execute(async (transaction) => {
    const player = admitted(await lockPlayer(transaction, asker.player!.id));
    const run = await ownRun(transaction, runId, player.id);
    checkWelcome(run, delivery);
    if (name !== undefined) await chooseName(transaction, player.id, name);
    if (run.is_finished) return;
    const terms = termsOf(run, boards);
    await queue.checkRoom(transaction, terms.isSlow ? 1 : 0);
    const log = run.version > 0 ? await findLog(transaction, runId) : undefined;
    const isAssisted = !!(submission.assisted || log?.is_assisted);
    await queueResult(transaction, run, terms, {
      sent,
      arrivedAt,
      isAssisted,
      address: asker.address,
      isFromLog: false,
    });
  });
}

/** A replay that came in time stays in time, so a refused name or a full queue loses no result. */
async function keepPlace(database: Database, { runId, sent }: Delivery): Promise<void> {
  await noteInTime(database, runId, sent.hash);
  await postponeLog(database, runId, Date.now() + RETRY_MS);
}

/** The answer for a run that has been ranked, unless its entry has gone since. */
export async function resultOf(
  services: Services,
  run: DealtRun,
  asker: Asker,
): Promise<Result | undefined> {
  const entry = await findEntry(services.database, run.id);
  if (!entry || run.total === null) return undefined;
  const { score, outcome } = entry;
  const prizes = prizesEarned(termsOf(run, services.boards), meritOf(run.rank_by, score));
  const reward = await collectRewards(services, asker, run, prizes);
  const fromLog = !!run.is_from_log || undefined;
  return { score, outcome, rank: run.rank, total: run.total, fromLog, ...reward };
}

/** Stores a run's first result, and waits a while for its rank. The same replay again is not checked again. */
export async function takeResult(
  services: Services,
  { asker, arrivedAt }: Pick<Delivery, 'asker' | 'arrivedAt'>,
  runId: string,
  submission: Submission,
): Promise<Result> {
  const { database, boards, queue, lists } = services;
  let dealt = await ownRun(database, runId, asker.player?.id);
  admitted(asker.player);
  const delivery = { runId, asker, submission, arrivedAt, sent: readSentReplay(submission.replay) };
  if (isLate(dealt, delivery) && !dealt.is_finished && dealt.version > 0) {
    await closeOnLog(services, { run_id: runId, player_id: dealt.player_id });
    dealt = await ownRun(database, runId, dealt.player_id);
  }
  checkWelcome(dealt, delivery);
  await followHostsName(services, asker);
  await store(services, delivery).catch(async (error: unknown) => {
    if (error instanceof HttpRefusal && ['bad-name', 'busy'].includes(error.code))
      await keepPlace(database, delivery);
    throw error;
  });

  const pace = termsOf(dealt, boards).isSlow ? 1 : 0;
  const waited = dealt.total === null ? await queue.waitFor(runId, pace) : undefined;
  lists.clear();
  const run = await ownRun(database, runId, dealt.player_id);
  checkWelcome(run, delivery);
  if (isQueued(run))
    throw refuse('checking', 'The result is stored, and is being checked.', waited?.retrySeconds);
  if (!run.is_finished) throw refuse('unavailable', 'The result could not be ranked just now.', 5);
  const result = await resultOf(services, run, asker);
  if (!result) throw finished();
  return result;
}
