import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import axe from 'axe-core';
import { transformSync } from 'esbuild';
import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { declarationsIn } from '../../stories/showcase/builder/controls.js';
import { games } from '../../tools/catalogue.js';
import { serveShowcase } from '../../tools/showcase/serve.js';
import { cases } from '../support/depth.js';
import { faults, shown, startShowcase, textOf } from '../support/showcase.js';
import { ready, unguarded } from '../support/site.js';

const TAGS = ['mode-menu', ...games.map(({ tag }) => tag)];
const DECLARATIONS = declarationsIn(JSON.parse(readFileSync('custom-elements.json', 'utf8')));

/** The tests share a tab with the showcase, and a `host` tab on another origin to paste into. */
let showcase, page, host;

const prefer = (tab, scheme) =>
  tab.emulateMediaFeatures([
    { name: 'prefers-reduced-motion', value: 'reduce' },
    { name: 'prefers-color-scheme', value: scheme },
  ]);

beforeAll(async () => {
  showcase = await startShowcase();
  [page, host] = await Promise.all([showcase.site.newTab(), showcase.site.newTab()]);
  for (const tab of [page, host]) {
    await tab.setViewport({ width: 1200, height: 900 });
    await prefer(tab, 'light');
  }
});
afterEach(() => expect([...page.errors.splice(0), ...host.errors.splice(0)]).toEqual([]));
afterAll(() => showcase.close());

/** Waits until the builder has checked what was last changed. */
const settled = () => page.waitForSelector('.snippet:not([aria-busy])');
const snippet = () => settled().then(() => textOf(page, '.snippet code'));
const field = (name) => `.fields [name="${name}"]`;
const valueOf = (name) => page.$eval(field(name), ({ value }) => value);

/** Opens the first page anew, with these choices in its address. */
async function open(choices = {}, address = showcase.address) {
  await page.goto(`${address}?${new URLSearchParams(choices)}`);
  await settled();
}

/** Gives the open page these choices, by the form of address that needs no new page. */
async function choose(choices = {}) {
  await page.evaluate(
    (query) => (location.hash = `builder?${query}`),
    String(new URLSearchParams(choices)),
  );
  await page.waitForFunction('location.hash === "#builder"');
  await settled();
}

const press = (selector) => page.$eval(selector, (element) => element.click());
const pick = (name, value) => press(`#builder [name=${name}][value=${value}]`);

async function enter(name, text) {
  await page.$eval(field(name), (input) => {
    for (let box = input; (box = box.parentElement.closest('details'));) box.open = true;
    input.focus();
    input.select();
  });
  await (text ? page.keyboard.sendCharacter(text) : page.keyboard.press('Delete'));
}

/** By name, the reason that is shown at each marked field. */
async function marks() {
  await settled();
  const pairs = await page.$$eval('.fields [aria-invalid]', (all) =>
    all.map((one) => [one.name, one.closest('.field').querySelector('.message').innerText]),
  );
  return Object.fromEntries(pairs);
}

/** Makes the host a page of nothing but the snippet, with no encoding declared. Gives the game's frame. */
async function paste(body, tag) {
  const { pages, origin } = showcase.site.host;
  pages.set('/empty.html', { body, headers: { 'content-type': 'text/html' } });
  await host.goto(`${origin}/empty.html`);
  const frame = host.frames().at(-1);
  await ready(frame, tag);
  return frame;
}

