import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { games } from '../../tools/catalogue.js';
import { ready, startSite } from '../support/site.js';

let site;
beforeAll(async () => (site = await startSite()));
afterAll(() => site.close());

const scriptsOf = (page) =>
  page.requests.filter((url) => url.endsWith('.js')).map((url) => url.split('/').at(-1));
const isDefined = (page, tag) => page.evaluate((name) => !!customElements.get(name), tag);
const twoFrames = (page) =>
  page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
  );

/** Opens a page on which no chunk arrives until `release` is called. */
async function openHeldBack(markup) {
  const page = await site.newTab();
  let held = [];
  await page.setRequestInterception(true);
  page.on('request', (request) =>
    held && request.url().includes('/chunks/') ? held.push(request) : request.continue(),
  );
  await page.goto(site.publish(site.loader + markup));
  await expect.poll(() => held.length).toBeGreaterThan(0);
  await page.waitForNetworkIdle({ concurrency: 100, idleTime: 300 });
  function release() {
    for (const request of held) void request.continue();
    held = undefined;
  }
  return { page, release };
}

describe('one round trip after the loader', () => {
  it.each([
    ...games.map(({ tag }) => [tag, '']),
    ['game-2048', 'lang="de-AT" seed="Daily" attempts="1" share'],
    ['game-2048', 'lang="zh_TW" skin="fruit" board="2 2 ./. . ./. . ."'],
    ['game-2048', 'choose="size" time-zone="Asia/Tokyo"'],
    ['ball-pool', 'skin="fruit" time-limit="90" attempts="3" start-screen'],
    ['race-2048', 'faces="a b c"'],
    ['triple-tiles', 'faces="a b c d e f" level="1"'],
    ['game-reversi', 'moves="f5d6" first-day="2027-01-01"'],
    ['game-sudoku', 'seed="daily" start-screen'],
  ])('brings all that <%s %s> starts with, and nothing else', async (tag, attributes) => {
    const markup = `<${tag} ${attributes}></${tag}>`;
    const { page, release } = await openHeldBack(markup);
    const first = scriptsOf(page);
    release();
    await ready(page, tag);
    // The start screen's picture follows, so that Start never waits for it.
    const late = attributes.includes('start-screen') ? [expect.stringContaining('poster')] : [];
    await expect.poll(() => scriptsOf(page)).toEqual([...first, ...late]);
    expect(page.errors).toEqual([]);
    if (!attributes) expect(first.join()).not.toMatch(/home|start|languages|dress|share/);
    await page.close();
  });

  it('leaves Share nothing to fetch at the result, when the network may be gone', async () => {
    const page = await site.open(`${site.loader}<game-2048 share></game-2048>`);
    await ready(page, 'game-2048');
    await page.evaluate('game.play(game.legalMoves()[0])');
    await page.waitForNetworkIdle();
    await page.setOfflineMode(true);
    await page.evaluate('game.end()');
    expect(await page.evaluate('game.shareText()')).toContain('2048');
    expect(await page.evaluate('problems')).toEqual([]);
    await page.close();
  });

  it('finds the database open, unless the game is to touch no storage', async () => {
    const found = [];
    for (const markup of [
      '<game-2048></game-2048>',
      '<game-2048 no-save></game-2048>',
      '<game-2048></game-2048><script>document.querySelector("game-2048").noSave = true</script>',
    ]) {
      const { page } = await openHeldBack(markup);
      found.push((await page.evaluate('indexedDB.databases()')).length);
      await page.close();
    }
    expect(found).toEqual([1, 0, 0]);
  });
});

describe('loading="lazy"', () => {
  const FAR = '<div style="height:4000px"></div>';
  const topOfText = (page) => page.$eval('p', (text) => text.offsetTop);
  const scrollTo = (page, selector) => page.$eval(selector, (one) => one.scrollIntoView());

  async function openIdle(markup) {
    const page = await site.open(site.loader + markup);
    await twoFrames(page);
    await page.waitForNetworkIdle({ idleTime: 200 });
    return page;
  }

  it.each([...games.map(({ tag }) => tag), 'mode-menu'])(
    'costs only the loader until the reader nears <%s>, which then takes the space kept for it',
    async (tag) => {
      const page = await openIdle(`${FAR}<${tag} loading="Lazy" lang="de"></${tag}><p>Text</p>`);
      expect(page.requests.slice(1)).toEqual([`${site.files.origin}/arcade.js`]);
      expect(await page.evaluate('indexedDB.databases()')).toEqual([]);
      const top = await topOfText(page);
      await page.evaluate('scrollTo(0, 2700)');
      await ready(page, tag);
      expect(await topOfText(page)).toBe(top);
      expect([page.errors, await page.evaluate('problems')]).toEqual([[], []]);
      await page.close();
    },
  );

  it('holds back a menu’s games with it, and no game of a menu that has loaded', async () => {
    const lazy = await openIdle(
      `${FAR}<mode-menu loading="lazy"><game-2048></game-2048></mode-menu>`,
    );
    expect(scriptsOf(lazy)).toEqual(['arcade.js']);
    await scrollTo(lazy, 'mode-menu');
    await ready(lazy, 'game-2048');
    const eager = await openIdle('<mode-menu><game-2048 loading="lazy"></game-2048></mode-menu>');
    await ready(eager, 'game-2048');
    expect(await eager.evaluate('game.state.score')).toBe(0);
  });

  it('ends when the attribute goes, and holds up no call of discover', async () => {
    const page = await openIdle(`${FAR}<game-2048 loading="lazy"></game-2048>`);
    await page.evaluate(
      `import('${site.files.origin}/arcade.js').then((all) => all.discover(document))`,
    );
    expect(await isDefined(page, 'game-2048')).toBe(false);
    await page.$eval('game-2048', (game) => game.removeAttribute('loading'));
    await ready(page, 'game-2048');
    expect(await page.evaluate('game.loading')).toBe('eager');
  });

  it('fetches a far game for a score board that is in sight', async () => {
    const page = await openIdle(
      `<score-board for="g"></score-board>${FAR}<game-2048 id="g" loading="lazy"></game-2048>`,
    );
    await ready(page, 'game-2048');
    expect(await page.evaluate('scrollY')).toBe(0);
  });

  it('lets a far score board hear of a result', async () => {
    const page = await openIdle(
      `<game-2048 id="g" size="3"></game-2048>${FAR}<score-board for="g" loading="lazy"></score-board>`,
    );
    await ready(page, 'game-2048');
    expect(await isDefined(page, 'score-board')).toBe(false);
    // The game is over before the score board's code can have come.
    await page.evaluate('while (game.play(game.legalMoves()[0]));');
    await expect
      .poll(() => page.$$eval('score-board >>> tbody tr', (rows) => rows.length), { timeout: 9000 })
      .toBe(1);
  });

  it('is reported when it is mistyped, and the game loads at once', async () => {
    const page = await openIdle(`${FAR}<game-2048 loading="lasy"></game-2048>`);
    await ready(page, 'game-2048');
    expect(await page.evaluate('problems')).toEqual(['bad-attribute']);
  });
});
