// Puts a million players' results into a board by SQL, as a million requests would take hours.
import { query } from '../test/support/sql.js';

/**
 * Fills the first board of a new database. One in five players has the same score, which is the
 * hard case for a rank. Players from all over the list get the given keys.
 */
export async function fill(url, { entries, spans, day, keys }) {
  const run = (statement) => query(url, statement);
  const every = Math.floor(entries / keys.length);
  await run(`
    insert into players (key, name)
    with recursive numbers (n) as (select 1 union all select n + 1 from numbers where n < ${entries})
    select 'filled-' || n, 'Player ' || n from numbers`);
  await run(
    keys
      .map(
        (key, index) =>
          `update players set key = '${key}' where id = ${1 + index * every + (index % 5)}`,
      )
      .join(';'),
  );
  await run(`
    insert into entries (run_id, edition_id, player_id, day, score, outcome, is_assisted, finished_at)
    select 'filled-' || id, 1, id, '${day}',
      case when id % 5 = 0 then 2048 else 4 * ((id * 7919 % 1009) * (id * 104729 % 1013) / 40) end,
      'lost', 0, ${Date.now()}
    from players order by id`);
  await run(`
    insert into records (player_id, board, day, edition_id, played, won, best)
    select player_id, board, day, edition_id, 1, 0, score from entries join editions on editions.id = edition_id`);
  for (const span of spans) {
    await run(`insert into standings select 1, '${span}', player_id, -score, id from entries`);
    // The same sizes as in src/store/tallies.ts. The benchmark checks ranks against a plain count.
    await run(`
      insert into tallies select 1, '${span}', 0, score / 1024, 0, count(*) from entries group by score / 1024;
      insert into tallies select 1, '${span}', 1, score, 0, count(*) from entries group by score;
      insert into tallies select 1, '${span}', 2, score, id / 8192, count(*) from entries group by score, id / 8192`);
  }
  // What autovacuum would have done on the way.
  if (url.startsWith('postgres:')) await run('vacuum analyze');
}

/** Adds a banned player with a result on each of 1,000 days, and gives that player's id. */
export async function addVeteran(url) {
  await query(url, "insert into players (key, is_banned) values ('veteran', 1)");
  const [{ id }] = await query(url, "select id from players where key = 'veteran'");
  const rows = Array.from({ length: 1000 }, (_, index) => {
    const day = new Date(Date.UTC(2020, 0, 1 + index)).toISOString().slice(0, 10);
    return `('veteran-${index}', 1, ${id}, '${day}', ${(index * 7919) % 5000}, 'lost', 0, ${Date.now()})`;
  });
  await query(
    url,
    `insert into entries (run_id, edition_id, player_id, day, score, outcome, is_assisted, finished_at)
    values ${rows.join(', ')}`,
  );
  return id;
}
