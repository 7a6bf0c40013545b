import { Migrator, type Migration } from 'kysely';
import { SetupError } from '../setup-error.js';
import * as firstTables from './migrations/001-first-tables.js';
import type { Database, Engine } from './tables.js';

const MIGRATIONS = { '001-first-tables': firstTables };

/** Brings the tables up to date, wholly or not at all. Processes that start at once take turns. */
export async function migrate(database: Database, engine: Engine): Promise<void> {
  const migrations = Object.fromEntries(
    Object.entries(MIGRATIONS).map(([name, { up }]): [string, Migration] => [
      name,
      { up: (transaction) => up(transaction, engine) },
    ]),
  );
  const provider = { getMigrations: async () => migrations };
  const { error } = await new Migrator({ db: database, provider }).migrateToLatest();
  if (error instanceof Error && error.message.startsWith('corrupted migrations'))
    throw new SetupError('The database belongs to a newer release, or to another program.');
  if (error) throw error;
}
