import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { Kysely, type Dialect } from 'kysely';
import { messageOf } from '../../../src/core/values.js';
import { SetupError } from '../setup-error.js';
import { migrate } from './migrate.js';
import type { Database, Engine } from './tables.js';

function engineOf(url: string): Engine {
  if (/^postgres(ql)?:\/\//i.test(url)) return 'postgres';
  // One letter before a colon is a drive.
  const scheme = /^[a-z][a-z+]+:/i.exec(url)?.[0];
  if (!scheme) return 'sqlite';
  throw new SetupError(
    `DATABASE_URL must begin with postgres:// or be the path of a SQLite file, and it begins with ${scheme}`,
  );
}

async function dialectOf(engine: Engine, url: string): Promise<Dialect> {
  if (engine === 'postgres') return (await import('./postgres.js')).postgresDialect(url);
  const path = resolve(url);
  if (!existsSync(dirname(path))) throw Error(`there is no folder ${dirname(path)}`);
  return (await import('./sqlite.js')).sqliteDialect(path);
}

/** Opens `postgres://…` or the path of a SQLite file, and brings its tables up to date. */
export async function openDatabase(url: string): Promise<Database> {
  const engine = engineOf(url);
  let database: Database | undefined;
  try {
    database = new Kysely({ dialect: await dialectOf(engine, url) });
    await migrate(database, engine);
    return database;
  } catch (error) {
    await database?.destroy();
    if (error instanceof SetupError) throw error;
    throw new SetupError(`The database of DATABASE_URL cannot be opened: ${messageOf(error)}`);
  }
}
