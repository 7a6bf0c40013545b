// The rows of the boards that the admin has made.
import { randomBytes } from 'node:crypto';
import type { Database } from '../database/tables.js';

export async function readRevisions(database: Database): Promise<Map<string, string>> {
  const rows = await database.selectFrom('boards').select(['name', 'revision']).execute();
  return new Map(rows.map(({ name, revision }) => [name, revision]));
}

export function findStored(
  database: Database,
  name: string,
): Promise<{ settings: string; revision: string } | undefined> {
  return database
    .selectFrom('boards')
    .select(['settings', 'revision'])
    .where('name', '=', name)
    .executeTakeFirst();
}

/**
 * Gives whether it was written. With a revision as `over`, only that one is replaced, and with
 * `null` there must be none.
 */
export async function storeBoard(
  database: Database,
  name: string,
  settings: object,
  over: string | null | undefined,
): Promise<boolean> {
  const fields = { settings: JSON.stringify(settings), revision: randomBytes(8).toString('hex') };
  const writing =
    typeof over === 'string'
      ? database
          .updateTable('boards')
          .set(fields)
          .where(({ and }) => and({ name, revision: over }))
          .returning('name')
      : database
          .insertInto('boards')
          .values({ name, ...fields })
          .onConflict((clash) =>
            over === null ? clash.doNothing() : clash.column('name').doUpdateSet(fields),
          )
          .returning('name');
  return (await writing.execute()).length > 0;
}

/** Deletes a board and its codes, unless it has been played. Gives whether it did. */
export function deleteUnplayed(database: Database, name: string): Promise<boolean> {
  return database.transaction().execute(async (transaction) => {
    const plays = transaction.selectFrom('activity').select('day').where('board', '=', name);
    if (await plays.limit(1).executeTakeFirst()) return false;
    await transaction.deleteFrom('boards').where('name', '=', name).execute();
    await transaction
      .deleteFrom('codes')
      .where('board', '=', name)
      .where('given_at', 'is', null)
      .execute();
    return true;
  });
}
