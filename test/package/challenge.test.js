// A challenge between two browsers, with no server.
import { afterAll, afterEach, beforeAll, expect, it } from 'vitest';
import { createGame } from '../../lib/headless.js';
import { ready, startSite, unguarded } from '../support/site.js';

let site;
const pages = [];
beforeAll(async () => void (site = await startSite()));
afterEach(async () => {
  expect(pages.flatMap((page) => page.errors)).toEqual([]);
  await Promise.all(pages.splice(0).map((page) => page.close()));
});
afterAll(() => site.close());

const publish = (markup) => site.publish(site.loader + markup);

async function visit(address, context) {
  const page = await site.newTab(context);
  pages.push(page);
  await page.evaluateOnNewDocument(() => {
    navigator.share = async ({ text }) => void (window.sent = text);
    window.heard = [];
    for (const type of ['game-challenge', 'game-over'])
      addEventListener(type, ({ detail }) => window.heard.push({ type, ...detail }));
  });
  await page.goto(address);
  await ready(page, '#g');
  return page;
}

const textOf = (page, selector) =>
  page.$$eval(selector, (all) => all.map((one) => one.innerText.replace(/\s+/g, ' ')).join());
const says = (page, words, game = '#g') =>
  expect.poll(() => textOf(page, `${game} >>> [part=dialog]`), { timeout: 20_000 }).toMatch(words);

async function press(page, part, game = '#g') {
  const button = await page.waitForSelector(`${game} >>> .dialog [part~=${part}]`, {
    visible: true,
  });
  await unguarded(page);
  await button.click();
}

async function linkFrom(page) {
  await page.evaluate('window.sent = undefined');
  await press(page, 'challenge');
  return (await (await page.waitForFunction('window.sent')).jsonValue()).split('\n').at(-1);
}

const PLAY =
  'window.scores = []; while (game.play(game.legalMoves()[0])) scores.push(game.score); game.score';

it('gives a friend the same deal and a ghost, tells who won, and leaves their own game alone', async () => {
  const address = publish('<game-2048 id="g" size="3" attempts="2" challenge></game-2048>');
  const sender = await visit(`${address}?utm_source=mail&page=2`);
  const dealt = await sender.evaluate('game.state');
  const theirScore = await sender.evaluate(PLAY);
  const link = await linkFrom(sender);
  expect(link).toMatch(/html\?page=2&arcade-challenge=2048\.[\w-]+$/);

  const own = await visit(address);
  const ownState = await own.evaluate('game.play(game.legalMoves()[0]); game.state');
  const friend = await visit(`${link}.`, own.browserContext());
  await says(friend, new RegExp(`made ${theirScore} in this very game. Can you do better\\? Take`));
  expect(await friend.evaluate('[game.state, game.play(game.legalMoves()[0])]')).toEqual([
    dealt,
    false,
  ]);
  await press(friend, 'accept');
  const state = await friend.evaluate(
    'for (let at = 0; at < 5; at++) game.play(game.legalMoves().at(-1)); game.state',
  );
  await friend.reload();
  await ready(friend, '#g');
  expect(await friend.evaluate('game.state')).toEqual(state);
  expect(await textOf(friend, '#g >>> [part=ghost] b')).toBe(
    String(await sender.evaluate('scores[4]')),
  );

  const score = await friend.evaluate('game.end(); game.score');
  await says(friend, `Your friend wins ${score} Your friend: ${theirScore}`);
  expect(await friend.evaluate('heard')).toMatchObject([
    { type: 'game-over', ranked: false },
    { type: 'game-challenge', score, theirScore },
  ]);
  await says(await visit(await linkFrom(friend)), `made ${score} in`);
  await friend.bringToFront();
  await press(friend, 'their-replay');
  await friend.waitForSelector('#g >>> [part~=scrubber]', { visible: true });
  await friend.evaluate('game.stopWatching()');
  await press(friend, 'own-game');
  await ready(friend, '#g');
  expect(
    await friend.evaluate(
      'Promise.all([game.state, game.best, game.attemptsLeft, game.stats(), location.search])',
    ),
  ).toMatchObject([ownState, ownState.score, 1, { played: 0 }, '?page=2']);
});

