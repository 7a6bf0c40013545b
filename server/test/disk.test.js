// The SQLite file, its backup, and disks that take no more.
import { execFile } from 'node:child_process';
import { closeSync, copyFileSync, openSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { expect, it, onTestFinished } from 'vitest';
import { clientOf, refusalOf } from './support/client.js';
import { CLI, spawnServer } from './support/process.js';
import { freePort, runOnPort } from './support/programs.js';
import { newDatabase, newFolder, writeConfig } from './support/scratch.js';
import { serve } from './support/serve.js';
import { query } from './support/sql.js';

const reward = { score: 0, codes: ['A', 'B', 'C'] };
const config = { boards: { free: { game: '2048', options: { size: 3 }, reward } } };

async function start(DATABASE_URL, options) {
  const server = await spawnServer(['--config', writeConfig(config)], { DATABASE_URL }, options);
  onTestFinished(() => server.stop());
  return server;
}

/** Resolves to what it printed, and its `code` if it failed. */
const run = ([program, ...args], DATABASE_URL) =>
  promisify(execFile)(program, args, { env: { DATABASE_URL } }).catch((error) => error);

const arcade = (...args) => [process.execPath, CLI, ...args];

/** No file can grow past this many blocks of 512 bytes, as on a full disk. */
const withRoom = (blocks, command) => [
  '/bin/sh',
  '-c',
  `ulimit -f ${blocks}; exec "$@"`,
  'sh',
  ...command,
];

it('leaves one whole file when it stops, with no erased name in it', async () => {
  const url = await newDatabase('SQLite');
  const server = await start(url);
  await (await server.newPlayer()).finish('free', { name: 'Staying' });
  const leaver = await server.newPlayer();
  await leaver.finish('free', { name: 'Leaving' });
  await server.admin('GET', 'boards');
  await leaver.erase();
  expect(await server.stop('SIGTERM')).toBe(0);
  expect(readdirSync(dirname(url))).toEqual(['arcade.db']);
  expect(readFileSync(url, 'latin1').match(/Staying|Leaving/g)).toEqual(['Staying']);

  const copy = join(newFolder(), 'copy.db');
  copyFileSync(url, copy);
  const moved = await serve(copy, config);
  expect(await (await moved.newPlayer()).finish('free')).toMatchObject({ total: 2, reward: 'C' });
});

it('backs up while results come in, and overwrites nothing', async () => {
  const url = await newDatabase('SQLite');
  const server = await start(url);
  await (await server.newPlayer()).finish('free');
  const backup = join(newFolder(), "Monday's.db");
  let outcome;
  void run(arcade('backup', backup), url).then((done) => (outcome = done));
  while (!outcome) await (await server.newPlayer()).finish('free');
  expect(outcome).toEqual({ stdout: `The backup is ${backup}.\n`, stderr: '' });
  expect([readdirSync(dirname(backup)).length, statSync(backup).mode & 0o77]).toEqual([1, 0]);
  expect(await query(backup, 'select * from pragma_integrity_check')).toEqual([
    { integrity_check: 'ok' },
  ]);
  const { total } = await (await serve(backup, config)).anyone.scores('free');
  expect(total).toBeGreaterThan(0);
  expect((await query(backup, 'select id from entries')).length).toBe(total);

  const folder = newFolder();
  for (const [command, source, words] of [
    [arcade('backup', url), url, 'exists already'],
    [arcade('backup', join(folder, 'a.db')), join(folder, 'none.db'), 'no database at'],
    [arcade('backup', join(folder, 'a.db')), 'postgres://localhost/arcade', 'pg_dump'],
    [withRoom(8, arcade('backup', join(folder, 'a.db'))), url, 'cannot be written'],
  ])
    expect(await run(command, source)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining(words),
    });
  expect(readdirSync(folder)).toEqual([]);
});

it.runIf(process.platform === 'linux')('serves and stops though its log has no room', async () => {
  const [port, full] = [await freePort(), openSync('/dev/full', 'w')];
  onTestFinished(() => closeSync(full));
  const args = [CLI, '--host=127.0.0.1', `--port=${port}`, '--config', writeConfig(config)];
  const options = {
    stdio: ['ignore', full, full],
    env: { DATABASE_URL: await newDatabase('SQLite') },
  };
  const server = await runOnPort(port, process.execPath, args, options);
  const player = await clientOf(`http://127.0.0.1:${port}`).newPlayer();
  expect((await player.finish('free')).rank).toBe(1);
  expect(await server.stop('SIGTERM')).toEqual([0, null]);
});

it('is unhealthy while its database has no room, says so at a restart, and loses nothing', async () => {
  const url = await newDatabase('SQLite');
  const server = await start(url, { command: withRoom(2000, arcade()) });
  const player = await server.newPlayer();
  await player.finish('free');
  expect((await server.anyone.get('/healthz')).status).toBe(200);
  let answer;
  do answer = await server.call('POST', '/v1/players');
  while (answer.status === 201);
  expect([answer, await server.anyone.get('/healthz')].map(refusalOf)).toEqual(
    Array(2).fill('503 unavailable'),
  );
  expect((await player.scores('free')).total).toBe(1);
  await server.stop();

  const restart = arcade('--host=127.0.0.1', '--port=0', '--config', writeConfig(config));
  expect(await run(withRoom(1000, restart), url)).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^The database .*\nIts disk is full.*\n$/),
  });
  expect((await (await start(url)).anyone.scores('free')).total).toBe(1);
});
