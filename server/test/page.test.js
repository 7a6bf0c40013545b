// The built elements in Chromium, playing for a real server.
import { afterAll, afterEach, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { startShowcase } from '../../test/support/showcase.js';
import { ready, unguarded } from '../../test/support/site.js';
import { startLeaderboard } from '../../tools/showcase/leaderboard.js';
import { serveShowcase } from '../../tools/showcase/serve.js';
import { serveDist } from './support/files.js';
import { linkTo } from './support/link.js';
import { jwt, SECRET } from './support/readers.js';
import { newDatabase } from './support/scratch.js';
import { serve, sharedServer } from './support/serve.js';

const small = { game: '2048', options: { size: 3 } };
const boards = {
  daily: { ...small, seed: 'daily', attempts: 1, reward: { score: 1, codes: ['<b>BUN-1</b>'] } },
  crowded: { ...small, seed: 'daily' },
  free: small,
  once: { ...small, attempts: 1 },
  shut: { ...small, closes: '2020-01-01' },
  members: { ...small, readersOnly: true },
  puzzle: { game: '2048', options: { board: '2|2|X\n0|64|0\n0|0|8' } },
  scarce: { ...small, reward: { score: 0, codes: ['A-1', 'A-2'] } },
  tiles: { game: 'triple-tiles', options: { level: 2 } },
  pool: { game: 'ball-pool', options: { timeLimit: 2 }, graceSeconds: 120 },
  reversi: { game: 'reversi', options: { opening: 'varied', level: 1 } },
};
const server = sharedServer(
  'SQLite',
  { origins: ['*'], boards, blockedWords: ['turnip'], limits: { codesPerAddress: 1 } },
  { ARCADE_PLAYER_SECRET: SECRET },
);

let showcase;
beforeAll(async () => (showcase = await startShowcase()));
afterEach(() => showcase.closeTabs());
afterAll(() => showcase.close());

async function open(board, { tag = 'game-2048', attributes = '', via = server } = {}) {
  const { site } = showcase;
  const page = await site.open(`${site.loader}
    <script>window.results = []; addEventListener('game-result', ({ detail }) => results.push(detail));</script>
    <${tag} id="g" server="${via.url}/v1/boards/${board}" ${attributes}></${tag}>
    <score-board for="g" limit="3"></score-board>`);
  await ready(page, '#g');
  return page;
}

const until = (page, test, ...given) => page.waitForFunction(test, { polling: 30 }, ...given);
const reload = (page) => page.reload().then(() => ready(page, '#g'));
const faults = (page) => page.evaluate(`problems.filter((code) => code.startsWith('server'))`);
const finish = (page) => page.evaluate('while (game.play(game.legalMoves()[0])); game.score');

/** Waits for words in the game's dialog. */
const says = (page, words) =>
  until(
    page,
    (wanted) => window.game.shadowRoot.querySelector('[part=dialog]')?.innerText.includes(wanted),
    words,
  );

async function press(page, selector) {
  await page.waitForSelector(selector, { visible: true });
  await unguarded(page);
  await page.click(selector);
}

async function start(page) {
  await press(page, '#g >>> [part~=start]');
  await until(page, `!game.shadowRoot.querySelector('[part=dialog]')`);
}

async function giveName(page, name) {
  await press(page, '#g >>> [part~=name]');
  await page.$eval('#g >>> [part~=name]', (field) => field.select());
  await page.keyboard.type(`${name}\n`);
}

const rows = (page) =>
  page.$$eval('score-board >>> [part~=entry]', (all) =>
    all.map(
      ({ cells, part }) =>
        `${cells[0].innerText} ${cells[1].innerText}${part.contains('own') ? '*' : ''}`,
    ),
  );

it('deals at Start, goes on after a reload, and ranks, rewards and names the result', async () => {
  const page = await open('daily', { attributes: 'size="6" seed="mine" attempts="9"' });
  expect(await page.evaluate('[game.variant, game.attemptsLeft, game.play("left")]')).toEqual([
    'size=3',
    1,
    false,
  ]);
  await start(page);
  const state = await page.evaluate('game.play(game.legalMoves()[0]); game.state');
  await reload(page);
  expect(await page.evaluate('[game.state, game.attemptsLeft]')).toEqual([state, 0]);

  const score = await finish(page);
  await says(page, '1st of 1');
  await giveName(page, 'Turnip');
  await says(page, 'That name cannot be used');
  expect(await page.evaluate('game.shadowRoot.activeElement.localName')).toBe('input');
  await reload(page);
  await says(page, 'Your reward: <b>BUN-1</b>');
  expect(await page.$eval('#g >>> [part~=name]', ({ value }) => value)).toBe('');
  await giveName(page, '<i>Ann</i>');
  await expect.poll(() => rows(page), { timeout: 20_000 }).toEqual(['1 <i>Ann</i>*']);
  expect((await server.anyone.scores('daily')).entries).toMatchObject([
    { name: '<i>Ann</i>', score },
  ]);
  expect(await page.evaluate('game.newGame(); [game.status, game.undo(), results]')).toEqual([
    'over',
    false,
    [],
  ]);
  expect([page.errors, await faults(page)]).toEqual([[], []]);
});

it('shows the top, the player’s own row with its neighbours, other periods and replays', async () => {
  for (let count = 0; count < 7; count++)
    await (await server.newPlayer()).finish('crowded', { name: `Bot ${count + 1}` });
  const page = await open('crowded');
  await start(page);
  await page.evaluate('game.end()');
  await says(page, '8th of 8');
  expect(await page.evaluate('results')).toEqual([
    {
      game: '2048',
      runId: expect.any(String),
      score: 0,
      rank: 8,
      total: 8,
      reward: null,
      rewards: [],
    },
  ]);
  await expect
    .poll(() => rows(page), { timeout: 20_000 })
    .toEqual(['1 Bot 1', '2 Bot 2', '3 Bot 3', '6 Bot 6', '7 Bot 7', '8 You*']);
  // Today's moves would give the game away.
  expect(await page.$('score-board >>> [part~=watch]')).toBeNull();
  await press(page, 'score-board >>> [value=week]');
  await expect.poll(() => page.requests.some((url) => url.endsWith('period=week'))).toBe(true);

  await (await server.newPlayer()).finish('free');
  const other = await open('free');
  await press(other, 'score-board >>> [part~=watch]');
  await other.waitForSelector('#g >>> [part~=scrubber]', { visible: true });
});

it('loses no attempt with an answer, and no result with the network', async () => {
  const link = await linkTo(server.url);
  const page = await open('once', { via: link });
  link.fault = ({ method, url }) => method === 'POST' && url.endsWith('runs') && 'lose-answer';
  await press(page, '#g >>> [part~=start]');
  await says(page, 'cannot be reached');
  link.fault = () => {};
  await reload(page);
  expect(await page.evaluate('game.attemptsLeft')).toBe(1);
  await start(page);

  link.fault = () => 'refuse';
  await reload(page);
  const score = await finish(page);
  await says(page, 'will be sent later');
  expect(await faults(page)).toEqual(['server-unavailable']);
  await giveName(page, 'Late');
  await reload(page);
  link.fault = () => {};
  await page.evaluate('dispatchEvent(new Event("online"))');
  await says(page, '1st of 1');
  expect((await server.anyone.scores('once')).entries).toMatchObject([{ name: 'Late', score }]);
});

it('offers unranked practice while the server is away, and a real run once it is back', async () => {
  const link = await linkTo(server.url);
  link.fault = () => 'refuse';
  const page = await open('free', { via: link });
  await press(page, '#g >>> [part~=practice]');
  await page.evaluate('addEventListener("game-over", ({ detail }) => (window.over = detail))');
  expect(await finish(page)).toBeGreaterThan(0);
  await says(page, 'Practice, not ranked');
  expect(await page.evaluate('[over.ranked, game.best]')).toEqual([false, 0]);

  link.fault = () => {};
  await page.evaluate('game.newGame()');
  await says(page, 'Start');
  await page.evaluate('game.start(); game.start()');
  await until(page, 'game.variant === "size=3" && game.state && game.play(game.legalMoves()[0])');
  expect(link.requests.filter((line) => /^(PUT|POST).*runs/.test(line))).toEqual([
    'POST /v1/boards/free/runs',
  ]);
});

it('plays a position that comes only with the run, also after a reload', async () => {
  const page = await open('puzzle');
  expect(await page.evaluate('game.variant')).toBe('size=3');
  await start(page);
  const state = await page.evaluate('game.play("left"); game.state');
  expect(JSON.stringify(state)).toContain('64');
  await reload(page);
  expect(await page.evaluate('game.state')).toEqual(state);
  await finish(page);
  await says(page, '1st of 1');
  await reload(page);
  await says(page, '1st of 1');
});

it('plays each run by the rules that it was dealt under', async () => {
  const url = await newDatabase('SQLite');
  const [four, three] = [{ game: '2048' }, small];
  const under = (one) => serve(url, { origins: ['*'], boards: { one } });
  const [before, after] = [await under(four), await under(three)];
  const link = await linkTo(before.url);
  const page = await open('one', { via: link });
  link.target = after.url;
  await start(page);
  await page.evaluate('game.play(game.legalMoves()[0])');
  link.target = before.url;
  await reload(page);
  expect(await page.evaluate('game.variant')).toBe('size=3');
  await finish(page);
  await says(page, '1st of 1');
});

it('says that a score is being checked, and asks again only when it is told to', async () => {
  const link = await linkTo(server.url);
  const page = await open('free', { via: link });
  await start(page);
  const asked = [];
  link.fault = ({ method }) => method === 'PUT' && asked.push(Date.now()) === 1 && 'checking';
  await finish(page);
  await says(page, 'being checked');
  await page.evaluate('dispatchEvent(new Event("focus"))');
  await until(page, 'results.length === 1');
  expect(asked[1] - asked[0]).toBeGreaterThanOrEqual(4000);
  expect(await faults(page)).toEqual([]);
});

it('tells a player whose code has to wait, and shows it the next day', async () => {
  await (await server.newPlayer()).finish('scarce');
  const page = await open('scarce');
  await start(page);
  await finish(page);
  await says(page, 'Come back tomorrow');
  vi.setSystemTime(Date.now() + 86_400_000);
  await reload(page);
  await says(page, 'Your reward: A-2');
});

it('asks for leave once for an address, not at each request', async () => {
  const link = await linkTo(server.url);
  const attributes = `player-token="${jwt({ sub: 'thrifty' })}"`;
  const page = await open('free', { via: link, attributes });
  const count = (method) =>
    link.requests.filter((line) => line === `${method} /v1/boards/free`).length;
  for (const asked of [2, 3]) {
    await page.evaluate('dispatchEvent(new Event("focus"))');
    await expect.poll(() => count('GET'), { timeout: 20_000 }).toBeGreaterThanOrEqual(asked);
  }
  expect(count('OPTIONS')).toBe(1);
});

it('plays in a sandboxed embed', async () => {
  const own = await serve(await newDatabase('SQLite'), { origins: ['null'], boards: { small } });
  const files = await serveDist(own.url);
  const address = `${files}/embed.html?tag=game-2048&server=${own.url}/v1/boards/small`;
  const page = await showcase.site.open(
    `<iframe sandbox="allow-scripts" src="${address}" width="500" height="600"></iframe>`,
  );
  const frame = await page.waitForFrame((one) => one.url().includes('embed.html'));
  await until(frame, () => {
    const game = document.querySelector('game-2048');
    if (game?.variant !== 'size=3') return false;
    game.start();
    while (game.play(game.legalMoves()[0]));
    return game.shadowRoot.querySelector('[part=rank]');
  });
  expect((await own.anyone.scores('small')).total).toBe(1);
});

it('spends no attempt on a board of other rules', async () => {
  const link = await linkTo(server.url);
  link.rewrite = (text) => text.replace('"rulesVersion":1', '"rulesVersion":2');
  const page = await open('once', { via: link });
  await press(page, '#g >>> [part~=start]');
  await until(page, `problems.filter((code) => code === 'server-refused').length > 1`);
  expect(link.requests.filter((line) => line.startsWith('POST'))).toEqual([]);
});

it('says why a board gives no run', async () => {
  await says(await open('shut'), 'This game has closed');
  await says(await open('members'), 'Sign in to play');
  for (const board of ['tiles', 'missing'])
    expect(await faults(await open(board))).toEqual(['server-refused']);
});

it('counts a host’s own reader as one player in any browser', async () => {
  const attributes = `player-token="${jwt({ sub: 'reader' })}"`;
  const first = await open('once', { attributes });
  await start(first);
  await finish(first);
  await until(first, 'results.length === 1');
  await says(await open('once', { attributes }), 'No attempts left today');
});

it('ranks the tiles, a timed pool and Reversi against the computer', async () => {
  const plays = {
    tiles: ['triple-tiles', 'game.state.plan.forEach((pick) => game.play({ pick }))'],
    pool: ['ball-pool', 'game.play({ drop: 99 })'],
    // The computer's replies need not be waited for at a person's pace.
    reversi: [
      'game-reversi',
      `const wait = setTimeout; window.setTimeout = (then, ms) => wait(then, ms < 1500 ? 0 : ms);
       setInterval(() => game.play(game.legalMoves()[0]), 5)`,
    ],
  };
  for (const [board, [tag, script]] of Object.entries(plays)) {
    const page = await open(board, { tag });
    await start(page);
    await page.evaluate(script);
    await says(page, '1st of 1');
    expect(await page.evaluate('results[0].score === game.score'), board).toBe(true);
  }
});

it('gives the coupon recipe its code, and again on a later visit', async () => {
  const leaderboard = await startLeaderboard();
  const started = await serveShowcase(showcase.folder, 0, leaderboard.url);
  onTestFinished(() => started.close().then(leaderboard.close));
  const page = await showcase.visit(`${started.origin}/recipes/coupon/`, 'game-2048');
  await says(page, 'Free delivery');
  await page.type('#game >>> [name=email]', 'shopper@example.com');
  await page.evaluate('game.start()');
  await until(page, 'game.attemptsLeft === 4 && game.timeLeftMs < 60_000');
  // Even blind play gets there in nearly every game, and a player has five.
  await until(page, () => {
    const { game } = window;
    while (['left', 'down', 'right', 'up'].some((move) => game.play(move)));
    if (game.score >= 300) return true;
    if (game.outcome) game.newGame();
    game.start();
  });
  await says(page, 'TEN-DEMO-1');
  await page.reload();
  await ready(page, 'game-2048');
  await page.evaluate('game.newGame()');
  await says(page, 'Start');
  await says(page, 'TEN-DEMO-1');
});

describe('the recipes that `npm start` serves', () => {
  async function recipes() {
    const leaderboard = await startLeaderboard();
    const started = await serveShowcase(showcase.folder, 0, leaderboard.url);
    onTestFinished(() => started.close().then(leaderboard.close));
    return `${started.origin}/recipes`;
  }

  it('rank a subscriber, whose other device knows of it', async () => {
    const address = `${await recipes()}/subscribers/`;
    const phone = await showcase.visit(address, 'game-2048');
    await phone.evaluate(`document.getElementById('hub').select('2048')`);
    await until(phone, 'game.start(), game.attemptsLeft === 0 && game.play(game.legalMoves()[0])');
    await phone.evaluate('while (game.play(game.legalMoves()[0]));');
    await phone.waitForSelector('score-board >>> ::-p-text(A subscriber)', { visible: true });
    const laptop = await showcase.visit(address, 'game-2048');
    await until(laptop, 'game.attemptsLeft === 0');
  });

  it('seat two friends at one match', async () => {
    const address = `${await recipes()}/friends/`;
    const host = await showcase.visit(address, 'game-reversi');
    const dealt = host.waitForResponse((one) => /runs$/.test(one.url()));
    await host.evaluate('game.start()');
    const { invite } = await (await dealt).json();
    const guest = await showcase.visit(`${address}?arcade-invite=${invite}`, 'game-reversi');
    const accept = await guest.waitForSelector('game-reversi >>> [part~=accept]', {
      visible: true,
    });
    await unguarded(guest);
    await accept.click();
    await until(host, `game.play('f5')`);
    await until(guest, `game.replay().moves.join() === 'f5'`);
  });
});
