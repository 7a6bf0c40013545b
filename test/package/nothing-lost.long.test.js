import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

import puppeteer from 'puppeteer-core';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { verifyReplay } from '../../src/entries/generated/headless.ts';
import { chromiumOptions } from '../../tools/browser.js';
import { seededRandom } from '../games/ball-pool/bots.js';
import { times } from '../support/depth.js';
import { ready, startSite } from '../support/site.js';

let site;
beforeAll(async () => (site = await startSite()));
afterAll(() => site.close());

const LONG = 3_600_000;
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const TAG = '<game-2048 size="8" undos="unlimited"></game-2048>';

/** Moves every few milliseconds, and notes each count where only the page's end can stop it. */
function keepPlaying() {
  const { game } = window;
  let made = game.replay().moves.length;
  const timer = setInterval(() => {
    if (made % 17 === 16 && game.undo()) game.redo();
    if (game.play(game.legalMoves()[made % game.legalMoves().length])) localStorage.made = ++made;
  }, 3);
  localStorage.isOpen = true;
  addEventListener('pagehide', () => {
    clearInterval(timer);
    localStorage.removeItem('isOpen');
  });
}

/** The game that came back is one that its own moves lead to. Gives how many those are. */
async function expectWhole(page) {
  await ready(page, 'game-2048');
  // On a busy machine the save may come after the game has started from memory.
  await page.waitForFunction(
    '!localStorage.made || game.replay().moves.length > 0 || !problems.length',
    { polling: 50 },
  );
  const [replay, score, problems] = await page.evaluate('[game.replay(), game.score, problems]');
  expect(problems.filter((code) => code !== 'storage-unavailable')).toEqual([]);
  expect(await verifyReplay(replay, { options: 'any' })).toMatchObject({ ok: true, score });
  return replay.moves.length;
}

describe('at a random moment', () => {
  it.each(['reload', 'close'])(
    'a %s loses no move',
    async (ending) => {
      const random = seededRandom(1);
      const address = site.publish(site.loader + TAG);
      const context = await site.browser.createBrowserContext();
      // Keeps the site's storage alive between tabs.
      const keeper = await site.newTab(context);
      await keeper.goto(site.publish(''));
      let page = await site.newTab(context);
      await page.goto(address);
      await expectWhole(page);
      for (let round = 0; round < times(5, 100); round++) {
        await page.evaluate(keepPlaying);
        await sleep(20 + random() * 200);
        if (ending === 'close') {
          await Promise.all([
            new Promise((resolve) => page.once('close', resolve)),
            page.close({ runBeforeUnload: true }),
          ]);
          // On a busy machine a tab is reported closed before its last handlers have run.
          await keeper.waitForFunction('!localStorage.isOpen', { polling: 20 });
          page = await site.newTab(context);
        }
        await (ending === 'close' ? page.goto(address) : page.reload());
        expect(await expectWhole(page)).toBe(await page.evaluate('Number(localStorage.made ?? 0)'));
      }
    },
    LONG,
  );

  it(
    'a killed browser leaves a whole game',
    async () => {
      const random = seededRandom(2);
      const address = site.publish(site.loader + TAG);
      const userDataDir = mkdtempSync(join(tmpdir(), 'arcade-profile-'));
      const counts = [];
      for (let round = 0; round <= times(2, 100); round++) {
        const browser = await puppeteer.launch({ ...chromiumOptions(), userDataDir });
        const page = await site.newTab(browser);
        await page.goto(address);
        await ready(page, 'game-2048');
        await page.evaluate(
          async () => (
            await indexedDB.databases(),
            new Promise((resolve) => setTimeout(resolve, 500))
          ),
        );
        counts.push(await expectWhole(page));
        await page.evaluate(keepPlaying);
        await sleep(400 + random() * 400);
        const exited = new Promise((resolve) => browser.process().once('exit', resolve));
        process.kill(-browser.process().pid, 'SIGKILL');
        await exited;
      }
      rmSync(userDataDir, { recursive: true, maxRetries: 5 });
      expect(counts).toEqual(counts.toSorted((one, other) => one - other));
      expect(counts.at(-1)).toBeGreaterThan(0);
    },
    LONG,
  );
});

