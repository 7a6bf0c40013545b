import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import axe from 'axe-core';
import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { declarationsIn } from '../../stories/showcase/builder/controls.js';
import { games } from '../../tools/catalogue.js';
import { serveShowcase } from '../../tools/showcase/serve.js';
import { faults, shown, startShowcase, textOf } from '../support/showcase.js';
import { ready, unguarded } from '../support/site.js';

const PREVIEW = '.preview > :first-child';
const TAGS = ['mode-menu', ...games.map(({ tag }) => tag)];

let showcase;
beforeAll(async () => (showcase = await startShowcase()));
afterEach(() => showcase.closeTabs());
afterAll(() => showcase.close());

async function openBuilder(address = '') {
  const page = await showcase.visit(address, PREVIEW);
  await unfold(page);
  return page;
}

const unfold = (page) => page.$$eval('details', (all) => all.forEach((one) => (one.open = true)));
const snippetIn = (page) => textOf(page, '.snippet code');

async function pick(page, tag) {
  await page.click(`#builder [value=${tag}]`);
  await ready(page, PREVIEW);
  await unfold(page);
}

async function enter(page, name, text) {
  await page.focus(`.fields [name="${name}"]`);
  await page.keyboard.sendCharacter(text);
}

/** A page of nothing but the snippet, on another origin, with no encoding declared. */
async function paste(snippet, tag) {
  const { host } = showcase.site;
  host.pages.set('/empty.html', { body: snippet, headers: { 'content-type': 'text/html' } });
  return showcase.visit(`${host.origin}/empty.html`, tag);
}

describe('the showcase, as static files under a sub-path', () => {
  it('plays from its first screen, whose two lines work elsewhere', async () => {
    const page = await showcase.visit('', '#hero mode-menu');
    await page.click('#hero mode-menu >>> [part~=play]');
    const newGame = await shown(page, '#hero mode-menu >>> [part~=card] button');
    await unguarded(page);
    await newGame.click();
    await page.waitForFunction('game.currentGame?.matches(":focus-within")');
    for (const key of ['ArrowLeft', 'ArrowUp', 'ArrowRight']) await page.keyboard.press(key);
    expect(await page.evaluate('game.currentGame.replay().moves')).not.toEqual([]);

    await page.click('#hero [value=game-reversi]');
    await ready(page, '#hero game-reversi');
    const lines = await textOf(page, '#hero code');
    expect(lines.split('\n')).toHaveLength(2);
    expect(await (await paste(lines, 'game-reversi')).evaluate('game.score')).toBe(2);
    const outside = page.requests.filter((url) => !url.startsWith(showcase.address));
    expect([outside.filter((url) => url.startsWith('http')), page.errors]).toEqual([[], []]);
  });

  it('has no broken link or picture, and shows a recipe’s source', async () => {
    const page = await openBuilder();
    const addresses = await page.$$eval('a, img, link', (all) =>
      all.map((one) => one.href ?? one.src),
    );
    for (const address of addresses)
      expect([address, (await fetch(address)).status]).toEqual([address, 200]);
    await page.click('.recipes button');
    await shown(page, '#source[open]');
    expect(await page.$$eval('#source code', (all) => all.map((one) => one.textContent))).toEqual(
      ['index.html', 'arcade.json'].map((name) =>
        readFileSync(`stories/showcase/recipes/coupon/${name}`, 'utf8'),
      ),
    );
  });

  it.each(['light', 'dark'])('fits a small phone, and passes axe, in %s', async (value) => {
    const page = await openBuilder();
    await page.setViewport({ width: 320, height: 640 });
    await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value }]);
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(320);
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate('axe.run({ resultTypes: ["violations"] })');
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  });
});

