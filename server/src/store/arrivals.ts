// The queue of results that have arrived, and are not yet ranked or refused.
import type { Insertable, Selectable } from 'kysely';
import type { Finding } from '../checking/check.js';
import type { Database, Flag, Tables } from '../database/tables.js';
import { MINUTE_MS } from '../time.js';
import { batches } from './batches.js';
import { liveProcesses } from './processes.js';

export type Arrival = Selectable<Tables['arrivals']>;

/** So long a result waits for a process that has its rules. Then any gives the reason why not. */
const RULES_AWAITED_MS = 10 * MINUTE_MS;

export async function addArrival(
  transaction: Database,
  arrival: Insertable<Tables['arrivals']>,
): Promise<void> {
  await transaction.insertInto('arrivals').values(arrival).execute();
}

export function findArrival(database: Database, runId: string): Promise<Arrival | undefined> {
  return database.selectFrom('arrivals').selectAll().where('run_id', '=', runId).executeTakeFirst();
}

/** The unchecked results of a pace: all of them, or those that came before a run's. */
export async function countUnchecked(
  database: Database,
  pace: Flag,
  beforeRun?: string,
): Promise<number> {
  const own = database.selectFrom('arrivals').select('id');
  const { count } = await database
    .selectFrom('arrivals')
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .where('is_slow', '=', pace)
    .where('finding', 'is', null)
    .$if(!!beforeRun, (query) => query.where('id', '<', own.where('run_id', '=', beforeRun!)))
    .executeTakeFirstOrThrow();
  return count;
}

export interface Claimant {
  processId: string;
  pace: Flag;
  rules: string[];
  /** What it is checking now. Any other claim of its own was broken off. */
  inHand: number[];
  most: number;
}

/** Takes the oldest results that no running process is checking. */
export async function claimArrivals(
  database: Database,
  { processId, pace, rules, inHand, most }: Claimant,
): Promise<Arrival[]> {
  const free = database
    .selectFrom('arrivals')
    .select(['id', 'checker'])
    .where('is_slow', '=', pace)
    .where('finding', 'is', null)
    .$if(inHand.length > 0, (query) => query.where('id', 'not in', inHand))
    .where((row) =>
      row('checker', 'is', null)
        .or('checker', '=', processId)
        .or('checker', 'not in', liveProcesses(database).select('id')),
    )
    .where((row) => row('rules', 'in', rules).or('arrived_at', '<', Date.now() - RULES_AWAITED_MS))
    .orderBy('id')
    .limit(most);
  for (;;) {
    const found = await free.execute();
    if (found.length === 0) return [];
    const claimed = await database
      .updateTable('arrivals')
      .set({ checker: processId })
      // Another process may have been quicker.
      .where((row) =>
        row.or(
          found.map(({ id, checker }) =>
            row('id', '=', id).and('checker', checker === null ? 'is' : '=', checker),
          ),
        ),
      )
      .where('finding', 'is', null)
      .returningAll()
      .execute();
    if (claimed.length > 0) return claimed;
  }
}

/** The replay that was sent makes way for what was played of it. */
export async function noteFinding(database: Database, id: number, finding: Finding): Promise<void> {
  const { replay, ...rest } = { replay: '', ...finding };
  await database
    .updateTable('arrivals')
    .set({ finding: JSON.stringify(rest), replay })
    .where('id', '=', id)
    .where('finding', 'is', null)
    .execute();
}

/** Of each edition's results, the one that came first, if it has been checked. */
export function nextInTurn(database: Database): Promise<Pick<Arrival, 'id' | 'player_id'>[]> {
  const firsts = database
    .selectFrom('arrivals')
    .select(({ fn }) => fn.min('id').as('id'))
    .groupBy('edition_id');
  return database
    .selectFrom('arrivals')
    .select(['id', 'player_id'])
    .where('id', 'in', firsts)
    .where('finding', 'is not', null)
    .orderBy('id')
    .execute();
}

/** `undefined` if another process has taken it, or its player has erased it. */
export function takeArrival(transaction: Database, id: number): Promise<Arrival | undefined> {
  return transaction.deleteFrom('arrivals').where('id', '=', id).returningAll().executeTakeFirst();
}

export async function stillQueued(database: Database, runIds: string[]): Promise<Set<string>> {
  const queued = new Set<string>();
  for (const ids of batches(runIds)) {
    const found = database.selectFrom('arrivals').select('run_id').where('run_id', 'in', ids);
    for (const { run_id } of await found.execute()) queued.add(run_id);
  }
  return queued;
}
