// Kysely's migrator holds a lock of the session, which behind a pooler nobody could release.
// This one keeps the same table, and does everything in one transaction.
import { sql, type Kysely } from 'kysely';
import { SetupError } from '../setup-error.js';
import { iso } from '../time.js';
import * as firstTables from './migrations/001-first-tables.js';
import * as termsAndQueue from './migrations/002-terms-and-queue.js';
import * as recordsAndMoves from './migrations/003-records-and-moves.js';
import * as campaigns from './migrations/004-campaigns.js';
import * as desk from './migrations/005-desk.js';
import * as friends from './migrations/006-friends.js';
import type { Database, Engine } from './tables.js';

const MIGRATIONS = {
  '001-first-tables': firstTables,
  '002-terms-and-queue': termsAndQueue,
  '003-records-and-moves': recordsAndMoves,
  '004-campaigns': campaigns,
  '005-desk': desk,
  '006-friends': friends,
};

/** The number that Kysely locks, so that a process of any release waits its turn. */
const TAKE_TURNS = sql`select pg_advisory_xact_lock(3853314791062309107)`;

const MAKE_TABLE = sql`create table if not exists kysely_migration
  (name varchar(255) not null primary key, timestamp varchar(255) not null)`;

/** Brings the tables up to date, wholly or not at all. Processes that start at once take turns. */
export function migrate(database: Database, engine: Engine): Promise<void> {
  return database.transaction().execute(async (transaction) => {
    if (engine === 'postgres') await TAKE_TURNS.execute(transaction);
    await MAKE_TABLE.execute(transaction);
    const rows = await transaction.selectFrom('kysely_migration').select('name').execute();
    const done = rows.map(({ name }) => name);
    if (done.some((name) => !Object.hasOwn(MIGRATIONS, name)))
      throw new SetupError('The database belongs to a newer release, or to another program.');
    for (const [name, { up }] of Object.entries(MIGRATIONS)) {
      if (done.includes(name)) continue;
      await up(transaction as unknown as Kysely<unknown>, engine);
      const timestamp = iso(Date.now());
      await transaction.insertInto('kysely_migration').values({ name, timestamp }).execute();
    }
  });
}