it('tells the first player who won when it is sent back, even after another game', async () => {
  const sender = await visit(
    publish('<game-2048 id="g" size="3" seed="back" challenge></game-2048>'),
  );
  const score = await sender.evaluate(PLAY);
  const link = await linkFrom(sender);
  await sender.evaluate('game.newGame()');
  const friend = await visit(link);
  await press(friend, 'accept');
  const theirScore = await friend.evaluate(
    'game.play(game.legalMoves()[0]); game.end(); game.score',
  );
  const back = await linkFrom(friend);
  expect(await friend.evaluate('sent')).toContain(
    `I took your challenge. My result: ${theirScore}`,
  );

  await says(await visit(link, sender.browserContext()), 'You have a challenge');
  const answered = await visit(back, sender.browserContext());
  const verdict = `You win the challenge! ${score} Your friend: ${theirScore} Play again`;
  await says(answered, verdict);
  await press(answered, 'their-replay');
  await answered.waitForSelector('#g >>> [part~=scrubber]', { visible: true });
  await answered.evaluate('game.stopWatching()');
  await says(answered, verdict);
  await press(answered, 'own-game');
  await ready(answered, '#g');
  expect(await answered.evaluate('game.stats()')).toMatchObject({ played: 1 });
});

it('fits 3,000 moves of 2048, and gives a much longer game as the sender’s word', async () => {
  const address = publish('<game-2048 id="g" size="8" no-save challenge></game-2048>');
  for (const [count, words] of [
    [3000, /better\? Take/],
    [9000, /the sender’s word/],
  ]) {
    const sender = await visit(address);
    await sender.evaluate(`for (let made = 0, draw = 1; made < ${count}; made++) {
      const moves = game.legalMoves();
      game.play(moves[(draw = (draw * 48271) % 2147483647) % moves.length]);
    } game.end()`);
    expect(await sender.evaluate('game.replay().moves.length')).toBe(count);
    const link = await linkFrom(sender);
    expect(link.length).toBeLessThanOrEqual(2000);
    await says(await visit(link), words);
  }
});

it('fits 90 seconds of the pool, played as fast as it can be', async () => {
  const pool = createGame('ball-pool', { seed: 'quick', poolWidth: 600, poolHeight: 900 });
  for (let frame = 0; frame < 900; frame++) {
    pool.play({ drop: 30 + ((frame * 7919) % 540) });
    pool.advance(100);
  }
  const { moves, lastTick } = pool.replay();
  expect([pool.status, moves.length > 100]).toEqual(['playing', true]);
  const sender = await visit(
    publish('<ball-pool id="g" pool-width="600" pool-height="900" no-save challenge></ball-pool>'),
  );
  const save = JSON.parse(await sender.evaluate('game.exportSave()'));
  const run = {
    seed: 'quick',
    moves,
    played: moves.length,
    tick: lastTick,
    state: pool.state,
    ended: true,
  };
  await sender.evaluate(
    (text) => window.game.importSave(text),
    JSON.stringify({ ...save, ...run, status: 'over' }),
  );
  const link = await linkFrom(sender);
  const friend = await visit(link);
  await press(friend, 'accept');
  expect(await textOf(friend, '#g >>> [part=ghost] b')).toBe('0');
  await friend.evaluate('game.end()');
  await friend.waitForSelector('#g >>> [part~=their-replay]', { visible: true });
});

