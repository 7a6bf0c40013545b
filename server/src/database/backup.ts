import { existsSync } from 'node:fs';
import { open, rename, rm } from 'node:fs/promises';
import { resolve } from 'node:path';
import { messageOf } from '../../../src/core/values.js';
import { SetupError } from '../setup-error.js';
import { engineOf } from './open.js';

async function copy(source: string, target: string): Promise<void> {
  // The database holds codes and the secret behind the seeds.
  const handle = await open(target, 'wx', 0o600);
  const file = new (await import('libsql')).default(source);
  try {
    file.exec(`pragma busy_timeout = 10000; vacuum into '${target.replaceAll("'", "''")}'`);
    await handle.sync();
  } finally {
    file.close();
    await handle.close();
  }
}

/** Copies a SQLite database as of one moment, also while it is in use. The copy is whole or absent. */
export async function backUp(url: string, name: string): Promise<string> {
  if (engineOf(url) === 'postgres')
    throw new SetupError(
      'This backs up SQLite. For PostgreSQL, run: pg_dump --format=custom --file=backup.dump "$DATABASE_URL"',
    );
  const [source, target] = [resolve(url), resolve(name)];
  if (!existsSync(source))
    throw new SetupError(`There is no database at ${source}. Set DATABASE_URL as for the server.`);
  if (existsSync(target))
    throw new SetupError(`${target} exists already. Give the backup a new name.`);
  const partial = `${target}.${process.pid}.partial`;
  try {
    await copy(source, partial);
    await rename(partial, target);
    return target;
  } catch (error) {
    await rm(partial, { force: true });
    throw new SetupError(`The backup ${target} cannot be written: ${messageOf(error)}`);
  }
}
