// The webhook's outbox.
import type { Insertable, Selectable, Updateable } from 'kysely';
import type { Database, Tables } from '../database/tables.js';
import { DAY_MS } from '../time.js';

/** A message that is this long overdue has no process to send it, as the webhook has left the config. */
const UNSENT_KEPT_MS = 30 * DAY_MS;

export type Message = Pick<Selectable<Tables['deliveries']>, 'id' | 'body' | 'tries' | 'due_at'>;

export interface Delivery {
  id: string;
  type: string;
  createdAt: number;
  state: 'waiting' | 'delivered' | 'failed';
  tries: number;
  lastTriedAt: number | null;
  /** Such as `HTTP 500`. */
  lastOutcome: string | null;
  nextAt: number | null;
}

export async function addDelivery(
  transaction: Database,
  delivery: Insertable<Tables['deliveries']>,
): Promise<void> {
  await transaction.insertInto('deliveries').values(delivery).execute();
}

/** Takes some messages that are due. Unless they are settled by `until`, any process may take them again. */
export function claimMessages(database: Database, most: number, until: number): Promise<Message[]> {
  const now = Date.now();
  const due = database.selectFrom('deliveries').select('id').where('due_at', '<=', now);
  return (
    database
      .updateTable('deliveries')
      .set({ due_at: until })
      .where('id', 'in', due.orderBy('due_at').limit(most))
      // Asked again, as another process may have been quicker. With `+ 0` it is no reason to read all that are due.
      .where((row) => row(row('due_at', '+', 0), '<=', now))
      .returning(['id', 'body', 'tries', 'due_at'])
      .execute()
  );
}

/** It does nothing if the message has been taken or asked for again meanwhile. */
export async function settleMessage(
  database: Database,
  { id, due_at }: Message,
  changes: Updateable<Tables['deliveries']>,
): Promise<void> {
  await database
    .updateTable('deliveries')
    .set(changes)
    .where(({ and }) => and({ id, due_at }))
    .execute();
}

/** The latest first. */
export async function lastDeliveries(database: Database, limit: number): Promise<Delivery[]> {
  const rows = await database
    .selectFrom('deliveries')
    .select([
      'id',
      'type',
      'tries',
      'is_delivered',
      'created_at as createdAt',
      'tried_at as lastTriedAt',
      'outcome as lastOutcome',
      'due_at as nextAt',
    ])
    .orderBy('created_at', 'desc')
    .limit(limit)
    .execute();
  return rows.map(({ is_delivered, ...row }) => {
    const settled = is_delivered ? 'delivered' : 'failed';
    return { ...row, state: row.nextAt === null ? settled : 'waiting' };
  });
}

/** Makes a message due now, and gives whether there is such a one. */
export async function sendAgain(database: Database, id: string): Promise<boolean> {
  const { numUpdatedRows } = await database
    .updateTable('deliveries')
    .set({ due_at: Date.now(), is_delivered: 0 })
    .where('id', '=', id)
    .executeTakeFirst();
  return numUpdatedRows > 0n;
}

/** Deletes some messages from before a time, and gives how many. One that is still being tried stays. */
export async function dropOldDeliveries(
  database: Database,
  before: number,
  most: number,
): Promise<number> {
  const old = database
    .selectFrom('deliveries')
    .select('id')
    .where('created_at', '<', before)
    .where((row) => row('due_at', 'is', null).or('due_at', '<', Date.now() - UNSENT_KEPT_MS));
  const result = await database
    .deleteFrom('deliveries')
    .where('id', 'in', old.limit(most))
    .executeTakeFirst();
  return Number(result.numDeletedRows);
}
