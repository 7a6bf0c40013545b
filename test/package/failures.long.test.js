/* global game */
import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { chunkFiles, ready, startSite, unguarded } from '../support/site.js';

let site;
beforeAll(async () => (site = await startSite()));
afterEach(async () => {
  site.files.pages.clear();
  const [, ...tabs] = site.browser.browserContexts();
  await Promise.all(tabs.map((tab) => tab.close()));
});
afterAll(() => site.close());

function cutOff() {
  for (const path of chunkFiles()) site.files.pages.set(path, { status: 503 });
}

async function bringBack(page) {
  site.files.pages.clear();
  await page.evaluate(() => dispatchEvent(new Event('online')));
}

const part = (name) => `game.shadowRoot.querySelector('[part~=${name}]')`;
const until = (page, check) => page.waitForFunction(check, { polling: 20, timeout: 20_000 });
const MOVE = 'game.play(game.legalMoves()[0])';

async function open(markup) {
  const page = await site.open(site.loader + markup);
  await ready(page, 'body > *');
  return page;
}

describe('a file that is fetched late, and fails', () => {
  it.each([
    ['the computer', 'game-reversi', MOVE, 'game.replay().moves.length > 1'],
    ['a review', 'game-reversi', `${MOVE}; game.review = true`, part('graph')],
    ['a hint', 'triple-tiles', 'game.hint()', 'game.hint().then((move) => move !== null)'],
    ['a language', 'game-2048', 'game.lang = "de"', 'game.shadowRoot.querySelector("[lang=de]")'],
    ['a reader', 'game-2048', 'game.board = "2 2 2/2 2 2/4 4 4"', 'game.state?.board.length === 3'],
    ['autoplay', 'game-2048', 'game.autoplay = true', 'game.replay()?.moves.length > 0'],
    ['inputs', 'ball-pool', 'game.inputs = [{ connect() { window.isIn = true } }]', 'window.isIn'],
  ])('is told on the board, and comes with the network: %s', async (_, tag, act, hasCome) => {
    const page = await open(`<${tag}></${tag}>`);
    cutOff();
    await page.evaluate(act);
    await until(page, part('retry'));
    await bringBack(page);
    await until(page, hasCome);
    await until(page, `!${part('notice')}`);
    expect([await page.evaluate('[...new Set(problems)]'), page.errors]).toEqual([
      ['load-failed'],
      [],
    ]);
  });

  it('leaves the squares in view and the dialogs working, and comes with no event', async () => {
    const page = await open('<game-reversi style="width:320px"></game-reversi>');
    cutOff();
    await page.evaluate(MOVE);
    await until(page, part('retry'));
    const edge = (name, side) => page.evaluate(`${part(name)}.getBoundingClientRect().${side}`);
    expect(await edge('notice', 'top')).toBeGreaterThanOrEqual(await edge('board', 'bottom'));
    await page.click('game-reversi >>> [part~=pause]');
    await until(page, part('dialog'));
    await unguarded(page);
    await page.click('game-reversi >>> .choices button');
    site.files.pages.clear();
    await until(page, 'game.replay().moves.length > 1');
  });

  it('is not told to the player if it is only sound or confetti', async () => {
    const page = await open('<game-2048 target="4" board="2 2 ./. . ./. . ."></game-2048>');
    cutOff();
    await page.focus('game-2048 >>> [part~=board]');
    await page.keyboard.press('ArrowLeft');
    await until(page, 'problems.length === 2');
    await page.evaluate('game.updateComplete');
    expect(await page.evaluate(`[problems, !!${part('dialog')}, !!${part('notice')}]`)).toEqual([
      ['load-failed', 'load-failed'],
      true,
      false,
    ]);
  });

  it('holds a race until there is a rival', async () => {
    const page = await open('<race-2048 level="5"></race-2048>');
    const slide = () => page.evaluate(() => ['left', 'up', 'right'].some(game.play, game));
    cutOff();
    expect(await slide()).toBe(true);
    await until(page, part('retry'));
    expect(await slide()).toBe(false);
    await bringBack(page);
    await until(page, 'game.replay().moves.some((move) => move.rival)');
    expect(await slide()).toBe(true);
  });

  it('rejects watch(), which later works with its own words', async () => {
    const page = await open('<game-2048></game-2048>');
    const watch = () => page.evaluate('game.watch(game.replay()).then(() => true, () => false)');
    cutOff();
    await page.evaluate(MOVE);
    expect(await watch()).toBe(false);
    await bringBack(page);
    expect(await watch()).toBe(true);
    await until(page, part('watch-stop'));
    expect(await page.evaluate('game.shadowRoot.innerHTML')).not.toContain('undefined');
  });
});

