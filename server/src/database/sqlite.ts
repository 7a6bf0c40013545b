import { CompiledQuery, SqliteDialect, SqliteDriver } from 'kysely';
import type {
  DatabaseConnection,
  Dialect,
  SqliteDatabase,
  SqliteStatement,
  TransactionSettings,
} from 'kysely';
import Sqlite from 'libsql';
import { DatabaseAway } from './away.js';

/** With `synchronous = full`, a commit is on the disk before it is acknowledged. */
const PRAGMAS = [
  'busy_timeout = 1000',
  'journal_mode = wal',
  'synchronous = full',
  'foreign_keys = on',
  'secure_delete = on',
];

const AWAY_CODES = /^SQLITE_(BUSY|LOCKED|FULL|IOERR|CANTOPEN|READONLY|NOMEM)/;

const MOST_STATEMENTS = 300;

/**
 * Counts, pulses and the progress of checks are not worth a wait for the disk. Only a power cut
 * could lose them, and the next commit that does wait takes them along.
 */
const EXPENDABLE = /^(insert into "(rate_counters|processes)"|update "arrivals")/;

function guarded<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw AWAY_CODES.test((error as { code?: string }).code ?? '')
      ? new DatabaseAway(error)
      : error;
  }
}

/**
 * libsql cannot reset a prepared statement that has found the file locked, and that one then blocks
 * every later commit. So the lock is always taken beforehand, by `exec`, which leaves nothing behind.
 */
function prepare(file: Sqlite.Database, sql: string): SqliteStatement {
  function locked<Result>(work: () => Result): Result {
    if (file.inTransaction || /^\s*select/.test(sql)) return work();
    const isExpendable = EXPENDABLE.test(sql);
    if (isExpendable) file.exec('pragma synchronous = normal');
    try {
      file.exec('begin immediate');
      const result = work();
      file.exec('commit');
      return result;
    } finally {
      if (file.inTransaction) file.exec('rollback');
      if (isExpendable) file.exec('pragma synchronous = full');
    }
  }
  const isControl = /^(begin|commit|rollback)\b/.test(sql);
  const statement = guarded(() => file.prepare(sql));
  return {
    reader: statement.reader,
    all: (values) => guarded(() => locked(() => statement.all(values))),
    run(values) {
      if (!isControl) return guarded(() => locked(() => statement.run(values)));
      guarded(() => file.exec(sql));
      return { changes: 0, lastInsertRowid: 0 };
    },
    iterate: (values) => statement.iterate(values),
  };
}

/** libsql's own `close` leaves everything in the write-ahead log while a statement is alive. */
function closeWhole(file: Sqlite.Database): void {
  try {
    guarded(() => file.exec('pragma wal_checkpoint(truncate)'));
    guarded(() => file.exec('pragma journal_mode = delete'));
  } catch (error) {
    // Another program has the file open, and the log has to stay for it.
    if (!(error instanceof DatabaseAway) || error.isFull) throw error;
  } finally {
    file.close();
  }
}

function open(path: string): SqliteDatabase {
  const file = new Sqlite(path);
  for (const pragma of PRAGMAS) file.exec(`pragma ${pragma}`);
  // Preparing a statement costs more than running it, and holds native memory until it is collected.
  const statements = new Map<string, SqliteStatement>();
  return {
    close: () => closeWhole(file),
    get inTransaction() {
      return file.inTransaction;
    },
    prepare(sql) {
      if (statements.size > MOST_STATEMENTS) statements.clear();
      if (!statements.has(sql)) statements.set(sql, prepare(file, sql));
      return statements.get(sql)!;
    },
  };
}

class LockingDriver extends SqliteDriver {
  override async beginTransaction(
    connection: DatabaseConnection,
    settings?: TransactionSettings,
  ): Promise<void> {
    const begin = settings?.accessMode === 'read only' ? 'begin' : 'begin immediate';
    await connection.executeQuery(CompiledQuery.raw(begin));
  }
}

export function sqliteDialect(path: string): Dialect {
  const config = { database: open(path) };
  return Object.assign(new SqliteDialect(config), {
    createDriver: () => new LockingDriver(config),
  });
}
