// The moves of runs that are under way. Whoever changes a log has locked its player.
import { sql, type Selectable } from 'kysely';
import type { Database, Tables } from '../database/tables.js';
import type { Run } from './runs.js';

export type Log = Selectable<Tables['logs']>;
export type Batch = Selectable<Tables['move_batches']>;

/** What decides whether a run takes more moves. With no log yet, the log's fields are `null`. */
export type LoggedRun = Pick<Run, 'id' | 'player_id' | 'is_finished' | 'expires_at' | 'terms'> & {
  [Field in keyof Log]: Log[Field] | null;
};

const CHANGING = [
  'version',
  'move_count',
  'size',
  'last_tick',
  'undos_used',
  'hints_used',
  'is_assisted',
  'address',
  'due_at',
] as const;

export function findLog(database: Database, runId: string): Promise<Log | undefined> {
  return database.selectFrom('logs').selectAll().where('run_id', '=', runId).executeTakeFirst();
}

export function loggedRuns(database: Database, runIds: string[]): Promise<LoggedRun[]> {
  return database
    .selectFrom('runs')
    .leftJoin('logs', 'run_id', 'id')
    .select(['id', 'player_id', 'is_finished', 'expires_at', 'terms'])
    .selectAll('logs')
    .where('id', 'in', runIds)
    .execute();
}

/** Adds one batch to each of some logs. */
export async function addBatches(
  transaction: Database,
  additions: { log: Log; batch: Batch }[],
): Promise<void> {
  if (additions.length === 0) return;
  const changes = CHANGING.map((field) => [field, sql.ref(`excluded.${field}`)]);
  await transaction
    .insertInto('logs')
    .values(additions.map(({ log }) => log))
    .onConflict((clash) => clash.column('run_id').doUpdateSet(Object.fromEntries(changes)))
    .execute();
  await transaction
    .insertInto('move_batches')
    .values(additions.map(({ batch }) => batch))
    .execute();
}

export async function hasBatch(
  database: Database,
  { run_id, version, request_hash }: Batch,
): Promise<boolean> {
  const found = await database
    .selectFrom('move_batches')
    .select('version')
    .where(({ and }) => and({ run_id, version, request_hash }))
    .executeTakeFirst();
  return found !== undefined;
}

/** The moves as they stood at the log's version, whatever has come since. */
export async function readMoves(database: Database, { run_id, version }: Log): Promise<unknown[]> {
  const batches = await database
    .selectFrom('move_batches')
    .select(['kept', 'moves'])
    .where('run_id', '=', run_id)
    .where('version', '<=', version)
    .orderBy('version')
    .execute();
  const moves: unknown[] = [];
  for (const batch of batches) {
    moves.length = batch.kept;
    for (const move of JSON.parse(batch.moves) as unknown[]) moves.push(move);
  }
  return moves;
}

/** Some timed runs that are still open, and are due to be ranked on their moves. */
export function overdueLogs(
  database: Database,
  most: number,
): Promise<{ run_id: string; player_id: number }[]> {
  return database
    .selectFrom('logs')
    .innerJoin('runs', 'id', 'run_id')
    .select(['run_id', 'player_id'])
    .where('due_at', '<', Date.now())
    .where('is_finished', '=', 0)
    .orderBy('due_at')
    .limit(most)
    .execute();
}

/** A log that is due before this time becomes due then. */
export async function postponeLog(database: Database, runId: string, time: number): Promise<void> {
  await database
    .updateTable('logs')
    .set({ due_at: time })
    .where('run_id', '=', runId)
    .where('due_at', '<', time)
    .execute();
}

/** The run will not be ranked on its log. Gives whether it has one. */
export async function stopWaiting(transaction: Database, runId: string): Promise<boolean> {
  const { numUpdatedRows } = await transaction
    .updateTable('logs')
    .set({ due_at: null, address: null })
    .where('run_id', '=', runId)
    .executeTakeFirst();
  return numUpdatedRows > 0n;
}

/** Once a run has its replay, only the version and the counts stay. */
export async function dropMoves(transaction: Database, runId: string): Promise<void> {
  if (await stopWaiting(transaction, runId))
    await transaction.deleteFrom('move_batches').where('run_id', '=', runId).execute();
}
