import {
  cpSync,
  existsSync,
  mkdirSync,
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

const MANUAL = readFileSync(join(CHECKOUT, 'docs/leaderboard.md'), 'utf8');

/** The values of a key in one of the manual's files, with its paths moved under a folder. */
function linesOf(language, root) {
  const [, text] = RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\``, 'ms').exec(MANUAL);
  const moved = text
    .replace(/\/(opt|etc|var)\//g, `${root}$&`)
    .replace('chown node', `chown ${process.getuid()}`);
  return (key) => [...moved.matchAll(RegExp(`^${key}[ =](.*)`, 'gm'))].map(([, value]) => value);
}

const variablesOf = (lines) => Object.fromEntries(lines.map((line) => line.split('=')));

/** Packs the server, and does what the Dockerfile's steps do. Gives its working folder. */
async function install(docker) {
  const [context, [project]] = [newFolder(), docker('WORKDIR')];
  // Its script would build dist/ anew, under the tests that run meanwhile.
  await run(SERVER, 'npm', 'pack', '--ignore-scripts', '--pack-destination', context);
  cpSync(join(SERVER, 'demo.json'), join(context, 'arcade.json'));
  mkdirSync(project, { recursive: true });
  await run(context, 'sh', '-c', `cp ${docker('COPY')[0].replace(/\.\/$/, project)}`);
  for (const step of docker('RUN'))
    await run(project, 'env', 'npm_config_prefer_offline=true', 'sh', '-c', step);
  return project;
}

/** A board that is made under the Dockerfile's command is there under the systemd unit's. */
async function expectToRunAsTheManualSays(root, project) {
  const [docker, unit] = ['dockerfile', 'ini'].map((language) => linesOf(language, root));
  const command = JSON.parse(docker('CMD')[0]);
  const container = await start([], variablesOf(docker('ENV')), { command, cwd: project });
  expect((await container.admin('PUT', 'boards/made', { game: '2048' })).status).toBe(201);
  expect(await container.stop('SIGTERM')).toBe(0);
  expect(readdirSync(docker('VOLUME')[0])).toEqual(['arcade.db']);
  expect(docker('VOLUME')).toEqual([join(root, 'var/lib', unit('StateDirectory')[0])]);

  mkdirSync(join(root, 'etc/arcade'), { recursive: true });
  writeFileSync(join(root, 'etc/arcade/arcade.json'), '{ "proxies": 1 }');
  const service = await start([], variablesOf(unit('Environment')), {
    command: unit('ExecStart')[0].split(' '),
    cwd: root,
  });
  expect((await service.anyone.get('/play/made')).status).toBe(200);
  expect(await service.stop('SIGTERM')).toBe(0);
}

it('runs once it is packed and installed outside the checkout', { timeout: 600_000 }, async () => {
  const root = newFolder();
  const project = await install(linesOf('dockerfile', root));
  await expectToRunAsTheManualSays(root, project);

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
    '/arcade/arcade.js',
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
  const manual = MANUAL + readFileSync(join(CHECKOUT, 'docs/server.md'), 'utf8');
  const configs = [...manual.matchAll(/^```json\n(.*?)^```/gms)].map(([, text]) =>
    JSON.parse(text),
  );
  expect(configs.length).toBeGreaterThan(0);
  for (const config of configs)
    await run(SERVER, process.execPath, 'dist/cli.js', '--check', '--config', writeConfig(config));
});