it('a tag whose own files fail says so, and comes with the network', async () => {
  cutOff();
  const page = await site.open(`${site.loader}<game-2048></game-2048>`);
  await until(page, 'document.body.innerText.includes("did not load")');
  await bringBack(page);
  await ready(page, 'game-2048');
  await until(page, 'game.textContent === ""');
});

it('a host’s long task during the load is not taken for dead storage', async () => {
  const page = await open('<game-2048 id="g"></game-2048><score-board for="g"></score-board>');
  const entry = 'document.querySelector("score-board").shadowRoot?.querySelector("[part~=entry]")';
  await ready(page, 'score-board');
  await ready(page, 'game-2048');
  await page.evaluate(`${MOVE}; game.end()`);
  await until(page, entry);
  await page.evaluateOnNewDocument(() => {
    const { open } = IDBFactory.prototype;
    IDBFactory.prototype.open = function (...what) {
      IDBFactory.prototype.open = open;
      setTimeout(() => {
        for (const end = performance.now() + 1200; performance.now() < end;);
      });
      return open.apply(this, what);
    };
  });
  await page.reload();
  await ready(page, 'game-2048');
  expect(await page.evaluate('[game.status, problems]')).toEqual(['over', []]);
  await until(page, entry);
});

it('a score’s date with no time is that day in Los Angeles too', async () => {
  const page = await open('<score-board for="g"></score-board><game-2048 id="g"></game-2048>');
  await page.emulateTimezone('America/Los_Angeles');
  await page.evaluate(() => {
    game.source = { list: async () => [{ name: 'Ada', score: 8, time: '2020-12-25' }] };
  });
  await until(page, part('entry'));
  expect(await page.evaluate(`${part('entry')}.textContent`)).toContain('Dec 25');
});

describe('a menu on a page that is', () => {
  async function playing(markup) {
    const page = await open(markup);
    await page.evaluate(async () => {
      await game.select('2048');
      game.currentGame.play(game.currentGame.legalMoves()[0]);
    });
    return page;
  }
  const count = (page, name) =>
    page.evaluate((one) => game.shadowRoot.querySelectorAll(`[part~=${one}]`).length, name);

  it('restored from a copy, as by Turbo or htmx, offers every game again', async () => {
    const page = await playing('<mode-menu games="2048 reversi"></mode-menu>');
    await page.evaluate('document.body.innerHTML += ""');
    await ready(page, 'mode-menu');
    await page.evaluate('game.showMenu()');
    await until(page, part('continue'));
    expect(await count(page, 'card')).toBe(2);
  });

  it('restored with the host’s games has one way back in each, and passes settings on', async () => {
    const page = await playing('<mode-menu theme="dark"><game-2048></game-2048></mode-menu>');
    const addons = () => page.evaluate('game.firstElementChild.children.length');
    const before = await addons();
    await page.evaluate('document.body.innerHTML += ""');
    await ready(page, 'mode-menu');
    await page.evaluate('game.theme = "light"; game.updateComplete');
    expect([await addons(), await page.evaluate('game.firstElementChild.theme')]).toEqual([
      before,
      'light',
    ]);
  });

  it('morphed into the server’s markup keeps its game on show', async () => {
    const page = await playing('<mode-menu></mode-menu>');
    await page.evaluate('game.replaceChildren()');
    await until(page, 'game.currentGame.offsetHeight > 0');
    expect(await page.evaluate('game.currentGame.replay().moves.length')).toBe(1);
  });
});