describe('the showcase, as static files under a sub-path', () => {
  beforeAll(() => open());

  it('plays from its first screen, whose two lines work elsewhere', async () => {
    await ready(page, '#hero mode-menu');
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
    expect(outside.filter((url) => url.startsWith('http'))).toEqual([]);
  });

  it('has no broken link or picture', async () => {
    const addresses = await page.$$eval('a, img, link', (all) =>
      all.map((one) => one.href ?? one.src),
    );
    // These two are built apart, and the site's build checks the links into the manual.
    for (const address of addresses.filter((one) => !/\/(manual|storybook)\//.test(one)))
      expect([address, (await fetch(address)).status]).toEqual([address, 200]);
  });

  it('shows a recipe’s source, each time from its top', async () => {
    const scrolled = () => page.$eval('#source', ({ scrollTop }) => scrollTop);
    await page.click('.recipes button');
    await shown(page, '#source[open]');
    expect(await page.$$eval('#source code', (all) => all.map((one) => one.textContent))).toEqual(
      ['index.html', 'arcade.json'].map((name) =>
        readFileSync(`stories/showcase/recipes/coupon/${name}`, 'utf8'),
      ),
    );
    expect(await scrolled()).toBe(0);
    await page.$eval('#source', (dialog) => dialog.scrollTo(0, 500));
    expect(await scrolled()).toBe(500);
    await page.keyboard.press('Escape');
    await page.click('.recipes li:nth-child(3) button');
    await shown(page, '#source[open]');
    expect(await scrolled()).toBe(0);
    await page.keyboard.press('Escape');
  });

  it.each(cases(['dark'], ['light', 'dark']))(
    'fits a small phone, and passes axe, in %s',
    async (scheme) => {
      await enter('size', '99');
      await settled();
      await page.$$eval('details', (all) => all.forEach((one) => (one.open = true)));
      await page.setViewport({ width: 320, height: 640 });
      await prefer(page, scheme);
      const width = await page.evaluate('document.documentElement.scrollWidth');
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate('axe.run({ resultTypes: ["violations"] })');
      await page.setViewport({ width: 1200, height: 900 });
      await prefer(page, 'light');
      expect(width).toBe(320);
      expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
    },
  );
});

describe('the builder', () => {
  const GOALS = {
    game: /<game-2048 style/,
    daily: /seed="daily".*attempts="1".*share.*<game-stats for="my-game-2048" archive>/s,
    campaign: /<ball-pool.*time-limit="90".*attempts="3".*start-screen/s,
    friends: /<game-2048\s+challenge/,
    arcade: /<mode-menu style/,
  };
  beforeAll(() => open());

  it('starts each goal with a few controls, and a snippet that is ready', async () => {
    const snippets = [];
    for (const [goal, expected] of Object.entries(GOALS)) {
      await pick('goal', goal);
      snippets.push(await snippet());
      expect(snippets.at(-1)).toMatch(expected);
      const visible = await page.$$eval('.field', (all) =>
        all.filter((one) => one.checkVisibility()),
      );
      expect(visible.length, goal).toBeGreaterThan(2);
      expect(visible.length, goal).toBeLessThan(6);
    }
    await paste(snippets.join(''), 'game-2048');
    for (const tag of ['game-stats', 'ball-pool', 'mode-menu'])
      await shown(host, `${tag} >>> button`);
    expect(await host.evaluate(faults)).toEqual([]);
  });

  it('has a control for every attribute of every game, but for a reader’s token', async () => {
    await choose();
    for (const tag of cases(['game-reversi', 'mode-menu'], TAGS)) {
      await pick('goal', tag === 'mode-menu' ? 'arcade' : 'game');
      if (tag !== 'mode-menu') await pick('game', tag);
      const { attributes } = DECLARATIONS.find(({ tagName }) => tagName === tag);
      const names = await page.$$eval('.fields [name]', (all) => all.map(({ name }) => name));
      const lacking = attributes.filter(({ name }) => !names.includes(name));
      expect(lacking.map(({ name }) => name)).toEqual(['player-token']);
    }
  });

  it('offers sudoku in a menu only when it is ticked', async () => {
    await choose({ goal: 'arcade' });
    expect(await page.$eval('[name=games] [value=game-sudoku]', (box) => box.checked)).toBe(false);
    await press('[name=games] [value=game-sudoku]');
    expect(await snippet()).toMatch(/games="game-2048 .*game-sudoku"/);
  });

  it('offers leagues and another day only with a server', async () => {
    const wanted = { goal: 'friends', 'score-board': true, 'score-board.day': 'yesterday' };
    await choose(wanted);
    expect(await snippet()).not.toMatch(/leagues|yesterday/);
    await choose({ ...wanted, server: `${showcase.site.host.origin}/v1/boards/daily` });
    expect(await snippet()).toMatch(/<score-board.*day="yesterday".*leagues/s);
  });

  it('makes each tag or the frame lazy, but not what a bundler imports', async () => {
    const lazyIn = async (format) => {
      await choose({ goal: 'daily', loading: true, format });
      const tags = (await snippet()).matchAll(/<([\w-]+)[^>]*\sloading="lazy"/g);
      return [...tags].map(([, tag]) => tag);
    };
    expect(await lazyIn('script')).toEqual(['game-2048', 'game-stats']);
    expect(await lazyIn('iframe')).toEqual(['iframe']);
    expect(await lazyIn('react')).toEqual([]);
  });

  /** What is played, and how its score is drawn. */
  function look() {
    const { state, variant, shadowRoot, offsetWidth, offsetHeight } = window.game;
    const score = shadowRoot.querySelector('[part~=score]');
    const { font, color, backgroundColor, borderRadius } = getComputedStyle(score);
    const drawn = { font, color, backgroundColor, borderRadius, offsetWidth, offsetHeight };
    return { state, variant, drawn, words: score.textContent.trim() };
  }

  it.each(['script', 'iframe'])('copies a %s that looks like the preview', async (format) => {
    await choose({ format, seed: 'same', theme: 'dark', lang: 'de', 'score-board': true });
    await enter('board', '2|2|X|4|X\nX|8|X|X|X\nX|X|X|X|#');
    await enter('--arcade-radius', '3');
    await enter('--arcade-background', '#123456');
    const { origin } = new URL(showcase.address);
    await page
      .browserContext()
      .overridePermissions(origin, ['clipboard-read', 'clipboard-sanitized-write']);
    // This comes before the last value has been checked.
    await press('.snippet .copy');
    await shown(page, '.snippet ::-p-text(Copied)');

    const copied = await page.evaluate('navigator.clipboard.readText()');
    expect(copied).toContain('123456');
    const pasted = await paste(copied, 'game-2048');
    await shown(pasted, 'score-board[theme=dark] >>> [part~=panel]');
    const frame = await (await page.$('.preview iframe'))?.contentFrame();
    const previewed = await shown(frame ?? page, `${frame ? '' : '.preview '}game-2048`);
    await previewed.evaluate((game) => (window.game = game).ready);
    const seen = await pasted.evaluate(look);
    await expect.poll(() => (frame ?? page).evaluate(look), { timeout: 10_000 }).toEqual(seen);
    expect(seen.drawn.font).toMatch(/sans-serif$/);
    expect(seen.words).toMatch(/^Punkte/);
    expect(seen.state.board.map((row) => row.length)).toEqual([5, 5, 5]);
  });

  it('keeps its choices through another game, a reload and the Back button', async () => {
    await open({ utm_source: 'letter' });
    await enter('size', '5');
    await enter('--arcade-accent', 'teal');
    const first = await snippet();
    expect(first).toMatch(/size="5".*--arcade-accent: #008080/s);
    await pick('game', 'game-reversi');
    expect(await snippet()).toMatch(/<game-reversi\s+style=.*#008080/s);
    await page.reload();
    expect(await snippet()).toContain('<game-reversi');
    await pick('game', 'game-2048');
    expect(await snippet()).toBe(first);

    await press('#builder [href="#hosting"]');
    await enter('size', '6');
    await settled();
    await page.evaluate('history.back()');
    await page.waitForFunction('navigation.canGoForward && location.search.includes("size=6")');
    expect([await valueOf('size'), page.url()]).toEqual(['6', expect.stringContaining('letter')]);
    await press('.reset');
    expect(await snippet()).toMatch(GOALS.game);
  });

  it('keeps a value that is too long for a server’s address', async () => {
    await choose();
    const faces = Array.from({ length: 11 }, (_, at) => ({
      text: at,
      label: 'é'.repeat(300) + at,
    }));
    await enter('faces', JSON.stringify(faces));
    const before = await snippet();
    await page.reload();
    expect([await snippet(), before]).toEqual([before, expect.stringContaining('faces=')]);
  });

  it('marks a bad value at its field, and leaves it out until it is mended', async () => {
    await open({ goal: 'nonsense', game: 'div', format: '__proto__', hints: '0', skin: 'velvet' });
    expect(await textOf(page, '.unknown')).toMatch(/goal “nonsense”.*game “div”.*format/s);
    await enter('size', '99');
    await enter('--arcade-accent', 'reddish');
    expect(await marks()).toEqual({
      size: expect.stringContaining('from 3 to 12'),
      skin: expect.stringContaining('numbers, fruit'),
      '--arcade-accent': expect.stringContaining('colour'),
    });
    expect(await snippet()).toMatch(/<game-2048\s+hints="0"\s+style="[^"]*sans-serif"/);
    await enter('size', '9');
    await enter('--arcade-accent', '');
    await page.select(field('skin'), 'fruit');
    expect([await marks(), await snippet()]).toEqual([{}, expect.stringContaining('size="9"')]);
  });

  it('asks an iframe that shares for its page’s address, and the pasted frame links there', async () => {
    await open({ goal: 'daily', format: 'iframe' });
    await press('.wanted button');
    const article = `${showcase.site.host.origin}/article`;
    await page.keyboard.sendCharacter(article);
    const frame = await paste(await snippet(), 'game-2048');
    expect([await marks(), await textOf(page, '.wanted')]).toEqual([{}, '']);
    expect((await frame.evaluate('game.shareText()')).split('\n').at(-1)).toBe(article);
  });

  it('keeps an iframe’s faces though one is on another origin, and says what that needs', async () => {
    const faces = `🍓, ${showcase.site.host.origin}/pie.png, 🍪`;
    await open({ format: 'iframe', faces });
    expect(await snippet()).toContain(encodeURIComponent(faces));
    expect(await textOf(page, '#message-faces')).toMatch(/pie.png.*arcade-origins/);
  });

  /** These take any text. */
  const FREE = ['seed', 'label', 'save-key', 'dropper', 'backdrop'];
  const EVERY_WAY = TAGS.flatMap((tag) => ['script', 'iframe'].map((format) => [tag, format]));

  it.each(cases([['game-2048', 'script']], EVERY_WAY))(
    'leaves every mangled value of %s out of its %s',
    async (tag, format) => {
      const { attributes, cssProperties } = DECLARATIONS.find(({ tagName }) => tagName === tag);
      const names = [
        ...attributes.map(({ name }) => name).filter((name) => !FREE.includes(name)),
        ...cssProperties.map(({ name }) => name.slice(2)),
        ...['lang', 'height', 'max-width', 'score-board.limit'],
      ];
      const mangled = names.flatMap((name) => [name, `${tag}.${name}`].map((key) => [key, '[{9z']));
      const goal = tag === 'mode-menu' ? 'arcade' : 'daily';
      await choose({
        ...Object.fromEntries(mangled),
        goal,
        game: tag,
        format,
        'score-board': true,
      });
      expect(Object.keys(await marks())).toEqual(expect.arrayContaining(['theme', 'time-limit']));
      expect(await snippet()).not.toContain('9z');
      expect(await (await paste(await snippet(), tag)).evaluate(faults)).toEqual([]);
    },
  );

  it.each(
    cases(
      [['#222222', 'dark']],
      ['#222222', '#4a2c6b', '#ffd166', '#ffffff'].flatMap((text) =>
        ['light', 'dark'].map((s) => [text, s]),
      ),
    ),
  )('keeps the text colour %s readable on a device that is %s', async (text, scheme) => {
    await choose({ 'arcade-text': text });
    await prefer(host, scheme);
    await paste(await snippet(), 'game-2048');
    await host.evaluate(axe.source);
    const { violations, passes } = await host.evaluate('axe.run({ runOnly: "color-contrast" })');
    await prefer(host, 'light');
    expect(violations.flatMap(({ nodes }) => nodes.map(({ html }) => html))).toEqual([]);
    expect(passes[0].nodes.map(({ any }) => any[0].data.fgColor)).toContain(text);
  });

  it('warns of a text colour that no background suits', async () => {
    await enter('--arcade-text', '#777777');
    await settled();
    expect(await textOf(page, '[id="message---arcade-text"]')).toMatch(/hard to read/);
  });

  it('warns by the theme when that does not suit the text colour', async () => {
    await choose({ 'arcade-text': '#222222', theme: 'dark' });
    expect(await textOf(page, '#message-theme')).toMatch(/hard to read.*Change the theme/);
  });

  it('keeps what is typed as text, and lists the preview’s events', async () => {
    const seed = `"'></game-2048></script><img id=intruder src=x onerror="window.ran=1">&amp; {é}猫🎲`;
    const font = `'"><img id=intruder>'`;
    await choose({ seed, target: seed, 'arcade-radius': '0; display: none', 'arcade-font': font });
    await ready(page, '.preview game-2048');
    for (const one of [page, await paste(await snippet(), 'game-2048')])
      expect(
        await one.evaluate('[game.seed, game.checkVisibility(), "intruder" in window, window.ran]'),
      ).toEqual([seed, true, false, null]);
    await page.evaluate('game.focus()');
    for (const key of ['ArrowLeft', 'ArrowRight']) await page.keyboard.press(key);
    expect(await textOf(page, '.events ol')).toMatch(/game-move .*by:\s"player".*<img id=intruder/);
  });

  it('writes a component for each framework', async () => {
    const label = 'Tom & "Jo" {1}';
    await choose({ format: 'react', label, 'no-toolbar': true, 'arcade-accent': '7a3ff2' });
    const { code } = transformSync(await snippet(), { loader: 'jsx', format: 'cjs' });
    const [module, imported] = [{}, []];
    const React = { createElement: (tag, props) => ({ tag, ...props }) };
    new Function('module', 'require', 'React', code)(module, (id) => imported.push(id), React);
    expect(imported).toEqual(['arcade-elements/game-2048', 'arcade-elements/react']);
    expect(module.exports.Game()).toMatchObject({
      tag: 'game-2048',
      label,
      'no-toolbar': true,
      style: { maxWidth: '480px', '--arcade-accent': '#7a3ff2' },
    });
    await pick('format', 'vue');
    expect(await snippet()).toMatch(/<script setup.*\/vue';.*<template>.*'Tom &amp; "Jo" \{1}'/s);
    await pick('format', 'svelte');
    expect(await snippet()).toMatch(/\/svelte';.*label=\{"Tom & \\"Jo\\" \{1}"}/s);
  });

  it('gives snippets that work in a local file, as `npm start` serves it', async () => {
    const server = await serveShowcase(showcase.folder, 0);
    try {
      await open({}, server.origin);
      const withLoader = await snippet();
      await press(field('classic'));
      const withClassic = await snippet();
      expect(withClassic).toContain('arcade.classic.js');
      for (const text of [withLoader, withClassic]) {
        const file = join(showcase.folder, 'pasted.html');
        writeFileSync(file, text);
        await host.goto(pathToFileURL(file).href);
        await ready(host, 'game-2048');
        expect(await host.evaluate('game.play(game.legalMoves()[0])')).toBe(true);
      }
    } finally {
      await server.close();
    }
  });
});
