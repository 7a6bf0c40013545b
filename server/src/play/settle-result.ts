// What becomes of a result in the queue.
import type { Checked, Finding, Task } from '../checking/check.js';
import type { Database } from '../database/tables.js';
import { spanOf, type Period } from '../periods.js';
import type { Services } from '../services.js';
import { countActivity } from '../store/activity.js';
import { takeArrival, type Arrival } from '../store/arrivals.js';
import { addEntry, nameEntry, type Entry } from '../store/entries.js';
import { lockPlayer } from '../store/players.js';
import { changeRun, findRun, type DealtRun } from '../store/runs.js';
import { standEntry } from '../store/standings.js';
import { placeOf, retally, type Standing } from '../store/tallies.js';
import { giveReward, type Giver } from './reward.js';
import { termsOf } from './terms.js';

type Judge = Giver & Pick<Services, 'database' | 'lists'>;

/** An arrival is deleted with its run. */
async function runOf(database: Database, { run_id, player_id }: Arrival): Promise<DealtRun> {
  return (await findRun(database, { 'runs.id': run_id, player_id }))!;
}

export async function taskOf(
  { database, boards }: Judge,
  arrival: Arrival,
): Promise<Omit<Task, 'maxMs'>> {
  const run = await runOf(database, arrival);
  const { game, options } = termsOf(run, boards);
  return { replay: arrival.replay, game, options: { ...options, seed: run.seed } };
}

async function enter(
  transaction: Database,
  { day }: DealtRun,
  arrival: Arrival,
  { score, outcome }: Checked,
): Promise<Entry> {
  const { run_id, edition_id, player_id, is_assisted, arrived_at, name, replay } = arrival;
  const facts = { day, score, outcome, is_assisted, finished_at: arrived_at };
  const entry = await addEntry(transaction, { run_id, edition_id, player_id, ...facts }, replay);
  if (name !== null) await nameEntry(transaction, entry, name);
  return entry;
}

/** The rank is the player's, which an earlier run may hold. */
async function rankEntry(
  transaction: Database,
  { board }: DealtRun,
  period: Period,
  entry: Entry,
): Promise<void> {
  const { unbeaten, beaten, better } = await standEntry(transaction, entry);
  const span = spanOf(period, entry.day);
  const isInSpan = (standing: Standing): boolean => standing.span === span;
  const { rank, total } = await placeOf(transaction, [...unbeaten, ...better].find(isInSpan)!);
  const isNewcomer = ![...unbeaten, ...beaten].some(isInSpan);
  await changeRun(transaction, entry.run_id, { rank, total: isNewcomer ? total + 1 : total });
  // Every Start on the board waits for one of these rows, so they are locked last.
  await countActivity(transaction, { board, day: entry.day }, 'finishes');
  await retally(transaction, beaten, better);
}

/** Ranks and rewards a checked result, or opens its run again. Gives the run's id if it did either. */
export async function settleResult(
  judge: Judge,
  { id, player_id }: Pick<Arrival, 'id' | 'player_id'>,
): Promise<string | undefined> {
  const runId = await judge.database.transaction().execute(async (transaction) => {
    const player = await lockPlayer(transaction, player_id);
    const arrival = await takeArrival(transaction, id);
    if (!arrival) return undefined;
    const finding = JSON.parse(arrival.finding!) as Finding;
    if ('code' in finding || player!.is_banned) {
      // A check that broke down says nothing about the replay, which may be sent again.
      const isVerdict = 'code' in finding && finding.code !== 'aborted';
      const refusal = isVerdict ? arrival.finding : null;
      await changeRun(transaction, arrival.run_id, { is_finished: 0, refusal });
      return arrival.run_id;
    }
    const run = await runOf(transaction, arrival);
    const { period, rewardScore = Infinity } = termsOf(run, judge.boards);
    const entry = await enter(transaction, run, arrival, finding);
    const winner = { playerId: player_id, board: run.board, address: arrival.address };
    if (entry.score >= rewardScore) await giveReward(judge, transaction, winner);
    await rankEntry(transaction, run, period, entry);
    return run.id;
  });
  judge.lists.clear();
  return runId;
}
