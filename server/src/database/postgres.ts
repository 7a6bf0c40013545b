import { PostgresDialect, type Dialect, type PostgresPoolClient } from 'kysely';
import pg from 'pg';
import { hash } from '../hash.js';
import { SECOND_MS } from '../time.js';
import { DatabaseAway } from './away.js';

/**
 * The SQLSTATEs for a lost connection, a deadlock, a lack of room, a shutdown, a standby, and a
 * prepared statement that another process's migration has outdated.
 */
const AWAY_STATES = /^(08|40|53|55P03|57|58|25006|0A000)/;

const MOST_PREPARED = 300;
const preparedNames = new Map<string, string>();

/** A statement with a name is parsed once for each connection, and not at every use. */
function nameFor(sql: string, values: unknown[]): string | undefined {
  const isWorthIt = values.length > 0 && values.length <= 100 && preparedNames.size < MOST_PREPARED;
  if (isWorthIt && !preparedNames.has(sql)) preparedNames.set(sql, hash(sql));
  return preparedNames.get(sql);
}

const { INT8, NUMERIC } = pg.types.builtins;

/** A connection that has failed is never used again, as a transaction may still be open on it. */
function watched(client: pg.PoolClient): PostgresPoolClient {
  let failure: DatabaseAway | undefined;
  async function query(sql: string, values: unknown[]): Promise<pg.QueryResult> {
    if (failure) throw failure;
    try {
      return await client.query({ text: sql, values, name: nameFor(sql, values) });
    } catch (error) {
      if (error instanceof pg.DatabaseError && !AWAY_STATES.test(error.code ?? '')) throw error;
      throw (failure = new DatabaseAway(error));
    }
  }
  // Kysely's type also has the form for cursors, which are not used.
  return {
    query: query as unknown as PostgresPoolClient['query'],
    release: (isSpoilt) => client.release(isSpoilt || failure !== undefined),
  };
}

export function postgresDialect(url: string): Dialect {
  const types = new pg.TypeOverrides();
  for (const type of [INT8, NUMERIC]) types.setTypeParser(type, Number);
  const pool = new pg.Pool({
    connectionString: url,
    application_name: 'arcade-server',
    connectionTimeoutMillis: 5 * SECOND_MS,
    query_timeout: 10 * SECOND_MS,
    keepAlive: true,
    types,
    // A process that is cut off in a transaction must not keep its locks from the others.
    onConnect: (client) => client.query("set idle_in_transaction_session_timeout = '20s'"),
  });
  // Unheard, these would end the process. The next query tells of the failure.
  const ignore = (): void => {};
  pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));

  return new PostgresDialect({
    pool: {
      connect: () =>
        pool.connect().then(watched, (error: unknown) => Promise.reject(new DatabaseAway(error))),
      end: () => pool.end(),
    },
  });
}
