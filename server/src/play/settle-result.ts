// What becomes of a result in the queue.
import { figureOf, meritOf } from '../../../src/core/ranking.js';
import type { RankBy } from '../../../src/core/rules.js';
import type { Checked, Finding, Task } from '../checking/check.js';
import type { Database } from '../database/tables.js';
import { spanOf, type Period } from '../periods.js';
import type { Services } from '../services.js';
import { countActivity } from '../store/activity.js';
import { takeArrival, type Arrival } from '../store/arrivals.js';
import { addEntry, type Entry } from '../store/entries.js';
import { dropMoves, stopWaiting } from '../store/logs.js';
import { lockPlayer } from '../store/players.js';
import { addToRecord } from '../store/records.js';
import { changeRun, findRun, type DealtRun } from '../store/runs.js';
import { isListed, standEntry } from '../store/standings.js';
import { placeOf, retally, totalOf, type Standing } from '../store/tallies.js';
import { tell } from '../webhooks/events.js';
import { giveRewards, type Giver } from './reward.js';
import { prizesEarned, termsOf } from './terms.js';

type Judge = Giver & Pick<Services, 'database' | 'lists'>;

type NewEntry = Entry & { rank_by: RankBy };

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
  return {
    replay: arrival.replay,
    game,
    options: { ...options, seed: run.seed },
    rankBy: run.rank_by,
    isFromLog: !!run.is_from_log,
  };
}

async function enter(
  transaction: Database,
  { board, day, rank_by, started_at }: DealtRun,
  arrival: Arrival,
  checked: Checked,
): Promise<NewEntry> {
  const { run_id, edition_id, player_id, is_assisted, arrived_at, replay } = arrival;
  const { outcome } = checked;
  const durationMs = arrived_at - started_at;
  const score = figureOf(rank_by, { ...checked, won: outcome === 'won', durationMs });
  const facts = { day, score, outcome, is_assisted, finished_at: arrived_at };
  const added = await addEntry(transaction, { run_id, edition_id, player_id, ...facts }, replay);
  const entry = { ...added, rank_by };
  await addToRecord(transaction, board, entry);
  await dropMoves(transaction, run_id);
  return entry;
}

/** The rank is the player's, which an earlier run may hold. */
async function rankEntry(
  transaction: Database,
  { board }: DealtRun,
  period: Period,
  entry: NewEntry,
): Promise<{ rank: number | null; total: number }> {
  const { unbeaten, beaten, better } = await standEntry(transaction, entry);
  const span = spanOf(period, entry.day);
  const isInSpan = (standing: Standing): boolean => standing.span === span;
  const { rank, total } = isListed(entry)
    ? await placeOf(transaction, [...unbeaten, ...better].find(isInSpan)!)
    : { rank: null, total: await totalOf(transaction, { edition_id: entry.edition_id, span }) };
  const isNewcomer = better.some(isInSpan) && !beaten.some(isInSpan);
  const place = { rank, total: isNewcomer ? total + 1 : total };
  await changeRun(transaction, entry.run_id, place);
  // Every Start on the board waits for one of these rows, so they are locked last.
  await countActivity(transaction, { board, day: entry.day }, 'finishes');
  await retally(transaction, beaten, better);
  return place;
}

async function reopen(transaction: Database, run: DealtRun, finding: Finding): Promise<void> {
  const fault = 'code' in finding ? finding : undefined;
  // A check that broke down says nothing about the replay, which may be sent again.
  const isBroken = fault?.code === 'aborted';
  const refusal = fault && !isBroken ? JSON.stringify(fault) : null;
  await changeRun(transaction, run.id, { is_finished: 0, is_from_log: 0, refusal });
  if (run.is_from_log && !isBroken) await stopWaiting(transaction, run.id);
}

/** Ranks and rewards a checked result, or opens its run again. Gives the run's id if it did either. */
export async function settleResult(
  judge: Judge,
  { id, player_id }: Pick<Arrival, 'id' | 'player_id'>,
): Promise<string | undefined> {
  const runId = await judge.database.transaction().execute(async (transaction) => {
    const player = (await lockPlayer(transaction, player_id))!;
    const arrival = await takeArrival(transaction, id);
    if (!arrival) return undefined;
    const run = await runOf(transaction, arrival);
    const finding = JSON.parse(arrival.finding!) as Finding;
    if ('code' in finding || player.is_banned) {
      await reopen(transaction, run, finding);
      return run.id;
    }
    const { board, day, entrant } = run;
    const terms = termsOf(run, judge.boards);
    const entry = await enter(transaction, run, arrival, finding);
    const { score, outcome } = entry;
    const winner = { player, board, entrant, address: arrival.address };
    await giveRewards(judge, transaction, winner, prizesEarned(terms, meritOf(run.rank_by, score)));
    await tell(judge, transaction, 'result.ranked', {
      board,
      player: player.id,
      reader: player.reader,
      name: player.name,
      runId: run.id,
      day,
      score,
      outcome,
      assisted: !!entry.is_assisted,
      ...(await rankEntry(transaction, run, terms.period, entry)),
    });
    return run.id;
  });
  judge.lists.clear();
  return runId;
}
