import type { Outcome } from '../../../src/core/rules.js';
import type { Board } from '../board.js';
import { readSentReplay, type SentReplay } from '../checking/sent-replay.js';
import type { Checked } from '../checking/worker.js';
import type { Database } from '../database/tables.js';
import { spanOf } from '../periods.js';
import { refuse } from '../refused.js';
import { boardNamed, type Services } from '../services.js';
import { countActivity } from '../store/activity.js';
import { claimCode } from '../store/codes.js';
import { addEntry, findEntry, nameEntry, type Entry } from '../store/entries.js';
import { lockPlayer } from '../store/players.js';
import { findRun, finishRun, noteArrival, type DealtRun, type Run } from '../store/runs.js';
import { standEntry } from '../store/standings.js';
import { placeOf, retally, type Standing } from '../store/tallies.js';
import { HOUR_MS, iso } from '../time.js';
import { admitted, type Asker } from './asker.js';

export interface Submission {
  replay: unknown;
  name?: string | null | undefined;
  assisted?: boolean | null | undefined;
}

interface Reward {
  reward?: string;
  noRewardLeft?: true;
}

export type Result = { score: number; outcome: Outcome; rank: number; total: number } & Reward;

/** Only so near its deadline is a replay's arrival worth a write of its own. */
const NEAR_DEADLINE_MS = HOUR_MS;

async function ownRun(database: Database, id: string, playerId?: number): Promise<DealtRun> {
  const run = playerId && (await findRun(database, { 'runs.id': id, player_id: playerId }));
  if (!run) throw refuse('not-found', 'This player has no such run.');
  return run;
}

const finished = (): Error => refuse('finished', 'This run has its result already.');

/** A replay that came in time stays in time, so a refused name or a full queue loses no result. */
async function checkInTime(database: Database, run: Run, sent: SentReplay): Promise<void> {
  if (run.replay_hash === sent.hash) return;
  const leftMs = run.expires_at - Date.now();
  if (leftMs < 0) throw refuse('too-late', `The result had to arrive by ${iso(run.expires_at)}.`);
  if (leftMs < NEAR_DEADLINE_MS) await noteArrival(database, run.id, sent.hash);
}

async function rewardFor(transaction: Database, board: Board, entry: Entry): Promise<Reward> {
  if (!board.reward || entry.score < board.reward.score) return {};
  const reward = await claimCode(transaction, board.name, entry.player_id);
  return reward === undefined ? { noRewardLeft: true } : { reward };
}

function enter(
  transaction: Database,
  run: Run,
  checked: Checked,
  assisted: boolean,
): Promise<Entry> {
  const { id, edition_id, player_id, day } = run;
  const { score, outcome, replay } = checked;
  const facts = { score, outcome, is_assisted: assisted ? 1 : 0, finished_at: Date.now() } as const;
  return addEntry(transaction, { run_id: id, edition_id, player_id, day, ...facts }, replay);
}

/** Ranks a new entry and finishes its run. The rank is the player's, which an earlier run may hold. */
async function rankEntry(
  transaction: Database,
  board: Board,
  entry: Entry,
  sent: SentReplay,
): Promise<Pick<Result, 'rank' | 'total'>> {
  const { unbeaten, beaten, better } = await standEntry(transaction, entry);
  const span = spanOf(board.periods[0], entry.day);
  const isInSpan = (standing: Standing): boolean => standing.span === span;
  const { rank, total } = await placeOf(transaction, [...unbeaten, ...better].find(isInSpan)!);
  const isNewcomer = ![...unbeaten, ...beaten].some(isInSpan);
  const place = { rank, total: isNewcomer ? total + 1 : total };
  await finishRun(transaction, entry.run_id, { replay_hash: sent.hash, ...place });
  // All of a board's results wait for these rows, so they are locked last.
  await countActivity(transaction, { board: board.name, day: entry.day }, 'finishes');
  await retally(transaction, beaten, better);
  return place;
}

/** Checks and stores a run's first result. The same replay again gets the same answer. */
export async function takeResult(
  services: Services,
  asker: Asker,
  runId: string,
  submission: Submission,
): Promise<Result> {
  const { database, readName } = services;
  const dealt = await ownRun(database, runId, asker.player?.id);
  admitted(asker.player);
  const board = boardNamed(services, dealt.board);
  const sent = readSentReplay(submission.replay);
  if (!dealt.is_finished) await checkInTime(database, dealt, sent);
  else if (dealt.replay_hash !== sent.hash) throw finished();
  const name = typeof submission.name === 'string' ? readName(submission.name) : undefined;
  const options = { ...(JSON.parse(dealt.options) as object), seed: dealt.seed };
  const checked = dealt.is_finished
    ? undefined
    : await board.checker.check({ replay: sent.text, game: dealt.game, options });

  return database.transaction().execute(async (transaction) => {
    const player = admitted(await lockPlayer(transaction, dealt.player_id));
    // Another request may have finished it during the check.
    const run = await ownRun(transaction, runId, player.id);
    if (run.is_finished && run.replay_hash !== sent.hash) throw finished();
    const entry = run.is_finished
      ? await findEntry(transaction, runId)
      : await enter(transaction, run, checked!, !!submission.assisted);
    if (!entry) throw finished();
    if (name !== undefined) await nameEntry(transaction, entry, name);
    const reward = await rewardFor(transaction, board, entry);
    const place = run.is_finished
      ? { rank: run.rank!, total: run.total! }
      : await rankEntry(transaction, board, entry, sent);
    return { score: entry.score, outcome: entry.outcome, ...place, ...reward };
  });
}
