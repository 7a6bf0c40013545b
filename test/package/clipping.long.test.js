import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { builtIn } from '../../src/languages/built-in.ts';
import { inspectScreens } from '../support/clipping.js';
import {
  deviceScreens,
  openScreens,
  screens,
  serveFonts,
  switchLanguage,
} from '../support/screens.js';
import { ready, startSite } from '../support/site.js';

const TAGS = ['en', ...Object.keys(builtIn)];
const timeout = 180_000;

let site;
beforeAll(async () => (site = await startSite()), timeout);
afterAll(() => site.close());

describe('every screen at 320 px', { timeout }, () => {
  let fonts, touch, mouse;
  beforeAll(async () => {
    fonts = await serveFonts();
    touch = await openScreens(site, fonts, screens, { hasTouch: true });
    mouse = await openScreens(site, fonts, deviceScreens);
  }, timeout);
  afterAll(async () => {
    await Promise.all([touch?.close(), mouse?.close()]);
    fonts.close();
  });

  it.each(TAGS)('has nothing clipped, and only Western digits, in %s', async (tag) => {
    const letters = JSON.stringify((await builtIn[tag]?.())?.default);
    const found = [];
    for (const page of [touch, mouse]) {
      await switchLanguage(page, tag, letters);
      const { texts, faults } = await page.evaluate(inspectScreens);
      const written = await page.$$eval('[data-screen] > * >>> [lang]', (all) =>
        all.map(({ lang }) => lang),
      );
      expect(new Set(written)).toEqual(new Set([tag]));
      expect(page.errors).toEqual([]);
      found.push(...faults, ...texts.filter((text) => /(?![0-9])\p{Nd}/u.test(text)));
    }
    expect(found).toEqual([]);
  });

  it('has only Western digits where the region has its own', async () => {
    await switchLanguage(touch, 'ar-EG');
    const { texts } = await touch.evaluate(inspectScreens);
    expect(texts).toContain('2,928');
    expect(texts).toContain('28 سبتمبر 2020');
    expect(texts.join()).not.toMatch(/(?![0-9])\p{Nd}/u);
  });

  it('leaves the bed of a pool in view under its result', async () => {
    const [board, dialog] = await touch.$$eval(
      '[data-screen="ball-pool lost"] > * >>> :is(.board, .dialog)',
      (all) => all.map((one) => one.getBoundingClientRect().bottom),
    );
    expect(board - dialog).toBeGreaterThan(120);
  });

  it('mirrors in Arabic, but for the board and the course of a replay', async () => {
    const pairs = {
      tools: ['game-2048 fresh', '.tool', '.tool:last-of-type'],
      toolbar: ['game-2048 fresh', '.title', '.chips'],
      dialog: ['game-2048 question', '.choices button', '.choices button + button'],
      card: ['menu cards', '.cover', '.words'],
      scores: ['scores listed', 'td.rank', 'td.score'],
      board: ['game-reversi fresh', '[data-square=a1]', '[data-square=h1]'],
      replay: ['game-2048 replay', '.tool', '.tool + .tool'],
    };
    const leftToRight = async (tag) => {
      await switchLanguage(touch, tag);
      const found = [];
      for (const [name, [screen, ...queries]] of Object.entries(pairs)) {
        const leftOf = (query) =>
          touch.$eval(
            `[data-screen="${screen}"] > :last-child >>> ${query}`,
            (element) => element.getBoundingClientRect().left,
          );
        if ((await leftOf(queries[0])) < (await leftOf(queries[1]))) found.push(name);
      }
      return found;
    };
    expect(await leftToRight('en')).toEqual(Object.keys(pairs));
    expect(await leftToRight('ar')).toEqual(['board', 'replay']);
  });

  it.each([520, 720])('has nothing clipped at %i px either', async (width) => {
    await touch.setViewport({ width, height: 800, hasTouch: true });
    await touch.addStyleTag({ content: `[data-screen] { width: ${width}px }` });
    await switchLanguage(touch, 'en');
    expect((await touch.evaluate(inspectScreens)).faults).toEqual([]);
  });

  it('would be found out if it were clipped', async () => {
    const wanted = screens.filter(([name]) => name === 'game-2048 lost');
    const page = await openScreens(site, fonts, wanted);
    await page.$eval('game-2048', (game) => {
      game.label = 'W'.repeat(90);
      game.strings = { playAgain: 'W'.repeat(40), over: 'Over '.repeat(500), score: 'Points' };
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(`
        .tools { flex-wrap: wrap } .tool { flex-basis: 40% }
        .chip span { width: 20px; white-space: normal; word-break: break-all }`);
      game.shadowRoot.adoptedStyleSheets.push(sheet);
    });
    await switchLanguage(page, 'en');
    const faults = (await page.evaluate(inspectScreens)).faults.join('\n');
    for (const fault of [
      /W" leaves its title/,
      /W" leaves its (button|dialog)/,
      /"Points" is broken/,
      /dialog scrolls/,
      /not one row/,
    ])
      expect(faults).toMatch(fault);
    await page.close();
  });
});

it('hides the toolbar by whole rows where a start card rises over it', { timeout }, async () => {
  const page = await site.open(
    `${site.loader}<game-2048 start-screen style="width: 320px"><div slot="start"></div></game-2048>`,
  );
  await ready(page, 'game-2048');
  const found = await page.$eval('game-2048', (game) => {
    const boxOf = (query) => game.shadowRoot.querySelector(query).getBoundingClientRect();
    const cover = getComputedStyle(game.shadowRoot.querySelector('.veil'), '::before');
    const seen = new Set();
    for (let height = 0; height < 300; height += 5) {
      game.firstElementChild.style.height = `${height}px`;
      const hiddenFrom = boxOf('.play').top - parseFloat(cover.height);
      const stateOf = ({ top, bottom }) =>
        top > hiddenFrom - 1
          ? 'hidden'
          : bottom < Math.min(hiddenFrom, boxOf('.dialog').top)
            ? 'whole'
            : 'cut';
      seen.add(['.chips', '.tools'].map(boxOf).map(stateOf).join());
    }
    return [...seen];
  });
  expect(found).toEqual(['whole,whole', 'whole,hidden', 'hidden,hidden']);
  await page.close();
});
