import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { builtIn } from '../../src/languages/built-in.ts';
import { cases } from '../support/depth.js';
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

  it.each(cases(['de'], TAGS))(
    'has nothing clipped, and only Western digits, in %s',
    async (tag) => {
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
    },
  );

  it('has only Western digits where the region has its own', async () => {
    await switchLanguage(touch, 'ar-EG');
    const { texts } = await touch.evaluate(inspectScreens);
    expect(texts).toContain('2,928');
    expect(texts).toContain('28 سبتمبر 2020');
    expect(texts.join()).not.toMatch(/(?![0-9])\p{Nd}/u);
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

  it('would be found out if it were clipped', async () => {
    const wanted = screens.filter(([name]) => name === 'game-2048 lost');
    const page = await openScreens(site, fonts, wanted);
    await page.$eval('game-2048', (game) => {
      game.label = 'W'.repeat(30);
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

describe('a page’s language', { timeout }, () => {
  const newGameLabel = (page, selector) =>
    page.$eval(selector, async (game) => {
      await game.ready;
      await game.updateComplete;
      return game.shadowRoot.querySelector('.tool[part~=new-game]').ariaLabel;
    });

  it('costs one fetch', async () => {
    const filesFor = async (tag) => {
      const page = await site.open(`${site.loader}<div lang="${tag}">
        <game-2048 id="game" choose="all"></game-2048><triple-tiles></triple-tiles>
        <mode-menu></mode-menu><score-board for="game"></score-board></div>`);
      await ready(page, 'game-2048');
      await page.evaluate(() => window.game.showHelp());
      await page.waitForNetworkIdle();
      await page.close();
      return page.requests.filter((url) => url.startsWith(site.files.origin));
    };
    const english = await filesFor('en');
    const more = (await filesFor('es-MX')).filter((url) => !english.includes(url));
    expect(more).toEqual([expect.stringMatching(/-es\.js$/)]);
  });

  it('leaves the arrow keys as they are in Arabic', async () => {
    const page = await site.open(
      `${site.loader}<game-2048 lang="ar" dir="rtl" board=". 64 ./. . ./. . ."></game-2048>`,
    );
    await ready(page, 'game-2048');
    await page.evaluate(() => window.game.focus());
    await page.keyboard.press('ArrowLeft');
    await page.waitForFunction(() => window.game.replay().moves.length > 0);
    expect(await page.evaluate(() => window.game.state.board[0][0])).toBe(64);
    await page.close();
  });

  describe('with the classic script', () => {
    const script = (file) => `<script src="${site.files.origin}/${file}"></script>`;
    const spanish = '<game-2048 lang="es"></game-2048>';

    it('is one of five, until another’s script comes', async () => {
      const page = await site.open(`${script('arcade.classic.js')}<game-2048></game-2048>`);
      await ready(page, 'game-2048');
      const spoken = [];
      for (const tag of TAGS) {
        await page.evaluate((lang) => (document.documentElement.lang = lang), tag);
        if ((await newGameLabel(page, 'game-2048')) !== 'New game') spoken.push(tag);
      }
      expect(spoken).toEqual(['de', 'ja', 'zh-Hans', 'zh-Hant']);
      await page.evaluate(() => (document.documentElement.lang = 'es'));
      await page.addScriptTag({ url: `${site.files.origin}/languages/es.js` });
      expect(await newGameLabel(page, 'game-2048')).toBe('Nueva partida');
      await page.close();
    });

    it('may come before the script', async () => {
      const page = await site.open(
        script('languages/es.js') + script('arcade.classic.js') + spanish,
      );
      expect(await newGameLabel(page, 'game-2048')).toBe('Nueva partida');
      await page.close();
    });

    it.each(['before', 'after'])('yields to an amendment made %s its script', async (when) => {
      const page = await site.open(script('arcade.classic.js') + spanish);
      const steps = [
        () =>
          page.evaluate(`import('${site.files.origin}/lib/languages.js').then(
            ({ registerLanguage }) => registerLanguage('es', { newGame: 'Otra' }))`),
        () => page.addScriptTag({ url: `${site.files.origin}/languages/es.js` }),
      ];
      for (const step of when === 'before' ? steps : steps.reverse()) await step();
      expect(await newGameLabel(page, 'game-2048')).toBe('Otra');
      expect(await page.$('game-2048 >>> [lang=es]')).not.toBeNull();
      await page.close();
    });
  });
});
