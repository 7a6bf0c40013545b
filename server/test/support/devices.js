// Browsers that play for a server of the test's, with one clock for all of them.
import { afterAll, afterEach, beforeAll, expect, vi } from 'vitest';
import { ready, startSite, unguarded } from '../../../test/support/site.js';

const realNow = Date.now;

/** Runs in the page. */
function shiftClock(offset) {
  window.clockOffset = offset;
  if (window.RealDate) return;
  const RealDate = (window.RealDate = Date);
  window.Date = class extends RealDate {
    constructor(...given) {
      super(...(given.length > 0 ? given : [Date.now()]));
    }

    static now() {
      return RealDate.now() + window.clockOffset;
    }
  };
}

/** What a person does on a page. Its first game is `game` there. */
function userOf(page) {
  const user = {
    page,
    read: (script) => page.evaluate(script),
    until: (script) => page.waitForFunction(script, { polling: 30 }),
    /** The words of each match, which may lie in any shadow root. */
    texts: (selector) =>
      page.$$eval(selector, (all) => all.map((one) => one.innerText.replace(/\s+/g, ' ').trim())),
    shows: (selector, words) =>
      expect
        .poll(async () => (await user.texts(selector)).join(' | '), { timeout: 20_000 })
        .toMatch(words),
    says: (words, game = '#g') => user.shows(`${game} >>> [part=dialog]`, words),
    choices: (game = '#g') => user.texts(`${game} >>> .choices button`),
    async press(selector) {
      await page.waitForSelector(selector, { visible: true });
      await unguarded(page);
      await page.click(selector);
    },
    choose: (part, game = '#g') => user.press(`${game} >>> .dialog [part~=${part}]`),
    /** Presses Start, and waits for the board. */
    async start(game = '#g') {
      await user.choose('start', game);
      await user.until(`!document.querySelector('${game}').shadowRoot.querySelector('.dialog')`);
    },
    move: (count = 1) =>
      page.evaluate(
        `for (let made = 0; made < ${count}; made++) game.play(game.legalMoves().at(-1)); game.state`,
      ),
    finish: () => page.evaluate('while (game.play(game.legalMoves()[0])); game.score'),
    reload: () => page.reload().then(() => ready(page, '#g')),
    /** Comes back to the tab. */
    async comeBack() {
      await page.bringToFront();
      await page.evaluate('dispatchEvent(new Event("focus"))');
    },
  };
  return user;
}

export function useDevices() {
  let site;
  let pages = [];
  let offset = 0;
  beforeAll(async () => void (site = await startSite()));
  afterAll(() => site.close());
  afterEach(async () => {
    const errors = pages.flatMap((page) => page.errors);
    await Promise.all(
      [...new Set(pages.map((page) => page.browserContext()))].map((one) => one.close()),
    );
    [pages, offset] = [[], 0];
    expect(errors).toEqual([]);
  });

  return {
    /** A new device, or with `beside` another tab of that user's. */
    async open(markup, { beside, viewport, before, search = '' } = {}) {
      const page = await site.newTab(beside?.page.browserContext());
      pages.push(page);
      if (viewport) await page.setViewport(viewport);
      await page.evaluateOnNewDocument(shiftClock, offset);
      await before?.(page);
      const hear = `<script>window.heard = []; for (const type of ['game-result', 'game-day', 'game-error', 'game-over'])
        addEventListener(type, ({ detail }) => heard.push({ type, ...detail }));</script>`;
      await page.goto(site.publish(site.loader + hear + markup) + search);
      await ready(page, '#g');
      return userOf(page);
    },

    /** Sets the server's clock and every device's, which then run on. */
    async travelTo(time) {
      vi.useRealTimers();
      offset = Date.parse(time) - realNow();
      vi.useFakeTimers({ toFake: ['Date'], now: Date.parse(time), shouldAdvanceTime: true });
      for (const page of pages.filter((one) => !one.isClosed())) {
        await page.evaluateOnNewDocument(shiftClock, offset);
        await page.evaluate(shiftClock, offset);
      }
    },
  };
}
