// SQLite works on the thread that asks, so long reads get a thread and a connection of their own.
import { DummyDriver, SqliteAdapter, SqliteIntrospector, SqliteQueryCompiler } from 'kysely';
import type { CompiledQuery, DatabaseConnection, Dialect, QueryResult } from 'kysely';
import { Piscina } from 'piscina';
import { WORKER_FILE } from '../threads.js';
import { MINUTE_MS } from '../time.js';
import type { Reading } from './read-rows.js';

class ThreadDriver extends DummyDriver implements DatabaseConnection {
  readonly #path: string;
  readonly #thread = new Piscina<Reading, unknown[]>({
    filename: WORKER_FILE,
    name: 'readRows',
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: MINUTE_MS,
    recordTiming: false,
  });

  constructor(path: string) {
    super();
    this.#path = path;
    // A thread that dies between reads is replaced. Unheard, it would end the process.
    this.#thread.on('error', () => {});
  }

  override async acquireConnection(): Promise<DatabaseConnection> {
    return this;
  }

  override destroy(): Promise<void> {
    return this.#thread.destroy();
  }

  async executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    return { rows: (await this.#thread.run({ path: this.#path, sql, parameters })) as Row[] };
  }

  streamQuery(): never {
    throw Error('Rows cannot be streamed from the reading thread.');
  }
}

/** It can only read, one statement at a time. */
export function threadDialect(path: string): Dialect {
  return {
    createDriver: () => new ThreadDriver(path),
    createAdapter: () => new SqliteAdapter(),
    createQueryCompiler: () => new SqliteQueryCompiler(),
    createIntrospector: (database) => new SqliteIntrospector(database),
  };
}
