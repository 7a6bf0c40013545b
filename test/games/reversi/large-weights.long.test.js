/* global game */
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { tables as largeTables } from '../../../src/games/reversi/ai/large-weights.ts';
import { chunkFiles, ready, startSite } from '../../support/site.js';

let site;
beforeAll(async () => (site = await startSite()));
afterEach(() => site.files.pages.clear());
afterAll(() => site.close());

const isLarge = (url) => url.includes('large-weights');
const largeFiles = () => chunkFiles().filter(isLarge);
const until = (page, check) => page.waitForFunction(check, { polling: 20, timeout: 30_000 });

async function open(attributes, headers) {
  const markup = `${site.loader}<game-reversi ${attributes}></game-reversi>`;
  const page = await site.open(markup, { headers });
  await ready(page, 'game-reversi');
  // Notes, for each search that a worker is asked for, whether the large weights go with it.
  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    window.searches = [];
    Worker.prototype.postMessage = function (message) {
      if (message.request) window.searches.push(message.request.largeTables !== undefined);
      post.call(this, message);
    };
  });
  return page;
}

/** Moves and waits for the reply. */
async function exchange(page) {
  const count = await page.evaluate(() => {
    game.play(game.legalMoves()[0]);
    return game.replay().moves.length;
  });
  await until(page, `game.replay().moves.length > ${count}`);
}

/** On a busy machine the weights may miss the first move after they are free to come. */
async function expectLargeSoon(page) {
  const wereUsed = () => page.evaluate('searches.at(-1)');
  for (let move = 0; move < 8 && !(await wereUsed()); move++) await exchange(page);
  expect([await wereUsed(), await page.evaluate('problems'), page.errors]).toEqual([true, [], []]);
}

describe('the large weights', () => {
  it('take at most 300 kB, and are not in the classic script', () => {
    const [file] = largeFiles();
    expect(gzipSync(readFileSync(`dist${file}`)).length).toBeLessThan(300_000);
    const [mark] = largeTables.replaceAll('S', '').match(/[A-Z]{40}/);
    expect(readFileSync(`dist${file}`, 'utf8').includes(mark)).toBe(true);
    expect(readFileSync('dist/arcade.classic.js', 'utf8').includes(mark)).toBe(false);
  });

  it('are fetched once for level 6, and then serve its hints too', async () => {
    const page = await open('level="6"');
    await expectLargeSoon(page);
    await page.evaluate('game.hint()');
    expect(await page.evaluate('searches.at(-1)')).toBe(true);
    expect(page.requests.filter(isLarge)).toHaveLength(1);
  });

  it('are fetched for the review of a lower level’s game, but not for its replies and hints', async () => {
    const page = await open('level="5"');
    await exchange(page);
    await page.evaluate('game.hint()');
    expect(page.requests.filter(isLarge)).toEqual([]);
    await page.evaluate('searches.length = 0; game.review = true');
    await until(page, 'searches.length > 2');
    expect(await page.evaluate('searches')).not.toContain(false);
  });

  it.each(['level="6" size="6"', 'level="6" size="8" rules="free"'])(
    'are not fetched for a reply, a hint or a review with %s',
    async (attributes) => {
      const page = await open(attributes);
      await exchange(page);
      await page.evaluate('game.hint()');
      await page.evaluate('game.review = true');
      await until(page, 'searches.length > 2');
      expect(page.requests.filter(isLarge)).toEqual([]);
    },
  );

  it('are done without while they cannot be fetched, and asked for again', async () => {
    for (const path of largeFiles()) site.files.pages.set(path, { status: 503 });
    const page = await open('level="6"');
    await exchange(page);
    expect(await page.evaluate('searches')).toEqual([false]);
    site.files.pages.clear();
    await expectLargeSoon(page);
  });

  it('hold no move up while they are on their way', async () => {
    const page = await open('level="6"');
    const held = [];
    await page.setRequestInterception(true);
    page.on('request', (request) =>
      isLarge(request.url()) ? held.push(request) : request.continue(),
    );
    await exchange(page);
    await exchange(page);
    expect([await page.evaluate('searches'), held.length]).toEqual([[false, false], 1]);
    await held[0].continue();
    await expectLargeSoon(page);
  });

  it('come where workers are forbidden', async () => {
    const page = await open('level="6"', { 'content-security-policy': "worker-src 'none'" });
    await exchange(page);
    await exchange(page);
    expect(page.requests.filter(isLarge)).toHaveLength(1);
    expect([await page.evaluate('searches'), page.errors]).toEqual([[], []]);
  });
});