describe('a page that closes while the database is too busy to take its last moves', () => {
  /** Keeps a transaction open, so that every other one waits behind it. */
  function occupyDatabase() {
    return new Promise((resolve) => {
      indexedDB.open('arcade-elements').onsuccess = ({ target: { result } }) => {
        const store = result.transaction('records', 'readwrite').objectStore('records');
        const spin = () => window.isReleased || (store.get(0).onsuccess = spin);
        spin();
        store.get(0).onsuccess = () => resolve();
      };
    });
  }

  /** Gives the site's other tab, and the run as the closed page last had it. */
  async function closeUnsaved(address) {
    const other = await site.open('');
    const page = await site.newTab(other.browserContext());
    await page.goto(address);
    await ready(page, 'game-2048');
    await other.evaluate(occupyDatabase);
    const last = await page.evaluate(() => {
      const { game } = window;
      // The lock is free again once this page, and so its connection, is really gone.
      navigator.locks.request('page', () => new Promise(() => {}));
      while (game.score < 20) game.play(game.legalMoves()[0]);
      game.undo();
      return { replay: game.replay(), best: game.best };
    });
    await page.close({ runBeforeUnload: true });
    await other.evaluate(() => navigator.locks.request('page', () => {}));
    await sleep(300);
    await other.evaluate('isReleased = true');
    return { other, last };
  }

  it('loses neither them nor its best score, and leaves nothing in localStorage', async () => {
    const address = site.publish(site.loader + TAG);
    const { other, last } = await closeUnsaved(address);
    await other.goto(address);
    await ready(other, 'game-2048');
    await other.waitForFunction('game.score > 0 && localStorage.length === 0', {
      polling: 50,
      timeout: 8000,
    });
    expect(await other.evaluate('({ replay: game.replay(), best: game.best })')).toEqual(last);
  });

  it('has them listed and cleared like any others', async () => {
    const saves = `await import('/arcade.saves.js')`;
    const listing = await closeUnsaved(site.publish(site.loader + TAG));
    expect(await listing.other.evaluate(`(async () => (${saves}).listSaves())()`)).toMatchObject([
      { moves: listing.last.replay.moves.length, best: listing.last.best },
    ]);
    const { other } = await closeUnsaved(site.publish(site.loader + TAG));
    await other.evaluate(`(async () => (${saves}).clearSaves())()`);
    expect(await other.evaluate(`(async () => (${saves}).listSaves())()`)).toEqual([]);
  });
});

