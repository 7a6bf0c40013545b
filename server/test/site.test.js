// One process: the library's files, a board's own page, and a start with nothing set up.
import { spawn } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'node-html-parser';
import { expect, it, onTestFinished } from 'vitest';
import { clientOf } from './support/client.js';
import { CLI } from './support/process.js';
import { CHECKOUT, newFolder } from './support/scratch.js';
import { sharedServer } from './support/serve.js';

const MARKUP = '"></title><img src=x>';

const server = sharedServer('SQLite', {
  boards: {
    marked: {
      game: '2048',
      title: MARKUP,
      rewards: [{ score: 1500, label: MARKUP, codes: ['HIDDEN-1'] }],
      look: {
        faces: MARKUP,
        noToolbar: true,
        muted: false,
        '--arcade-accent': 'b93c1a',
        lang: 'de',
      },
    },
    problem: { game: 'reversi', every: 'week', puzzles: { '2030-01-07': { moves: 'f5d6' } } },
  },
});

it('serves the library to any origin, compressed, and cached as the manual says', async () => {
  const chunk = `chunks/${readdirSync(join(CHECKOUT, 'dist/chunks'), { recursive: true }).find((name) => name.endsWith('.js'))}`;
  for (const [file, encoding, caching] of [
    ['arcade.js', 'br', 'no-cache'],
    ['tags/game-2048.js', 'gzip', 'no-cache'],
    [chunk, 'br', 'public, max-age=31536000, immutable'],
  ]) {
    const ask = (headers) =>
      server.call('GET', `/arcade/${file}`, {
        headers: { origin: 'https://any.example', 'accept-encoding': encoding, ...headers },
      });
    const { body, headers } = await ask();
    expect(body).toBe(readFileSync(join(CHECKOUT, 'dist', file), 'utf8'));
    const common = {
      'access-control-allow-origin': '*',
      'cache-control': caching,
      vary: 'Accept-Encoding',
    };
    expect(Object.fromEntries(headers)).toMatchObject({ ...common, 'content-encoding': encoding });
    const again = await ask({ 'if-none-match': headers.get('etag') });
    expect([again.status, Object.fromEntries(again.headers)]).toMatchObject([304, common]);
  }
  for (const file of ['chunks/gone.js', '..%2fcli.js', '']) {
    const { status, headers } = await server.anyone.get(`/arcade/${file}`);
    expect([status, headers.get('cache-control')]).toEqual([404, 'no-store']);
  }
});

it("gives a board a page that any site may frame, in which the owner's text stays text", async () => {
  const { body, headers } = await server.anyone.get('/play/marked/');
  const page = parse(body);
  const meta = (name) => page.querySelector(`[property=og:${name}]`).getAttribute('content');
  expect([page.querySelector('title').text, page.querySelector('h1').text, meta('title')]).toEqual(
    Array(3).fill(MARKUP),
  );
  expect(meta('description')).toContain(`Score 1,500 to win: ${MARKUP}`);
  expect(page.querySelectorAll('img')).toEqual([]);
  expect(page.querySelector('game-2048').attributes).toEqual({
    id: 'game',
    label: MARKUP,
    faces: MARKUP,
    'no-toolbar': '',
    keys: 'page',
    share: '',
    server: '../v1/boards/marked',
  });
  expect(body).toMatch(/<html lang="de".*--arcade-accent:#b93c1a;/s);
  expect(body).not.toContain('HIDDEN');
  expect(headers.get('content-security-policy')).not.toContain('frame-ancestors');

  const weekly = (await server.anyone.get('/play/problem')).body;
  expect([parse(weekly).querySelector('title').text, weekly.includes('f5')]).toEqual([
    'Weekly Reversi',
    false,
  ]);
  expect(await server.anyone.get('/play/none')).toMatchObject({
    status: 404,
    body: expect.stringContaining('There is no game here'),
  });
});

it('starts with no config, and tells its key to the terminal and not to the log', async () => {
  const child = spawn(process.execPath, [CLI, '--port=0', '--host=127.0.0.1'], {
    cwd: newFolder(),
    env: {},
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  const written = { stdout: '', stderr: '' };
  for (const name of Object.keys(written))
    child[name].on('data', (part) => (written[name] += part));
  const link = /(http:\S+)\/admin#token=(\S{32})\n/;
  await expect.poll(() => written.stderr, { timeout: 60_000 }).toMatch(link);
  const [, url, token] = link.exec(written.stderr);
  const { anyone, as } = clientOf(url);
  expect((await anyone.get('/v1/admin/boards')).status).toBe(401);
  expect((await as(token).get('/v1/admin/boards')).body.boards).toEqual([]);
  expect([written.stdout.includes('Listening'), written.stdout.includes(token)]).toEqual([
    true,
    false,
  ]);
});