describe('the embed builder', () => {
  it('suits the theme to a background, and takes a bare radius as pixels', async () => {
    const page = await openBuilder();
    await page.$eval('[name="--arcade-background"]', (input) => {
      input.value = '#14213d';
      input.dispatchEvent(new Event('input'));
    });
    await enter(page, '--arcade-radius', '4');
    expect(await snippetIn(page)).toMatch(/theme="dark".*--arcade-radius: 4px/s);
    await page.click('[aria-label="Clear background"]');
    expect(await snippetIn(page)).not.toContain('theme');
  });
  it('has a control for every attribute of every game, and a snippet that draws it', async () => {
    const declarations = declarationsIn(JSON.parse(readFileSync('custom-elements.json', 'utf8')));
    const page = await openBuilder();
    const snippets = [];
    for (const tag of TAGS) {
      await pick(page, tag);
      const { attributes } = declarations.find(({ tagName }) => tagName === tag);
      const names = await page.$$eval('.fields [name]', (all) => all.map(({ name }) => name));
      expect(names).toEqual(
        expect.arrayContaining([...attributes.map(({ name }) => name), '--arcade-accent']),
      );
      snippets.push(await snippetIn(page));
    }
    const pasted = await paste(snippets.join(''), TAGS[0]);
    for (const tag of TAGS) {
      await ready(pasted, tag);
      expect(await pasted.$(`${tag} >>> button`), tag).not.toBeNull();
    }
    expect([pasted.errors, await pasted.evaluate(faults)]).toEqual([[], []]);
  });

  it('copies a snippet that gives the game in the preview', async () => {
    const page = await openBuilder();
    await enter(page, 'size', '5x3');
    await enter(page, 'seed', 'same');
    await enter(page, '--arcade-radius', '3px');
    await page.select('[name=theme]', 'dark');
    await page.select('[name=lang]', 'de');
    await page.click('[name=stop-at-target]');
    await page.click('[name=score-board]');
    await page.$eval('[name="--arcade-board"]', (input) => {
      input.value = '#123456';
      input.dispatchEvent(new Event('input'));
    });
    const { origin } = new URL(showcase.address);
    await page
      .browserContext()
      .overridePermissions(origin, ['clipboard-read', 'clipboard-sanitized-write']);
    await page.click('.snippet .copy');
    await shown(page, '.snippet ::-p-text(Copied)');

    const look = async () => {
      await window.game.ready;
      const { state, variant, theme, lang, style, nextElementSibling: board } = window.game;
      return {
        state,
        variant,
        theme,
        lang,
        style: style.cssText,
        board: board.getAttribute('for'),
      };
    };
    const previewed = await page.evaluate(look);
    const pasted = await paste(await page.evaluate('navigator.clipboard.readText()'), 'game-2048');
    expect(await pasted.evaluate(look)).toEqual(previewed);
    expect(previewed).toMatchObject({
      theme: 'dark',
      lang: 'de',
      board: await pasted.evaluate('game.id'),
    });
    expect(previewed.style).toBe('--arcade-radius: 3px; --arcade-board: #123456;');
    expect(previewed.variant).toMatch(/stopAtTarget/);
    expect(previewed.state.board.map((row) => row.length)).toEqual([5, 5, 5]);
  });

  it('lists events as they fire, and the reason for a bad value', async () => {
    const page = await openBuilder();
    await page.evaluate('game.focus()');
    for (const key of ['ArrowLeft', 'ArrowRight']) await page.keyboard.press(key);
    expect(await textOf(page, '.events ol')).toMatch(/game-move .*by:\s"player"/);
    await enter(page, 'size', '99');
    expect(await textOf(page, '.events ol')).toMatch(/game-error .*size.*99/);
  });

  it('keeps what is typed as text, in the preview, the log and the snippet', async () => {
    const typed = `"'></game-2048></script><img id=intruder src=x onerror="window.ran=1">&amp; é猫🎲`;
    const page = await openBuilder();
    await enter(page, 'seed', typed);
    await enter(page, 'size', typed);
    await enter(page, '--arcade-radius', '0; display: none');
    await enter(page, '--arcade-font', `'"><img id=intruder>'`);
    const pasted = await paste(await snippetIn(page), 'game-2048');
    for (const one of [page, pasted]) {
      expect(
        await one.evaluate('[game.seed, [...game.style], "intruder" in window, "ran" in window]'),
      ).toEqual([typed, ['--arcade-font'], false, false]);
    }
    expect(await textOf(page, '.events ol')).toContain('<img id=intruder');
  });

  it('gives snippets that work in a local file, as `npm start` serves it', async () => {
    const server = await serveShowcase(showcase.folder, 0);
    try {
      const page = await openBuilder(server.origin);
      const withLoader = await snippetIn(page);
      await page.click('[name=classic]');
      const withClassic = await snippetIn(page);
      expect(withClassic).toContain('arcade.classic.js');
      for (const snippet of [withLoader, withClassic]) {
        const file = join(showcase.folder, 'pasted.html');
        writeFileSync(file, snippet);
        const pasted = await showcase.visit(pathToFileURL(file), 'game-2048');
        expect(await pasted.evaluate('game.play(game.legalMoves()[0])')).toBe(true);
      }
    } finally {
      await server.close();
    }
  });
});
