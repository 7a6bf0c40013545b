// A page asks its server while the game's code is on its way, and is dealt nothing before Start.
import { expect, it } from 'vitest';
import { useDevices } from './support/devices.js';
import { linkTo } from './support/link.js';
import { jwt, SECRET } from './support/readers.js';
import { sharedServer } from './support/serve.js';

const timed = { game: '2048', seed: 'daily', options: { timeLimit: 600 } };
const server = sharedServer(
  'SQLite',
  { origins: ['*'], boards: { timed } },
  { ARCADE_PLAYER_SECRET: SECRET },
);
const { open } = useDevices();

const boardRequests = (link) => link.requests.filter((line) => /^GET \S*boards\/timed$/.test(line));

/** No chunk arrives until the server has been asked for the board, and `lateMs` have passed. */
const holdingChunks = (link, lateMs) => async (page) => {
  const before = boardRequests(link).length;
  const asked = expect
    .poll(() => boardRequests(link).length, { timeout: 20_000 })
    .toBeGreaterThan(before)
    .then(() => new Promise((resolve) => setTimeout(resolve, lateMs)));
  await page.setRequestInterception(true);
  page.on('request', async (request) => {
    if (request.url().includes('/chunks/')) await asked;
    await request.continue();
  });
};

const markup = (link, attributes = '') =>
  `<game-2048 id="g" server="${link.url}/v1/boards/timed" ${attributes}></game-2048>`;

it.each([
  ['a reader', `player-token="${jwt({ sub: 'Ada' })}"`],
  ['an anonymous player', ''],
])('takes the early answer for %s, and keeps the server’s time', async (_, attributes) => {
  const link = await linkTo(server.url);
  const first = await open(markup(link, attributes));
  await first.start();
  const startedAt = Date.now();
  await first.move();
  await expect.poll(() => link.requests.join(), { timeout: 20_000 }).toMatch(/POST \S*moves/);
  await first.page.goto('about:blank');

  const second = await open(markup(link, attributes), {
    beside: first,
    before: holdingChunks(link, 1100),
  });
  const spent = Date.now() - startedAt;
  expect(await second.read('game.timeLeftMs')).toBeLessThan(600_000 - spent + 1000);
  expect(await second.read('game.replay().moves.length')).toBe(1);
});

it('asks once for the board, and again if the player is another by then', async () => {
  const link = await linkTo(server.url);
  await open(markup(link));
  expect(boardRequests(link)).toHaveLength(1);

  const token = jwt({ sub: 'Grace' });
  await server.as(token).finish('timed', { moves: 12 });
  const signIn = `<script>document.getElementById('g').playerToken = '${token}'</script>`;
  const reader = await open(markup(link) + signIn, { before: holdingChunks(link, 0) });
  expect(boardRequests(link)).toHaveLength(3);
  expect(await reader.read('game.best')).toBe((await server.as(token).board('timed')).player.best);
  expect(await reader.read('game.best')).toBeGreaterThan(0);
});

it('tells of no run and stores none before Start, which works at once', async () => {
  const hear = `<script>window.starts = []; addEventListener('game-start', ({ detail }) => starts.push(detail.runId))</script>`;
  const token = jwt({ sub: 'Alan' });
  const user = await open(hear + markup(server, `player-token="${token}"`));
  const saves = `import(document.querySelector('script[src]').src.replace('arcade.js', 'arcade.saves.js')).then((all) => all.listSaves())`;
  expect(await user.read(`!!game.shadowRoot.querySelector('[data-guarded]')`)).toBe(false);
  expect([await user.read('starts'), await user.read(saves)]).toEqual([[], []]);
  await user.start();
  const { run } = await server.as(token).board('timed');
  expect(await user.read('starts')).toEqual([run.runId]);
});