it('gives a plain message and the usual game for a link that is cut, altered, forged or not on offer', async () => {
  const address = publish('<game-2048 id="g" size="3" challenge></game-2048>');
  const sender = await visit(address);
  await sender.evaluate(PLAY);
  const link = await linkFrom(sender);
  const code = link.split('=')[1];
  const forged = await sender.evaluate(async (letters) => {
    const through = (bytes, stream) => new Response(new Blob([bytes]).stream().pipeThrough(stream));
    const bytes = Uint8Array.fromBase64(letters, { alphabet: 'base64url' });
    const fields = await through(bytes, new DecompressionStream('deflate')).json();
    const packed = await through(
      JSON.stringify(fields.with(5, 99_999)),
      new CompressionStream('deflate'),
    ).bytes();
    return packed.toBase64({ alphabet: 'base64url', omitPadding: true });
  }, code.split('.')[1]);
  const elsewhere = (markup) => `${publish(markup)}?arcade-challenge=${code}`;
  for (const bad of [
    link.slice(0, -9),
    link.replace(/.(?=.{20}$)/, (letter) => (letter === 'A' ? 'B' : 'A')),
    `${address}?arcade-challenge=2048.${forged}`,
    elsewhere('<game-2048 id="g" challenge></game-2048>'),
    elsewhere('<game-2048 id="g" size="3" seed="mine" challenge></game-2048>'),
    elsewhere('<triple-tiles id="g" challenge></triple-tiles>'),
  ]) {
    const page = await visit(bad);
    await says(page, 'That challenge does not work here');
    await press(page, 'own-game');
    expect(await page.evaluate('game.play(game.legalMoves()[0])')).toBe(true);
  }
  await says(
    await visit(elsewhere('<game-2048 id="g" choose="size" challenge></game-2048>')),
    'You have a challenge',
  );
  expect(
    await textOf(
      await visit(elsewhere('<game-2048 id="g" size="3"></game-2048>')),
      '#g >>> [part=dialog]',
    ),
  ).toBe('');
});

it('is taken by the right one of several games, and opens it in a menu', async () => {
  const sender = await visit(publish('<triple-tiles id="g" level="3" challenge></triple-tiles>'));
  await sender.evaluate('game.state.plan.forEach((pick) => game.play({ pick }))');
  const { search } = new URL(await linkFrom(sender));
  const several = await visit(
    publish(`<game-2048 challenge></game-2048><triple-tiles id="other" level="2" challenge></triple-tiles>
      <triple-tiles id="g" challenge></triple-tiles>`) + search,
  );
  await says(several, 'You have a challenge');
  expect(await several.evaluate('game.variant')).toBe('level=3');
  await new Promise((resolve) => setTimeout(resolve, 1700));
  expect([
    await textOf(several, 'game-2048 >>> .dialog'),
    await textOf(several, '#other >>> .dialog'),
  ]).toEqual(['', '']);
  await says(
    await visit(publish('<mode-menu id="g" challenge></mode-menu>') + search),
    'You have a challenge',
    'triple-tiles',
  );
});

it('says who won a timed game, and a menu says that a link is cut short', async () => {
  const address = publish(`<mode-menu id="g" time-limit="1" challenge>
    <game-reversi></game-reversi><game-2048 id="numbers"></game-2048></mode-menu>`);
  const sender = await visit(address);
  await sender.evaluate('game.select("2048").then(() => numbers.play(numbers.legalMoves()[0]))');
  await press(sender, 'challenge', '#numbers');
  const link = (await (await sender.waitForFunction('window.sent')).jsonValue()).split('\n')[1];
  const friend = await visit(link);
  await press(friend, 'accept', '#numbers');
  await friend.evaluate('numbers.play(numbers.legalMoves()[0])');
  await says(friend, /^A draw/, '#numbers');
  await says(await visit(link.slice(0, -9)), 'does not work here', '#numbers');
});

it('is not offered by today’s daily, and does not deal it', async () => {
  const today = new Date().toISOString().slice(0, 10);
  const daily = publish('<game-2048 id="g" size="3" seed="daily" challenge></game-2048>');
  const page = await visit(daily);
  await page.evaluate(PLAY);
  await says(page, 'streak');
  expect(await page.$('#g >>> [part~=challenge]')).toBeNull();
  await page.evaluate(`game.day = '2020-01-01'; game.ready`);
  await page.evaluate(PLAY);
  await says(await visit(await linkFrom(page)), 'You have a challenge');

  const peeker = await visit(
    publish(`<game-2048 id="g" size="3" seed="${today}" challenge="${daily}"></game-2048>`),
  );
  await peeker.evaluate(PLAY);
  await says(await visit(await linkFrom(peeker)), 'does not work here');
});
