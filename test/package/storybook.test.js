import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { elements, games } from '../../tools/catalogue.js';
import { serve } from '../../tools/serve.js';
import { shown, textOf } from '../support/showcase.js';
import { startSite } from '../support/site.js';

const MINUTES = 60_000;
const LANGUAGES = {
  German: 'de',
  Japanese: 'ja',
  SimplifiedChinese: 'zh-Hans',
  TraditionalChinese: 'zh-Hant',
};
const OF_EVERY_ELEMENT = ['Fresh', 'Dark', 'Narrow', ...Object.keys(LANGUAGES)];

/** What a game must be like in the story of this name. */
const GAME_STATES = {
  Fresh: { status: 'playing', hasMoved: false },
  MidGame: { status: 'playing', hasMoved: true },
  Paused: { paused: true, hasMoved: true },
  Won: { won: true },
  Over: { status: 'over', won: false },
};

const folder = mkdtempSync(join(tmpdir(), 'arcade-storybook-'));
let site, server, page, entries;

beforeAll(async () => {
  const command = [
    'node_modules/storybook/dist/bin/dispatcher.js',
    'build',
    '--quiet',
    '-o',
    folder,
  ];
  // Under the test runner's NODE_ENV it would not be the build that is published.
  await promisify(execFile)(process.execPath, command, {
    env: { ...process.env, NODE_ENV: 'production' },
  });
  entries = Object.values(JSON.parse(readFileSync(join(folder, 'index.json'), 'utf8')).entries);
  [site, server] = await Promise.all([startSite(), serve(folder)]);
  page = await site.newTab();
  page.on('console', (message) => message.type() === 'error' && page.errors.push(message.text()));
  await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
  server.pages.set('/favicon.ico', '');
  // Accessibility has tests of its own, and running axe after each story would triple the time.
  await page.goto(`${server.origin}/iframe.html?globals=a11y.manual:!true`);
  await page.waitForFunction('window.__STORYBOOK_PREVIEW__?.storyStoreValue');
}, 5 * MINUTES);

afterAll(async () => {
  await site?.close();
  server?.close();
  rmSync(folder, { recursive: true });
});

/** Switches to a story or docs page as the sidebar does, and gives how that ended. */
function show({ id, type }) {
  return page.evaluate(
    (storyId, viewMode) =>
      new Promise((resolve) => {
        const channel = window.__STORYBOOK_ADDONS_CHANNEL__;
        window.problems = [];
        if (viewMode === 'docs') channel.once('docsRendered', () => resolve('success'));
        else channel.once('storyFinished', ({ status }) => resolve(status));
        for (const failure of [
          'storyMissing',
          'storyErrored',
          'storyThrewException',
          'playFunctionThrewException',
        ])
          channel.once(failure, (cause) => resolve(`${failure}: ${cause?.message}`));
        channel.emit('setCurrentStory', { storyId, viewMode });
      }),
    id,
    type,
  );
}

const entriesOf = (tag, type) =>
  entries.filter((entry) => entry.type === type && entry.importPath.endsWith(`/${tag}.stories.js`));

function describeElement(element) {
  return {
    isDrawn: (element.currentGame ?? element).shadowRoot.querySelector('[part]') !== null,
    lang: element.lang,
    status: element.status,
    paused: element.paused,
    won: element.state?.won,
    hasMoved: element.replay?.().moves.length > 0,
  };
}

it.each(elements)(
  'every story of <$tag> loads, in the state that it names',
  async ({ tag }) => {
    const stories = entriesOf(tag, 'story');
    const isGame = games.some((game) => game.tag === tag);
    const states = isGame ? Object.keys(GAME_STATES) : [];
    expect(stories.map(({ exportName }) => exportName)).toEqual(
      expect.arrayContaining([...OF_EVERY_ELEMENT, ...states]),
    );
    for (const story of stories) {
      const name = story.exportName;
      expect(await show(story), name).toBe('success');
      expect(await page.$eval(`#storybook-root ${tag}`, describeElement), name).toMatchObject({
        isDrawn: true,
        lang: LANGUAGES[name] ?? '',
        ...(isGame && GAME_STATES[name]),
      });
      const problems = new Set(await page.evaluate('problems'));
      expect([page.errors.splice(0), [...problems]], name).toEqual([
        [],
        name === 'Unreachable' ? ['load-failed'] : [],
      ]);
    }
  },
  2 * MINUTES,
);

it.each(elements)('the docs page of <$tag> has controls that work', async ({ tag }) => {
  expect(await show(entriesOf(tag, 'docs')[0])).toBe('success');
  await shown(page, `#storybook-docs ${tag}`);
  await page.select('#storybook-docs select[id$=theme]', 'dark');
  await shown(page, `#storybook-docs ${tag}[theme=dark]`);
  expect(page.errors.splice(0)).toEqual([]);
});

it('a docs page lists events as they fire', async () => {
  await show(entriesOf('game-reversi', 'docs')[0]);
  await (await shown(page, '#storybook-docs game-reversi >>> [data-square=f5]')).click();
  expect(await textOf(page, '.event-log')).toMatch(/game-move .*move:\s"f5"/);
});
