// Runs in the thread of sqlite-thread.ts.
import type Sqlite from 'libsql';

export interface Reading {
  path: string;
  sql: string;
  parameters: readonly unknown[];
}

let file: Sqlite.Database | undefined;

export async function readRows({ path, sql, parameters }: Reading): Promise<unknown[]> {
  if (!file) {
    file = new (await import('libsql')).default(path);
    file.exec('pragma busy_timeout = 1000; pragma query_only = on');
  }
  return file.prepare(sql).all(parameters);
}
