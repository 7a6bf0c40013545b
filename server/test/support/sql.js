import Sqlite from 'libsql';
import pg from 'pg';

/** Runs one statement on a connection of its own, and gives its rows. */
export async function query(url, statement) {
  if (url.startsWith('postgres:')) {
    const client = new pg.Client(url);
    await client.connect();
    return (await client.query(statement).finally(() => client.end())).rows;
  }
  const file = new Sqlite(url);
  try {
    file.exec('pragma busy_timeout = 10000');
    return /^\s*select/.test(statement)
      ? file.prepare(statement).all()
      : (file.exec(statement), []);
  } finally {
    file.close();
  }
}
