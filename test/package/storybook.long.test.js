import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { elements, games } from '../../tools/catalogue.js';
import { serve } from '../../tools/serve.js';
import { cases } from '../support/depth.js';
import { shown, textOf } from '../support/showcase.js';
import { startSite } from '../support/site.js';

const MINUTES = 60_000;

// Each table says, by a story's name, what its element must be like. `says` is among its words.
const OF_EVERY_ELEMENT = {
  Fresh: {},
  Dark: { theme: 'dark' },
  Narrow: { width: 240 },
  German: { lang: 'de' },
  Japanese: { lang: 'ja' },
  SimplifiedChinese: { lang: 'zh-Hans' },
  TraditionalChinese: { lang: 'zh-Hant' },
  RightToLeft: { lang: 'ar', isRightToLeft: true },
};
const OF_EVERY_GAME = {
  Fresh: { status: 'playing', hasMoved: false },
  MidGame: { status: 'playing', hasMoved: true },
  Paused: { paused: true, hasMoved: true },
  Won: { won: true },
  Over: { status: 'over', won: false },
  Settings: { says: 'More rules' },
  HowToPlay: { says: 'Got it' },
  StartScreen: { says: '3 attempts left' },
  Clock: { says: 'Time 0:', hasMoved: true },
};
const Fruit = { skin: 'fruit' };
const DailyResult = { says: '1-day streak' };
const OF_ONE_FILE = {
  'game-2048': {
    Fruit,
    DailyResult,
    Challenge: { says: 'Challenge a friend' },
    TimeUp: { says: 'Time’s up' },
  },
  'ball-pool': { Fruit },
  'race-2048': { Fruit },
  'triple-tiles': { DailyResult },
  'game-sudoku': { Settings: { says: 'Difficulty' }, Hint: { says: 'Hidden single' } },
  'mode-menu': { DailyHub: { says: 'Today’s games' }, WithSudoku: { says: 'Sudoku' } },
  'score-board': { Unreachable: { problems: ['load-failed'] } },
  'game-stats': { Played: { says: 'Latest scores' } },
  match: {
    Fresh: { says: 'Invite a friend' },
    Waiting: { says: 'Waiting for your friend' },
    YourTurn: { says: 'Your turn' },
    FriendAway: { says: 'Bot 1 is away' },
    Resigned: { says: 'The match was resigned' },
    OpenMatches: { says: 'Bot 2' },
  },
  'readers-hub': { SignedIn: { says: 'has closed' }, SignedOut: { says: 'Sign in' } },
  server: {
    SignIn: { says: 'Sign in' },
    Open: { says: 'Score 100 to earn a reward' },
    Ranked: { says: '4th of 6' },
    Rewarded: { says: 'Your reward: TILES-2048' },
    TwoRewards: { says: 'A free coffee TILES-4096' },
    EntryForm: { says: 'Your email address' },
    NoRewardLeft: { says: 'No rewards are available at the moment' },
    NameRefused: { says: 'That name cannot be used' },
    ScoreRefused: { says: 'not accepted', problems: ['server-refused'] },
    ScoreUnsent: { says: 'will be sent later', problems: ['server-unavailable'] },
    Away: { says: 'cannot be reached', problems: ['load-failed', 'server-unavailable'] },
    Practice: { says: 'Practice, not ranked', problems: ['load-failed', 'server-unavailable'] },
    NoAttemptsLeft: { says: 'No attempts left' },
    Upcoming: { says: 'has not opened yet' },
    Closed: { says: 'has closed' },
    Banned: { says: 'You cannot play' },
    RightToLeft: OF_EVERY_ELEMENT.RightToLeft,
  },
};

const FILES = [
  ...elements.map(({ tag }) => ({
    file: tag,
    tag,
    states: {
      ...OF_EVERY_ELEMENT,
      ...(games.some((game) => game.tag === tag) && OF_EVERY_GAME),
      ...OF_ONE_FILE[tag],
    },
  })),
  { file: 'server', tag: 'game-2048', states: OF_ONE_FILE.server },
  { file: 'match', tag: 'game-reversi', states: OF_ONE_FILE.match },
  { file: 'readers-hub', tag: 'mode-menu', states: OF_ONE_FILE['readers-hub'] },
];

