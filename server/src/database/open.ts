import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { Kysely, type Dialect } from 'kysely';
import { SetupError } from '../setup-error.js';
import { cannotOpen } from './advice.js';
import { migrate } from './migrate.js';
import type { Database, Engine } from './tables.js';

export interface Databases {
  engine: Engine;
  database: Database;
  /** For the admin's reads, which may be long. No player waits behind it. */
  sideline: Database;
  close(): Promise<void>;
}

export function databaseUrlOf(env: NodeJS.ProcessEnv): string {
  return env.DATABASE_URL?.trim() || 'arcade.db';
}

export function engineOf(url: string): Engine {
  if (/^postgres(ql)?:\/\//i.test(url)) return 'postgres';
  // One letter before a colon is a drive.
  const scheme = /^[a-z][a-z+]+:/i.exec(url)?.[0];
  if (!scheme) return 'sqlite';
  throw new SetupError(
    `DATABASE_URL must begin with postgres:// or be the path of a SQLite file, and it begins with ${scheme}`,
  );
}

async function dialectsOf(engine: Engine, url: string): Promise<[main: Dialect, side: Dialect]> {
  if (engine === 'postgres') {
    const { postgresDialect } = await import('./postgres.js');
    return [
      postgresDialect(url, { connections: 10, querySeconds: 10 }),
      // A search of a million entries can take seconds.
      postgresDialect(url, { connections: 2, querySeconds: 120 }),
    ];
  }
  const path = resolve(url);
  if (!existsSync(dirname(path))) throw Error(`there is no folder ${dirname(path)}`);
  const { sqliteDialect } = await import('./sqlite.js');
  const { threadDialect } = await import('./sqlite-thread.js');
  return [sqliteDialect(path), threadDialect(path)];
}

/** Opens `postgres://…` or the path of a SQLite file, and brings its tables up to date. */
export async function openDatabase(url: string): Promise<Databases> {
  const engine = engineOf(url);
  const dialects = await dialectsOf(engine, url).catch((error: unknown) => {
    throw cannotOpen(error);
  });
  const [database, sideline] = dialects.map((dialect): Database => new Kysely({ dialect }));
  async function close(): Promise<void> {
    // Only the last connection to a SQLite file can leave it whole.
    await sideline.destroy();
    await database.destroy();
  }
  try {
    await migrate(database, engine);
    return { engine, database, sideline, close };
  } catch (error) {
    await close().catch(() => {});
    throw cannotOpen(error);
  }
}
