// The server beside the real programs that people put round it.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, inject, it, onTestFinished } from 'vitest';
import { postgresFolder, startPostgres } from '../../tools/postgres.js';
import { isRoot, programsFor } from '../../tools/programs.js';
import { clientOf } from './support/client.js';
import { follow, moveAt, pair, scriptWithPass } from './support/matches.js';
import { spawnServer } from './support/process.js';
import { freePort, runOnPort } from './support/programs.js';
import { CHECKOUT, newDatabase, newFolder, writeConfig } from './support/scratch.js';
import { serve } from './support/serve.js';
import { query } from './support/sql.js';

const boards = { free: { game: '2048', options: { size: 3 } } };

const [pgbouncer, caddy, openssl] = ['pgbouncer', 'caddy', 'openssl'].flatMap((name) =>
  programsFor(name, [{ names: [name], places: [`/usr/sbin/${name}`] }], [name]),
);

/** Gives the URL of a database through PgBouncer in transaction mode. */
async function behindPooler(direct) {
  const [port, settings] = [await freePort(), join(newFolder(), 'pgbouncer.ini')];
  const lines = [
    '[databases]',
    `pooled = host=${inject('postgres')} user=arcade dbname=${new URL(direct).pathname.slice(1)}`,
    '[pgbouncer]',
    'listen_addr = 127.0.0.1',
    `listen_port = ${port}`,
    'unix_socket_dir =',
    'auth_type = any',
    'pool_mode = transaction',
    'default_pool_size = 3',
    'server_round_robin = 1',
  ];
  writeFileSync(settings, lines.join('\n'));
  await runOnPort(port, pgbouncer, [...(isRoot ? ['--user=nobody'] : []), settings]);
  return `postgres://arcade@127.0.0.1:${port}/pooled`;
}

it('starts two processes and ranks every play behind PgBouncer in transaction mode', async () => {
  const direct = await newDatabase('PostgreSQL');
  const pooled = await behindPooler(direct);
  const servers = await Promise.all([1, 2].map(() => serve(pooled, { boards })));
  const plays = Array.from({ length: 20 }, async (_, index) =>
    (await servers[index % 2].newPlayer()).finish('free'),
  );
  expect(Math.max(...(await Promise.all(plays)).map(({ total }) => total))).toBe(20);
  expect((await servers[0].admin('GET', 'boards')).body.boards[0].players).toBe(20);

  // Nothing is left on the pooler's connections for whoever gets them next.
  const locks = `select * from pg_locks join pg_database on oid = database
    where locktype = 'advisory' and datname = current_database()`;
  expect(await query(direct, locks)).toEqual([]);
  expect(await query(pooled, 'show idle_in_transaction_session_timeout')).toEqual([
    { idle_in_transaction_session_timeout: '0' },
  ]);
});

/** Runs the manual's Caddyfile before a server, with this machine as the CDN if it is trusted. */
async function behindCaddy(server, trusted) {
  const manual = readFileSync(join(CHECKOUT, 'docs/server.md'), 'utf8');
  const [port, folder] = [await freePort(), newFolder()];
  const site = /^```caddyfile\n(.*?)^```/ms
    .exec(manual)[1]
    .replace('scores.news.example {', `http://127.0.0.1:${port} {\nbind 127.0.0.1`)
    .replace('127.0.0.1:8787', new URL(server.url).host)
    .replace('198.51.100.0/24', trusted);
  writeFileSync(join(folder, 'Caddyfile'), `{\nadmin off\n}\n${site}`);
  await runOnPort(port, caddy, ['run'], { cwd: folder, env: { HOME: folder } });
  return clientOf(`http://127.0.0.1:${port}`);
}

