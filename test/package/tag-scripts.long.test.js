import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { games, widgets } from '../../tools/catalogue.js';
import { ready, startSite, unguarded } from '../support/site.js';

let site;
beforeAll(async () => (site = await startSite()));
afterAll(() => site.close());

const scriptOf = (tag, query = '') =>
  `<script type="module" src="${site.files.origin}/tags/${tag}.js${query}"></script>`;
const scriptsFetched = (page) =>
  page.requests.filter((url) => /^http.*\.js/.test(url)).map((url) => new URL(url).pathname);

describe('a tag’s own script', () => {
  // A site's software often adds a version to a script's address.
  it.each(games)('is all that $tag needs, and features come when used', async ({ tag }) => {
    const page = await site.open(`${scriptOf(tag, '?v=2')}<${tag} sound="none"></${tag}>`);
    await ready(page, tag);
    expect(await page.evaluate('game.play(game.legalMoves()[0])')).toBe(true);
    expect(scriptsFetched(page)[0]).toBe(`/tags/${tag}.js`);
    // Reversi's opponent and the race's are asked for as soon as it is their turn.
    if (!['game-reversi', 'race-2048'].includes(tag)) expect(scriptsFetched(page)).toHaveLength(1);

    const shown = await page.evaluate(async () => {
      const { game } = window;
      await game.importSave(await game.exportSave());
      await game.hint?.();
      game.lang = 'de';
      await game.showHelp();
      await game.updateComplete;
      return game.shadowRoot.querySelector('[part~=dialog]').closest('[lang]').lang;
    });
    expect(shown).toBe('de');
    const again = RegExp(`/(tags|first-load)/[^/]+$`);
    expect(
      scriptsFetched(page)
        .slice(1)
        .filter((path) => again.test(path)),
    ).toEqual([]);
    expect([page.errors, await page.evaluate('problems')]).toEqual([[], []]);
    await page.close();
  });

  it.each(widgets)('defines $tag and exports its class', async ({ tag, className }) => {
    const page = await site.open(`<${tag}></${tag}>`);
    const exported =
      await page.evaluate(`import('${site.files.origin}/tags/${tag}.js').then((all) =>
      Object.entries(all).map(([name, made]) => [name, document.querySelector('${tag}') instanceof made]))`);
    expect([exported, page.errors]).toEqual([[[className, true]], []]);
    await page.close();
  });

  it('lets the menu fetch a game when it is chosen', async () => {
    const page = await site.open(`${scriptOf('mode-menu')}<mode-menu></mode-menu>`);
    await ready(page, 'mode-menu');
    expect(scriptsFetched(page).filter((path) => path.includes('every-game'))).toEqual([]);
    for (const query of ['[part~=play]', '[part~=card] button']) {
      await page.waitForSelector(`mode-menu >>> ${query}`, { visible: true });
      await unguarded(page);
      await page.click(`mode-menu >>> ${query}`);
    }
    await page.waitForSelector('pierce/[part~=tile]', { visible: true });
    expect([page.errors, await page.evaluate('problems')]).toEqual([[], []]);
  });

  it('opens the game that the loader saved', async () => {
    const page = await site.open(`${site.loader}<game-2048></game-2048>`);
    await ready(page, 'game-2048');
    const state = await page.evaluate('game.play(game.legalMoves()[0]), game.state');
    await page.goto(site.publish(`${scriptOf('game-2048')}<game-2048></game-2048>`));
    await ready(page, 'game-2048');
    expect(await page.evaluate('game.state')).toEqual(state);
  });

  it('shares a page with others, the loader and the kit, under one Trusted Types policy', async () => {
    site.host.pages.set('/outside.js', {
      body: readFileSync('examples/four-in-a-row/four-in-a-row.js', 'utf8').replaceAll(
        'arcade-elements/kit',
        `${site.files.origin}/arcade.kit.js`,
      ),
      headers: { 'content-type': 'text/javascript' },
    });
    const page = await site.newTab();
    await page.evaluateOnNewDocument(() => {
      window.contexts = 0;
      window.AudioContext = class extends AudioContext {
        number = ++window.contexts;
      };
    });
    const markup = `${scriptOf('game-2048')}${scriptOf('game-2048', '?v=2')}${scriptOf('ball-pool')}
      ${site.loader}<script type="module" src="/outside.js"></script>
      <game-2048 id="one"></game-2048><score-board for="one"></score-board>
      <ball-pool></ball-pool><triple-tiles></triple-tiles><four-in-a-row></four-in-a-row>`;
    const policy = "require-trusted-types-for 'script'; trusted-types lit-html";
    await page.goto(site.publish(markup, { 'content-security-policy': policy }));

    for (const tag of ['ball-pool', 'triple-tiles', 'four-in-a-row', 'game-2048']) {
      await ready(page, tag);
      await page.evaluate('game.focus()');
      for (const key of ['ArrowLeft', 'Enter', 'ArrowDown', 'ArrowRight'])
        await page.keyboard.press(key);
      expect(await page.evaluate('game.replay().moves.length'), tag).toBeGreaterThan(0);
    }
    await page.waitForNetworkIdle({ idleTime: 200 });
    expect(scriptsFetched(page).filter((path) => path.includes('/sound-'))).toHaveLength(3);
    expect(await page.evaluate('contexts')).toBe(1);

    await page.evaluate('game.play(game.legalMoves()[0]), game.end()');
    await page.waitForSelector('score-board >>> tbody tr', { visible: true });
    await unguarded(page);
    await page.click('game-2048 >>> [part~=mute]');
    await page.waitForFunction("document.querySelector('triple-tiles').muted");
    expect([page.errors, await page.evaluate('problems')]).toEqual([[], []]);
  });
});
