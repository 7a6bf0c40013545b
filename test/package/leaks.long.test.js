import { afterAll, beforeAll, expect, it } from 'vitest';
import { elements } from '../../tools/catalogue.js';
import { times } from '../support/depth.js';
import { dealNewIds, serverAnswers } from '../support/server-answers.js';
import { startSite } from '../support/site.js';

const MOST_OWN_LISTENERS = { alone: 30, withSettingsOpen: 45 };

let site;
beforeAll(async () => (site = await startSite()));
afterAll(() => site.close());

/** Runs before the page: keeps count of timers and frames that are still to come, and of sounds still playing. */
function trackPending() {
  const pending = (window.pending = new Set());
  window.wait = (
    (setTimeout) => (ms) =>
      new Promise((resolve) => setTimeout(resolve, ms))
  )(setTimeout);
  for (const [start, stop] of [
    ['setTimeout', 'clearTimeout'],
    ['setInterval', 'clearInterval'],
    ['requestAnimationFrame', 'cancelAnimationFrame'],
  ]) {
    const [realStart, realStop] = [window[start], window[stop]];
    window[start] = (callback, ms) => {
      const id = realStart(
        (time) => (start === 'setInterval' || pending.delete(start + id), callback(time)),
        ms,
      );
      pending.add(start + id);
      return id;
    };
    window[stop] = (id) => (pending.delete(start + id), realStop(id));
  }
  const { connect, disconnect } = GainNode.prototype;
  GainNode.prototype.connect = function (target) {
    if (target instanceof DynamicsCompressorNode) pending.add(this);
    return connect.call(this, target);
  };
  GainNode.prototype.disconnect = function () {
    pending.delete(this);
    return disconnect.call(this);
  };
}

/** Runs in the page: makes, uses and removes elements, each in the middle of something. */
async function churn(tag, count, settings, goal = 'settings') {
  const find = (element, name) => element.shadowRoot.querySelector(`[part~=${name}]`);
  async function reach(element, name, nudge) {
    for (; !find(element, name); await window.wait(5)) nudge?.();
  }
  async function start(game) {
    for (const field of game.shadowRoot.querySelectorAll('[part~=entry]')) {
      Object.assign(field, { value: 'a@b.test', checked: true });
      field.dispatchEvent(new Event('input'));
    }
    game.start();
    while (game.shadowRoot.querySelector('.start')) await window.wait(5);
  }
  const ways = {
    settings: async (game) => (await start(game), game.showSettings()),
    match: (game) => reach(game, 'own-turn', () => find(game, 'match')?.click()),
    async league(game) {
      game.id = 'member';
      const board = Object.assign(document.createElement('score-board'), {
        for: 'member',
        leagues: true,
      });
      game.append(board);
      await reach(game, 'entry');
      await start(game);
      game.play(game.legalMoves()[0]);
      game.end();
      await reach(game, 'rank');
      await board.refresh();
      await reach(board, 'league');
      window.made.push(new WeakRef(board));
    },
  };
  for (let round = 0; round < count; round++) {
    const element = document.createElement(tag);
    Object.assign(element, { sound: 'effects music', keys: 'page', for: 'none' }, settings);
    document.body.append(element);
    await customElements.whenDefined(tag);
    await element.ready;
    await element.select?.('2048');
    const game = element.currentGame ?? element;
    game.newGame?.();
    if (settings) await ways[goal](game);
    if (round === 0) await game.hint?.();
    game.play?.(game.legalMoves()[0]);
    void game.hint?.();
    await window.wait(round === 0 ? 500 : 5);
    element.remove();
    window.made.push(new WeakRef(element));
  }
  await window.wait(1500);
}

const EVERYTHING = { choose: 'all', skin: 'fruit', share: true, hints: 3, lang: 'ar' };
const FEATURED = [
  { tag: 'game-2048', name: 'on a server', settings: { ...EVERYTHING, server: '/v1/boards/a' } },
  {
    tag: 'ball-pool',
    name: 'as a timed daily',
    settings: { ...EVERYTHING, challenge: true, seed: 'daily', timeLimit: 600, startScreen: true },
  },
  {
    tag: 'game-2048',
    name: 'in a campaign with a league',
    settings: { noSave: true, server: '/v1/boards/campaign' },
    goal: 'league',
  },
  {
    tag: 'game-reversi',
    name: 'in a match',
    settings: { noSave: true, server: '/v1/boards/playing' },
    goal: 'match',
  },
];
const PLAIN = elements.map(({ tag }) => ({ tag, name: 'alone' }));

it.each([...PLAIN, ...FEATURED])(
  'making and removing <$tag> $name leaves nothing behind',
  async ({ tag, settings, goal }) => {
    for (const [path, answer] of Object.entries(serverAnswers()))
      site.host.pages.set(path, JSON.stringify(answer));
    const page = await site.newTab();
    await page.evaluateOnNewDocument(trackPending);
    await page.evaluateOnNewDocument(dealNewIds);
    await page.goto(
      site.publish(
        `${site.loader}<script>window.made = []; addEventListener('DOMContentLoaded', () => document.body.append(document.createElement('game-2048')))</script>`,
      ),
    );
    await page.waitForFunction(() => document.querySelector('game-2048').state);
    // A real gesture, so that there is sound to clean up after.
    await page.keyboard.press('k');
    await page.evaluate(() => document.querySelector('game-2048').remove());
    const devtools = await page.createCDPSession();
    const measure = async (count) => {
      await page.evaluate(churn, tag, count, settings, goal);
      for (let pass = 0; pass < 3; pass++) await devtools.send('HeapProfiler.collectGarbage');
      const onPage = [];
      for (const expression of ['window', 'document']) {
        const { result } = await devtools.send('Runtime.evaluate', { expression });
        const { listeners } = await devtools.send('DOMDebugger.getEventListeners', {
          objectId: result.objectId,
        });
        onPage.push(...listeners.map(({ type }) => type));
      }
      return { ...(await page.metrics()), onPage };
    };
    // Features bring more code, which takes longer to be compiled.
    const warm = await measure(settings ? 60 : times(12, 40));
    const count = times(20, 200);
    const after = await measure(count);
    // The browser itself may hold on to the last one that had the focus or the pointer.
    const held = await page.evaluate('made.filter((element) => element.deref()).length');
    expect(held).toBeLessThanOrEqual(1);
    expect(after.onPage).toEqual(warm.onPage);
    // A leak would add a listener for each element. One that is still held keeps those on its own parts.
    expect(after.JSEventListeners - warm.JSEventListeners).toBeLessThan(
      count / 4 + held * MOST_OWN_LISTENERS[settings ? 'withSettingsOpen' : 'alone'],
    );
    expect([
      await page.evaluate('[...pending].map(String)'),
      page.workers().length,
      page.errors,
    ]).toEqual([[], 0, []]);
    // Code is still being compiled early on; an element that leaked would cost 20 kB or more.
    expect(after.JSHeapUsedSize - warm.JSHeapUsedSize).toBeLessThan(400_000 + 1000 * count);
    await page.close();
  },
  600_000,
);