describe('when storage fails', () => {
  const MOVE = 'game.play(game.legalMoves()[0])';

  /** Plays through a fault, mends it, and expects every move back after a reload. */
  async function playThrough({
    page,
    before = () => {},
    fault = () => {},
    mend = () => {},
    heard,
  }) {
    page ??= await site.newTab();
    await page.evaluateOnNewDocument(before);
    await page.goto(site.publish(site.loader + TAG));
    await ready(page, 'game-2048');
    await page.evaluate(MOVE);
    await sleep(300);
    await fault(page);
    for (let move = 0; move < 4; move++) await page.evaluate(MOVE).then(() => sleep(100));
    await page.waitForFunction(`problems.length >= ${heard.length}`);
    await mend(page);
    await page.evaluate(MOVE);
    await sleep(1000);
    expect([await page.evaluate('problems'), page.errors]).toEqual([heard, []]);
    await page.reload();
    await ready(page, 'game-2048');
    await page.waitForFunction('game.replay().moves.length === 6');
  }

  it('a full quota is told once, and saving resumes with room', async () => {
    const page = await site.open('');
    const devtools = await page.createCDPSession();
    const setQuota = (quotaSize) =>
      devtools.send('Storage.overrideQuotaForOrigin', { origin: site.host.origin, quotaSize });
    await setQuota(1);
    await playThrough({ page, mend: () => setQuota(undefined), heard: ['storage-unavailable'] });
  });

  it('a quota that fills in mid-game does the same', () => {
    // Chromium checks its quota only now and then, so a real one cannot be made to bite at a set move.
    const before = () => {
      const { put } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.put = function (...args) {
        if (window.isFull)
          throw new DOMException('The quota has been exceeded.', 'QuotaExceededError');
        return put.apply(this, args);
      };
    };
    return playThrough({
      before,
      fault: (page) => page.evaluate('isFull = true'),
      mend: (page) => page.evaluate('isFull = false'),
      heard: ['storage-unavailable'],
    });
  });

  it('a connection that dies is opened again', () => {
    const before = () => {
      const { transaction } = IDBDatabase.prototype;
      IDBDatabase.prototype.transaction = function (...args) {
        return transaction.apply((window.connection = this), args);
      };
    };
    return playThrough({
      before,
      fault: (page) => page.evaluate('connection.close()'),
      heard: ['storage-unavailable'],
    });
  });

  it('a database that is deleted under us is neither blocked nor left empty', () => {
    const fault = (page) =>
      page.evaluate(
        () =>
          new Promise(
            (resolve) => (indexedDB.deleteDatabase('arcade-elements').onsuccess = () => resolve()),
          ),
      );
    return playThrough({ fault, heard: [] });
  });

  it('an open that hangs is tried again', () => {
    const before = () => {
      const { open } = IDBFactory.prototype;
      IDBFactory.prototype.open = function (...args) {
        return sessionStorage.isMended ? open.apply(this, args) : new EventTarget();
      };
    };
    return playThrough({
      before,
      mend: (page) => page.evaluate('sessionStorage.isMended = 1').then(() => sleep(3200)),
      heard: ['storage-unavailable'],
    });
  });
});

describe('over time and tabs', () => {
  it('old daily games go, while a date that a host wrote out stays', async () => {
    const page = await site.open(`${site.loader}<game-2048 seed="2020-01-01"></game-2048>`);
    await ready(page, 'game-2048');
    const days = Array.from({ length: 33 }, (_, index) => `${2031 + index}-01-01`);
    await page.evaluate(`import('/arcade.saves.js').then((saves) => (window.saves = saves))`);
    const seeds = await page.evaluate(async (visits) => {
      const RealDate = Date;
      for (const day of visits) {
        window.Date = class extends RealDate {
          constructor(time = day) {
            super(time);
          }
        };
        const game = Object.assign(document.createElement('game-2048'), { seed: 'daily' });
        await document.body.appendChild(game).ready;
        if (!(game.play(game.legalMoves()[0]) && game.end())) throw Error(`No game on ${day}.`);
        while ((await window.saves.listSaves({ seed: day }))[0]?.status !== 'over');
        game.remove();
      }
      const result = (request) =>
        new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await result(indexedDB.open('arcade-elements'));
      return (
        await result(database.transaction('records').objectStore('records').getAllKeys())
      ).flatMap((key) => (typeof key[3] === 'string' ? key[3] : []));
    }, days);
    expect([...new Set(seeds)]).toEqual(['2020-01-01', ...days.slice(2)]);
  });

  it('a score board shows what another tab has scored', async () => {
    const markup = `${site.loader}<game-2048 id="g"></game-2048><score-board for="g"></score-board>`;
    const watching = await site.open(markup);
    const playing = await site.open(markup, { context: watching.browserContext() });
    for (const page of [watching, playing])
      for (const tag of ['score-board', 'game-2048']) await ready(page, tag);
    await playing.evaluate('game.end()');
    await watching.waitForFunction(
      () => document.querySelector('score-board').shadowRoot.querySelector('[part=entry]'),
      { polling: 50 },
    );
  });
});