/** Something of each file, and of each way in which a story is prepared. */
const SAMPLE = {
  'game-2048': ['Settings', 'DailyResult'],
  'ball-pool': ['StartScreen'],
  'triple-tiles': ['Clock'],
  'game-reversi': ['RightToLeft'],
  'race-2048': ['Fruit'],
  'game-sudoku': ['Hint'],
  'mode-menu': ['Narrow'],
  'score-board': ['Unreachable'],
  'game-stats': ['Played'],
  server: ['Rewarded', 'Away'],
  match: ['YourTurn'],
  'readers-hub': ['SignedIn'],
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
  // With this, Storybook finishes a story's animations instead of waiting for them.
  await page.setUserAgent(`${await site.browser.userAgent()} StorybookTestRunner`);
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

const entriesOf = (file, type) =>
  entries.filter(
    (entry) => entry.type === type && entry.importPath.endsWith(`/${file}.stories.js`),
  );

function describeElement(element) {
  const { shadowRoot } = element.currentGame ?? element;
  const parts = [...shadowRoot.querySelectorAll('[part]')];
  return {
    isDrawn: parts.length > 0,
    words: shadowRoot.textContent.replace(/\s+/g, ' '),
    isRightToLeft: parts.some((part) => getComputedStyle(part).direction === 'rtl'),
    width: element.offsetWidth,
    lang: element.lang,
    theme: element.theme,
    skin: element.skin,
    status: element.status,
    paused: element.paused,
    won: element.state?.won,
    hasMoved: element.replay?.().moves.length > 0,
    problems: [...new Set(window.problems)].sort(),
  };
}

it.each(FILES)(
  'the stories of $file load, each in the state that it names',
  async ({ file, tag, states }) => {
    const stories = entriesOf(file, 'story');
    const names = stories.map(({ exportName }) => exportName);
    expect(names).toEqual(expect.arrayContaining(Object.keys(states)));
    for (const name of cases(SAMPLE[file], names)) {
      const { says = '', ...state } = states[name] ?? {};
      expect(await show(stories[names.indexOf(name)]), name).toBe('success');
      await expect
        .poll(() => page.$eval(`#storybook-root ${tag}`, describeElement), {
          message: name,
          timeout: 10_000,
        })
        .toMatchObject({
          isDrawn: true,
          isRightToLeft: false,
          lang: '',
          problems: [],
          words: expect.stringContaining(says),
          ...state,
        });
      expect(page.errors.splice(0), name).toEqual([]);
    }
  },
  3 * MINUTES,
);

it('names every group and story in title case', () => {
  const words = entries.flatMap(({ title, name }) => `${title} ${name}`.split(/[ /]/));
  expect(words.filter((word) => !/^[A-Z\d]/.test(word))).toEqual([]);
});

it('every story gives each control a value that the control can show', async () => {
  const values = await page.evaluate(async () =>
    Object.values(await window.__STORYBOOK_PREVIEW__.extract()).flatMap(({ id, args, argTypes }) =>
      Object.entries(args).map(([name, value]) => {
        const { control, options } = argTypes[name];
        return { id, name, value, control: control?.type, options };
      }),
    ),
  );
  const fits = ({ value, control, options }) =>
    options?.includes(value) ?? typeof value === (control === 'boolean' ? 'boolean' : 'string');
  // Storybook adds an action of its own for each event.
  const given = values.filter(({ value }) => value !== undefined && !value.isAction);
  expect(given.length).toBeGreaterThan(100);
  expect(given.filter((one) => !fits(one))).toEqual([]);
});

it.each(FILES.filter(({ file }) => cases(file === 'ball-pool', true)))(
  'the docs page of $file has controls that work, and none starts on a refused value',
  async ({ file, tag }) => {
    expect(await show(entriesOf(file, 'docs')[0])).toBe('success');
    await shown(page, `#storybook-docs ${tag}`);
    const switchedOn = await page.$$eval('#storybook-docs button[id^=set-]', (buttons) =>
      buttons.map((button) => button.click()),
    );
    expect(switchedOn).not.toEqual([]);
    await page.select('#storybook-docs select[id$=theme]', 'dark');
    const element = await shown(page, `#storybook-docs ${tag}[theme=dark]`);
    await element.evaluate(({ ready }) => ready);
    expect([page.errors.splice(0), await page.evaluate('problems')]).toEqual([[], []]);
  },
);

it('a docs page lists events as they fire', async () => {
  await show(entriesOf('game-reversi', 'docs')[0]);
  await (await shown(page, '#storybook-docs game-reversi >>> [data-square=f5]')).click();
  expect(await textOf(page, '.event-log')).toMatch(/game-move .*move:\s"f5"/);
});