it("carries a match between two processes, each behind the manual's Caddy and PgBouncer", async () => {
  const pooled = await behindPooler(await newDatabase('PostgreSQL'));
  const config = {
    proxies: 1,
    boards: { duel: { game: 'reversi', options: { size: 6 }, seats: 2 } },
  };
  const servers = await Promise.all([1, 2].map(() => serve(pooled, config)));
  const fronts = await Promise.all(servers.map((server) => behindCaddy(server, '127.0.0.1/32')));
  const players = await Promise.all(fronts.map((front) => front.newPlayer()));
  const run = await pair(...players, 'duel');
  const followers = await Promise.all(
    players.map(({ token }, seat) => follow({ url: fronts[seat].url, token, runId: run.runId })),
  );
  const seenBy = (seat) =>
    expect.poll(() => followers[seat].match, { timeout: 60_000, interval: 10 });
  const { script, winner } = scriptWithPass(run.options);
  for (const [version, { seat, move }] of script.entries()) {
    await seenBy(seat).toMatchObject({ version, turn: seat, present: [true, true] });
    await players[seat].move(run, moveAt(version, move));
  }
  for (const seat of [0, 1])
    await seenBy(seat).toMatchObject({ winner, moves: script.map(({ move }) => move) });
  followers[1].close();
  await seenBy(0).toMatchObject({ present: [true, false] });
});

const enrolFrom = async (client, address) =>
  (await client.call('POST', '/v1/players', { headers: { 'x-forwarded-for': address } })).status;

const warningsOf = async (server) => (await server.admin('GET', 'boards')).body.warnings;

it("tells players apart behind a CDN and the manual's Caddy, and warns where Caddy drops them", async () => {
  const limits = { playersPerAddress: 1 };
  const server = await serve(await newDatabase('SQLite'), { boards, limits, proxies: 2 });
  const cdn = await behindCaddy(server, '127.0.0.1/32');
  expect(await enrolFrom(cdn, '192.0.2.1')).toBe(201);
  expect(await enrolFrom(cdn, '192.0.2.2')).toBe(201);
  expect(await enrolFrom(cdn, '192.0.2.3, 192.0.2.2')).toBe(429);
  expect(await warningsOf(server)).toEqual([]);

  await enrolFrom(await behindCaddy(server, '198.51.100.0/24'), '192.0.2.4');
  expect(await warningsOf(server)).toEqual([expect.stringContaining('trusted_proxies')]);
});

it('says once, in the log and to the admin, that a proxy or a sandbox is not in its config', async () => {
  const env = { DATABASE_URL: await newDatabase('SQLite') };
  const config = writeConfig({ boards, origins: ['https://news.example'] });
  const server = await spawnServer(['--config', config], env);
  onTestFinished(() => server.stop());
  expect(await warningsOf(server)).toEqual([]);
  for (const address of ['192.0.2.1', '192.0.2.2']) await enrolFrom(server, address);
  await server.call('GET', '/v1/boards/free', { headers: { origin: 'null' } });
  const warnings = await warningsOf(server);
  expect(warnings).toEqual(
    ['"proxies" is 0', '"null"'].map((words) => expect.stringContaining(words)),
  );
  await server.stop('SIGTERM');
  expect(server.log.filter(({ level }) => level === 40).map(({ msg }) => msg)).toEqual(warnings);
});

it("says what to write for a managed database's private CA, in a form that pg_dump takes", async () => {
  const folder = newFolder();
  const request =
    'req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out ca.pem -subj /CN=localhost';
  execFileSync(openssl, request.split(' '), { cwd: folder, stdio: 'ignore' });
  const [certificate, key] = ['ca.pem', 'key.pem'].map((name) => readFileSync(join(folder, name)));
  const port = await freePort();
  const postgres = await startPostgres({ managed: { port, certificate, key } });
  onTestFinished(() => postgres.remove());

  const url = `postgres://arcade@localhost:${port}/postgres`;
  const advice = new Set();
  for (const ending of ['', '?sslmode=require']) {
    const { message } = await serve(url + ending, { boards }).catch((error) => error);
    advice.add(/\?sslmode=\S+/.exec(message)[0]);
  }
  expect(advice.size).toBe(1);
  const advised = url + [...advice][0].replace('/path/to', folder);
  await (await (await serve(advised, { boards })).newPlayer()).finish('free', { name: 'Dumped' });
  const dump = execFileSync(join(postgresFolder(), 'pg_dump'), [advised], { encoding: 'utf8' });
  expect(dump).toContain('Dumped');
});
