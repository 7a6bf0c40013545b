import {
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  realpathSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { suggest } from '../../lib/ai.js';
import { createGame } from '../../lib/headless.js';
import { run } from '../../test/installed/project.js';
import { spawnServer } from './support/process.js';
import { CHECKOUT, newDatabase, newFolder, writeConfig } from './support/scratch.js';

const SERVER = join(CHECKOUT, 'server');

const isRunning = (pid) => existsSync(`/proc/${pid}`);

async function start(...settings) {
  const server = await spawnServer(...settings);
  onTestFinished(() => server.stop());
  return server;
}

it('runs once it is packed and installed outside the checkout', { timeout: 600_000 }, async () => {
  const project = newFolder();
  // Its script would build dist/ anew, under the tests that run meanwhile.
  await run(SERVER, 'npm', 'pack', '--ignore-scripts', '--pack-destination', project);
  const [tarball] = readdirSync(project);
  writeFileSync(join(project, 'package.json'), '{ "private": true }');
  await run(
    project,
    'npm',
    'install',
    '--prefer-offline',
    '--no-audit',
    '--no-fund',
    `./${tarball}`,
  );
  cpSync(join(SERVER, 'demo.json'), join(project, 'arcade.json'));

  const program = realpathSync(join(project, 'node_modules/.bin/arcade-server'));
  expect(await run(project, program, '--check')).toContain('The config is sound.');
  const server = await start([], {}, { program, cwd: project });
  const player = await server.newPlayer();
  expect(await player.finish('daily')).toMatchObject({ rank: 1, total: 1 });
  expect(existsSync(join(project, 'arcade.db'))).toBe(true);

  const dealt = await player.run('reversi');
  const game = createGame('reversi', dealt.options);
  while (!game.outcome) game.play(await suggest(game, { level: game.options.level }));
  expect((await player.send(dealt, { replay: game.replay() })).status).toBe(200);
  for (const path of [
    '/admin',
    '/admin/page.js',
    '/admin/page.css',
    '/admin/games.js',
    '/openapi.json',
  ])
    expect([path, (await server.anyone.get(path)).status]).toEqual([path, 200]);
  expect(await server.stop('SIGTERM')).toBe(0);

  // The signal goes to npx alone. The output closes only once the server has stopped too.
  const command = ['npx', '--no', '--', 'arcade-server'];
  const viaNpx = await spawnServer([], { HOME: process.env.HOME }, { command, cwd: project });
  onTestFinished(() => isRunning(viaNpx.log[0].pid) && process.kill(viaNpx.log[0].pid, 'SIGKILL'));
  await viaNpx.stop('SIGTERM');
  expect(viaNpx.log.at(-1).msg).toContain('Stopping');
  expect(readdirSync(project).filter((name) => name.includes('.db'))).toEqual(['arcade.db']);
});

it('`npm run server` has a daily board that a page on any origin can use', async () => {
  const env = { DATABASE_URL: await newDatabase('SQLite'), ARCADE_ADMIN_TOKEN: '' };
  const server = await start([], env, { program: 'tools/server.js', cwd: CHECKOUT });
  const origin = 'http://localhost:5173';
  const { body, headers } = await server.call('GET', '/v1/boards/daily', { headers: { origin } });
  expect([body.game, body.daily, headers.get('access-control-allow-origin')]).toEqual([
    '2048',
    true,
    origin,
  ]);
  const [, token] = / is (\w+) /.exec(server.log[0].msg);
  expect((await server.as(token).get('/v1/admin/boards')).status).toBe(200);
});

it('takes the configs of its manual', async () => {
  const manual = readFileSync(join(CHECKOUT, 'docs/leaderboard.md'), 'utf8');
  const configs = [...manual.matchAll(/^```json\n(.*?)^```/gms)].map(([, text]) =>
    JSON.parse(text),
  );
  expect(configs.length).toBeGreaterThan(0);
  for (const config of configs)
    await run(SERVER, process.execPath, 'dist/cli.js', '--check', '--config', writeConfig(config));
});
