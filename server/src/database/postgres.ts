import { PostgresDialect, type Dialect, type PostgresPoolClient } from 'kysely';
import pg from 'pg';
import { SECOND_MS } from '../time.js';
import { DatabaseAway } from './away.js';

/** The SQLSTATEs for a lost connection, a deadlock, a lack of room, a shutdown and a standby. */
const AWAY_STATES = /^(08|40|53|55P03|57|58|25006)/;

/** A process that is cut off in a transaction must not keep its locks from the others. */
const LIMIT_IDLING = "set local idle_in_transaction_session_timeout = '20s'";

const { INT8, NUMERIC } = pg.types.builtins;

/**
 * A connection that has failed is never used again, as a transaction may still be open on it. None
 * keeps a setting or a named statement, as a pooler gives each transaction another.
 */
function watched(client: pg.PoolClient): PostgresPoolClient {
  let failure: DatabaseAway | undefined;
  async function query(sql: string, values: unknown[]): Promise<pg.QueryResult> {
    if (failure) throw failure;
    try {
      if (!/^(begin|start transaction)/.test(sql)) return await client.query(sql, values);
      return ((await client.query(`${sql}; ${LIMIT_IDLING}`)) as unknown as pg.QueryResult[])[0];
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

export function postgresDialect(
  url: string,
  { connections, querySeconds }: { connections: number; querySeconds: number },
): Dialect {
  const types = new pg.TypeOverrides();
  for (const type of [INT8, NUMERIC]) types.setTypeParser(type, Number);
  const pool = new pg.Pool({
    connectionString: url,
    application_name: 'arcade-server',
    connectionTimeoutMillis: 5 * SECOND_MS,
    query_timeout: querySeconds * SECOND_MS,
    keepAlive: true,
    types,
    max: connections,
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
