import type { Outcome } from '../../../src/core/rules.js';
import type { Fault } from '../checking/check.js';
import { readSentReplay, type SentReplay } from '../checking/sent-replay.js';
import type { Database } from '../database/tables.js';
import { refuse, Refused, refuseReplay } from '../refused.js';
import type { Services } from '../services.js';
import { addArrival, nameArrival } from '../store/arrivals.js';
import { findEntry, nameEntry } from '../store/entries.js';
import { lockPlayer } from '../store/players.js';
import { changeRun, findRun, noteInTime, type DealtRun, type Run } from '../store/runs.js';
import { iso } from '../time.js';
import { admitted, type Asker } from './asker.js';
import { collectReward } from './collect-reward.js';
import type { Reward } from './reward.js';
import { rulesName, termsOf } from './terms.js';

export interface Submission {
  replay: unknown;
  name?: string | null | undefined;
  assisted?: boolean | null | undefined;
}

export type Result = { score: number; outcome: Outcome; rank: number; total: number } & Reward;

interface Delivery {
  runId: string;
  asker: Asker;
  sent: SentReplay;
  submission: Submission;
  arrivedAt: number;
}

async function ownRun(database: Database, id: string, playerId?: number): Promise<DealtRun> {
  const run = playerId && (await findRun(database, { 'runs.id': id, player_id: playerId }));
  if (!run) throw refuse('not-found', 'This player has no such run.');
  return run;
}

const finished = (): Error => refuse('finished', 'This run has its result already.');

const isQueued = (run: Run): boolean => !!run.is_finished && run.rank === null;

/** Throws whatever has been decided against this replay, or this run. */
function checkWelcome(run: Run, { sent, arrivedAt }: Delivery): void {
  if (run.replay_hash !== sent.hash) {
    if (run.is_finished) throw finished();
    if (arrivedAt > run.expires_at)
      throw refuse('too-late', `The result had to arrive by ${iso(run.expires_at)}.`);
  } else if (run.refusal) {
    const { code, reason } = JSON.parse(run.refusal) as Fault;
    throw refuseReplay(code, reason);
  }
}

async function rename(transaction: Database, run: Run, name: string | null): Promise<void> {
  const entry = await findEntry(transaction, run.id);
  await (entry ? nameEntry(transaction, entry, name) : nameArrival(transaction, run.id, name));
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
    if (run.is_finished) return name === undefined ? undefined : rename(transaction, run, name);
    const terms = termsOf(run, boards);
    const is_slow = terms.isSlow ? 1 : 0;
    await queue.checkRoom(transaction, is_slow);
    await changeRun(transaction, runId, { is_finished: 1, replay_hash: sent.hash, refusal: null });
    await addArrival(transaction, {
      run_id: runId,
      edition_id: run.edition_id,
      player_id: player.id,
      rules: rulesName(terms),
      is_slow,
      arrived_at: arrivedAt,
      address: asker.address,
      name: name ?? null,
      is_assisted: submission.assisted ? 1 : 0,
      replay: sent.text,
    });
  });
}

async function resultOf(services: Services, run: DealtRun, { address }: Asker): Promise<Result> {
  const entry = await findEntry(services.database, run.id);
  if (!entry) throw finished();
  const { rewardScore = Infinity } = termsOf(run, services.boards);
  const winner = { playerId: run.player_id, board: run.board, address };
  const reward = entry.score >= rewardScore && (await collectReward(services, winner));
  const { score, outcome } = entry;
  return { score, outcome, rank: run.rank!, total: run.total!, ...reward };
}

/** Stores a run's first result, and waits a while for its rank. The same replay again is not checked again. */
export async function takeResult(
  services: Services,
  { asker, arrivedAt }: Pick<Delivery, 'asker' | 'arrivedAt'>,
  runId: string,
  submission: Submission,
): Promise<Result> {
  const { database, boards, queue, lists } = services;
  const dealt = await ownRun(database, runId, asker.player?.id);
  admitted(asker.player);
  const delivery = { runId, asker, submission, arrivedAt, sent: readSentReplay(submission.replay) };
  checkWelcome(dealt, delivery);
  await store(services, delivery).catch(async (error: unknown) => {
    // A replay that came in time stays in time, so a refused name or a full queue loses no result.
    if (error instanceof Refused && ['bad-name', 'busy'].includes(error.code))
      await noteInTime(database, runId, delivery.sent.hash);
    throw error;
  });

  const pace = termsOf(dealt, boards).isSlow ? 1 : 0;
  const waited = dealt.rank === null ? await queue.waitFor(runId, pace) : undefined;
  lists.clear();
  const run = await ownRun(database, runId, dealt.player_id);
  checkWelcome(run, delivery);
  if (isQueued(run))
    throw refuse('checking', 'The result is stored, and is being checked.', waited?.retrySeconds);
  if (!run.is_finished) throw refuse('unavailable', 'The result could not be ranked just now.', 5);
  return resultOf(services, run, asker);
}
