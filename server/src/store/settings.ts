import { randomBytes } from 'node:crypto';
import type { Database } from '../database/tables.js';

/** The secret behind the daily seeds. It is made at the first start, and shared by every process. */
export async function loadSecret(database: Database): Promise<string> {
  const { value } = await database
    .insertInto('settings')
    .values({ name: 'secret', value: randomBytes(32).toString('base64url') })
    .onConflict((clash) => clash.column('name').doUpdateSet({ name: 'secret' }))
    .returning('value')
    .executeTakeFirstOrThrow();
  return value;
}

export async function ping(database: Database): Promise<void> {
  await database.selectFrom('settings').select('name').limit(1).execute();
}
