import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { builtIn } from '../../src/languages/built-in.ts';
import { ready, startSite } from '../support/site.js';

const TAGS = ['en', ...Object.keys(builtIn)];
const timeout = 180_000;

let site;
beforeAll(async () => (site = await startSite()), timeout);
afterAll(() => site.close());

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
    expect(more).toEqual([expect.stringMatching(/\/languages-es-/)]);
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
          page.evaluate(`import('${site.files.origin}/arcade.js').then(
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
