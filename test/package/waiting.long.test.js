import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { createGame } from '../../src/entries/generated/headless.ts';
import { ready, startSite, unguarded } from '../support/site.js';

let site;
beforeAll(async () => (site = await startSite()));
afterAll(() => site.close());

const MOVE = 'game.play(game.legalMoves()[0])';
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const until = (page, check) => page.waitForFunction(check, { polling: 50 });

/** On a busy machine a game starts from memory, and keeps nothing until storage has answered. */
const untilStored = (page, check) =>
  until(
    page,
    `import('/arcade.saves.js').then(({ listSaves }) => listSaves()).then((saves) => saves.some(${check}))`,
  );

async function visit(address, tag, page) {
  await page.goto(address);
  await ready(page, tag);
  return page;
}

async function choose(page, tag) {
  const button = await page.waitForSelector(`${tag} >>> .choices button`);
  await unguarded(page);
  await button.click();
}

describe.each([
  ['ball-pool', '', 'game.replay().lastTick'],
  ['race-2048', 'level="5"', 'game.replay().moves.length'],
])('a paused <%s>', (tag, attributes, progress) => {
  it('stays so after a reload and in a second tab, until it is resumed', async () => {
    const address = site.publish(`${site.loader}<${tag} ${attributes}></${tag}>`);
    const first = await visit(address, tag, await site.newTab());
    await untilStored(first, 'Boolean');
    const reached = await first.evaluate(`${MOVE}, game.pause(), ${progress}`);
    await visit(address, tag, first);
    await until(first, 'game.paused');
    const second = await visit(address, tag, await site.newTab(first.browserContext()));
    await until(second, 'game.paused');
    await sleep(300);
    expect(await second.evaluate(progress)).toBe(reached);

    await choose(second, tag);
    await until(second, `${progress} > ${reached}`);
    await visit(address, tag, second);
    await until(second, `${progress} > ${reached}`);
    expect(await second.evaluate('game.paused')).toBe(false);
  });
});

it('“Next stage” in a stale tab goes on with the game that another has begun', async () => {
  const tag = 'triple-tiles';
  const address = site.publish(`${site.loader}<${tag} seed="a"></${tag}>`);
  const first = await visit(address, tag, await site.newTab());
  await first.evaluate(
    (picks) => picks.forEach((pick) => window.game.play({ pick })),
    createGame(tag, { seed: 'a' }).solution(),
  );
  const second = await visit(address, tag, await site.newTab(first.browserContext()));
  await until(second, `game.outcome === 'won'`);
  await choose(second, tag);
  await second.evaluate(`game.ready.then(() => (${MOVE}, ${MOVE}))`);
  await untilStored(second, `({ variant, moves }) => variant === 'level=2' && moves === 2`);
  await first.bringToFront();
  await choose(first, tag);
  await until(first, `game.variant === 'level=2' && game.replay()?.moves.length === 2`);
});

it('parked moves outlast a visit on which the database takes no write', async () => {
  const address = site.publish(`${site.loader}<game-2048 size="6"></game-2048>`);
  const page = await site.newTab();
  const { identifier } = await page.evaluateOnNewDocument(() => {
    IDBObjectStore.prototype.put = () => {
      window.hasTriedToWrite = true;
      throw new DOMException('The disk is full.', 'QuotaExceededError');
    };
  });
  await visit(address, 'game-2048', page);
  await until(page, 'window.hasTriedToWrite');
  await page.evaluate(`for (let move = 0; move < 21; move++) ${MOVE}`);
  await visit(address, 'game-2048', page);
  await until(page, 'window.hasTriedToWrite');
  await page.evaluate(MOVE);
  await page.removeScriptToEvaluateOnNewDocument(identifier);
  await visit(address, 'game-2048', page);
  await until(page, 'localStorage.length === 0 && game.replay().moves.length === 21');
});

it('one visit with the clock a year ahead leaves today’s daily game', async () => {
  const address = site.publish(`${site.loader}<game-2048 seed="daily"></game-2048>`);
  const page = await site.newTab();
  const marks = `new Promise((resolve) => {
    indexedDB.open('arcade-elements').onsuccess = ({ target: { result } }) => {
      const request = result.transaction('records').objectStore('records').getAllKeys();
      request.onsuccess = () => resolve(request.result.filter((key) => key[4] === 'transient'));
    };
  })`;
  async function visitOn(day) {
    await page.evaluateOnNewDocument((today) => {
      window.RealDate ??= Date;
      window.Date = class extends window.RealDate {
        constructor(time = today) {
          super(time);
        }
      };
    }, day);
    await visit(address, 'game-2048', page);
    // A day is marked in the same transaction that removes the old ones.
    await until(page, `${marks}.then((keys) => keys.some((key) => key[3] === '${day}'))`);
  }
  await visitOn('2031-01-01');
  await page.evaluate(MOVE);
  await untilStored(page, '({ moves }) => moves === 1');
  await visitOn('2032-01-01');
  await visitOn('2031-01-01');
  await until(page, 'game.replay().moves.length === 1');
});

describe('what a player asks for while the network is away', () => {
  it.each([
    ['help', 'game.shadowRoot.querySelector("[part~=dialog]") !== null'],
    ['hint', 'game.hintsLeft < 3'],
  ])('comes with it, unless they have played on: %s', async (name, hasCome) => {
    const markup = `${site.loader}<game-2048 time-limit="600" hints="3"></game-2048>`;
    for (const playsOn of [false, true]) {
      const page = await visit(site.publish(markup), 'game-2048', await site.newTab());
      await page.setOfflineMode(true);
      await page.click(`game-2048 >>> [part~=${name}]`);
      await page.waitForSelector('game-2048 >>> [part~=retry]', { visible: true });
      if (playsOn) await page.evaluate(MOVE);
      await page.setOfflineMode(false);
      await (playsOn ? sleep(1500) : until(page, hasCome));
      expect([await page.evaluate(hasCome), page.errors]).toEqual([!playsOn, []]);
      await until(page, '!game.shadowRoot.querySelector("[part~=retry]")');
    }
  });
});

it('four games of tiles with no id keep their saves through reloads, among other games', async () => {
  const games = ['game-2048', 'ball-pool', 'game-reversi', 'race-2048'].map(
    (tag) => `<triple-tiles></triple-tiles><${tag}></${tag}>`,
  );
  const page = await site.open(site.loader + games.join(''));
  const seeds = () =>
    page.$$eval('triple-tiles', async (all) => {
      await customElements.whenDefined('triple-tiles');
      await Promise.all(all.map((game) => game.ready));
      return all.map((game) => game.options.seed);
    });
  const first = await seeds();
  await page.$$eval('triple-tiles', (all) => all.forEach((one) => one.play(one.legalMoves()[0])));
  await untilStored(page, `({ key, moves }) => key === 'default#4' && moves === 1`);
  for (let reloads = 0; reloads < 4; reloads++) {
    await page.reload();
    await expect.poll(seeds, { timeout: 5000 }).toEqual(first);
  }
});
