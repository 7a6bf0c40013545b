import { cpSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import puppeteer from 'puppeteer-core';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { chromiumOptions } from '../../tools/browser.js';
import { elements, games } from '../../tools/catalogue.js';
import { serve } from '../../tools/serve.js';
import { ready } from '../support/site.js';
import { attempt, installFromGit, installFromTarball, run } from './project.js';

const scratch = mkdtempSync(join(tmpdir(), 'arcade-installed-'));
const projects = { 'npm pack': join(scratch, 'apps'), 'a git URL': join(scratch, 'from-git') };
const apps = projects['npm pack'];
const tool = (name) => join(apps, 'node_modules/.bin', name);
const read = (...path) => readFileSync(join(...path), 'utf8');
const runModule = (cwd, code) => run(cwd, process.execPath, '--input-type=module', '-e', code);

const { exports } = JSON.parse(read('package.json'));
const SCRIPTS = [
  ...Object.keys(exports).filter((entry) => !/\*|\.(css|html|json)$/.test(entry)),
  ...elements.map(({ tag }) => `./${tag}`),
  ...games.map(({ id }) => `./headless/${id}`),
  `./dist/tags/${elements[0].tag}.js`,
];
const specifierOf = (entry) => entry.replace('.', 'arcade-elements');

let browser, tarball;
beforeAll(async () => {
  [tarball] = await Promise.all([
    installFromTarball(apps),
    installFromGit(projects['a git URL'], join(scratch, 'repository')),
  ]);
  browser = await puppeteer.launch(chromiumOptions());
  const imports = SCRIPTS.map((entry) => `import '${specifierOf(entry)}';\n`);
  writeFileSync(join(apps, 'plain/entries.ts'), imports.join(''));
});
afterAll(async () => {
  await browser?.close();
  rmSync(scratch, { recursive: true, force: true });
}, 60_000);

/** Opens `markup` as the index page of a folder, and waits for the game in it. */
async function open(folder, markup, tag) {
  const server = await serve(folder, new Map([['/', markup]]));
  const context = await browser.createBrowserContext();
  onTestFinished(() => context.close().finally(server.close));
  const page = await context.newPage();
  page.errors = [];
  page.on('pageerror', (error) => page.errors.push(String(error)));
  page.on('console', (line) => /error|warn/.test(line.type()) && page.errors.push(line.text()));
  await page.goto(server.origin);
  await page.waitForSelector(tag);
  await ready(page, tag);
  return page;
}

/** Plays by keys until there is a score, and gives it. */
async function earnScore(page) {
  await page.evaluate('game.focus()');
  for (let round = 0; round < 6; round++)
    for (const key of ['ArrowLeft', 'ArrowDown', 'ArrowRight']) await page.keyboard.press(key);
  const score = await page.evaluate('game.score');
  expect(score).toBeGreaterThan(0);
  return score;
}

describe.each(Object.entries(projects))('installed from %s', (_, project) => {
  it('imports in Node by every entry, and plays there', async () => {
    const output = await runModule(
      project,
      `for (const name of ${JSON.stringify(SCRIPTS.map(specifierOf))}) await import(name);
      const { createGame, verifyReplay } = await import('arcade-elements/headless');
      const game = createGame('2048');
      while (game.status === 'playing') game.play(game.legalMoves()[0]);
      console.log(JSON.stringify([game.score, await verifyReplay(game.replay())]));`,
    );
    const [score, verdict] = JSON.parse(output);
    expect(score).toBeGreaterThan(0);
    expect(verdict).toMatchObject({ ok: true, score, status: 'over' });
  });

  it('plays in a page, straight from node_modules', async () => {
    const markup = `<!doctype html><link rel="icon" href="data:,"><game-2048></game-2048>
      <script type="module" src="node_modules/arcade-elements/dist/arcade.js"></script>`;
    const page = await open(project, markup, 'game-2048');
    await earnScore(page);
    expect(page.errors).toEqual([]);
  });
});

describe('a game written against the installed kit', () => {
  const EXAMPLE = 'node_modules/arcade-elements/examples/four-in-a-row';
  const PAGE = `<!doctype html><link rel="icon" href="data:,"><four-in-a-row id="g" level="1" seed="a"></four-in-a-row><score-board for="g"></score-board>`;

  /** Wins by hints and clicks, and has a program in Node check the replay. */
  async function expectToPlay(page) {
    while (!(await page.evaluate('game.outcome'))) {
      const column = await page.evaluate('game.hint()');
      if (column !== null)
        await (await page.$$('four-in-a-row >>> [part~=column]'))[column].click();
    }
    await page.waitForSelector('score-board >>> [part~=entry]', { visible: true });
    const [score, replay] = await page.evaluate('[game.score, game.replay()]');
    const verdict = await runModule(
      apps,
      `import { registerGame, verifyReplay } from 'arcade-elements/headless';
      import { rules } from './own/four-in-a-row.js';
      registerGame(rules);
      console.log(JSON.stringify(await verifyReplay(${JSON.stringify(replay)}, { options: { level: 1 } })));`,
    );
    expect(JSON.parse(verdict)).toMatchObject({
      ok: true,
      game: 'four-in-a-row',
      outcome: 'won',
      score,
    });
    expect(page.errors).toEqual([]);
  }

  beforeAll(() => cpSync(join(apps, EXAMPLE), join(apps, 'own'), { recursive: true }));

  it('plays as one file, with no bundler', async () => {
    const dist = './node_modules/arcade-elements/dist';
    const scripts = `<script type="importmap">{"imports":{"arcade-elements/kit":"${dist}/arcade.kit.js"}}</script>
      <script type="module" src="own/four-in-a-row.js"></script><script type="module" src="${dist}/arcade.js"></script>`;
    await expectToPlay(await open(apps, PAGE + scripts, 'four-in-a-row'));
  });

  it('the word game is typed into, and the real-time game’s search is bundled', async () => {
    cpSync(join(apps, EXAMPLE, '..'), join(apps, 'more'), { recursive: true });
    const markup = `<!doctype html><link rel="icon" href="data:,"><word-guess words="paper" keys="page"></word-guess><number-drop></number-drop>
      <script type="module">import './word-guess/word-guess.js'; import './number-drop/number-drop.js';</script>`;
    const built = join(scratch, 'built', 'more');
    writeFileSync(join(apps, 'more/index.html'), markup);
    await run(join(apps, 'more'), tool('vite'), 'build', '--outDir', built);
    const page = await open(built, read(built, 'index.html'), 'word-guess');
    await page.keyboard.type('paper\n');
    expect(await page.evaluate('[game.outcome, game.best]')).toEqual(['won', 1]);
    expect([0, 1, 2, 3]).toContain(await page.$eval('number-drop', (drop) => drop.hint()));
    expect(page.errors).toEqual([]);
  });

  it('plays when bundled', async () => {
    const script = `<script type="module">import './four-in-a-row.js'; import 'arcade-elements/score-board';</script>`;
    const built = join(scratch, 'built', 'own');
    writeFileSync(join(apps, 'own/index.html'), PAGE + script);
    await run(join(apps, 'own'), tool('vite'), 'build', '--outDir', built);
    await expectToPlay(await open(built, read(built, 'index.html'), 'four-in-a-row'));
  });
});

it.each(['dist/arcade.js', 'dist/tags/game-2048.js', 'game-2048'])(
  'arcade-elements/%s builds under webpack, and fetches a language',
  async (entry) => {
    const name = `webpack-${entry.replace(/\W/g, '-')}`;
    const built = join(scratch, 'built', name);
    writeFileSync(join(apps, `${name}.js`), `import 'arcade-elements/${entry}';`);
    const config = { mode: 'production', entry: `./${name}.js`, output: { path: built } };
    await runModule(
      apps,
      `import webpack from 'webpack';
      webpack(${JSON.stringify(config)}, (error, stats) => {
        if (error || stats.hasErrors()) throw error ?? Error(stats.toString('errors-only'));
      });`,
    );
    const markup = `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">
      <game-2048 lang="de"></game-2048><script src="main.js"></script>`;
    const page = await open(built, markup, 'game-2048');
    await page.waitForSelector('game-2048 >>> [lang=de]');
    await earnScore(page);
    expect(page.errors).toEqual([]);
  },
);

describe('the tarball', () => {
  it('holds the same files as a git install', () => {
    const filesIn = (project) =>
      readdirSync(join(project, 'node_modules/arcade-elements'), { recursive: true }).sort();
    expect(filesIn(projects['a git URL'])).toEqual(filesIn(apps));
  });

  it('satisfies publint', async () => {
    expect(await run(apps, tool('publint'), 'run', tarball, '--strict')).toContain('All good!');
  });

  it('has the right types for every script', async () => {
    await run(apps, tool('attw'), tarball, '--profile=esm-only', '--entrypoints', ...SCRIPTS);
  });

  it('gives VS Code the tags, their attributes and their values', () => {
    const require = createRequire(join(apps, 'package.json'));
    const editor = require('vscode-html-languageservice');
    const data = require('arcade-elements/integrations/vscode.html-data.json');
    const service = editor.getLanguageService({
      useDefaultDataProvider: false,
      customDataProviders: [editor.newHTMLDataProvider('arcade', data)],
    });
    const offersAfter = (text) => {
      const page = editor.TextDocument.create('page.html', 'html', 1, text);
      const end = page.positionAt(text.length);
      const { items } = service.doComplete(page, end, service.parseHTMLDocument(page));
      return items.map(({ label }) => label);
    };
    expect(offersAfter('<')).toEqual(expect.arrayContaining(elements.map(({ tag }) => tag)));
    expect(offersAfter('<ball-pool ')).toEqual(expect.arrayContaining(['pool-width', 'no-save']));
    expect(offersAfter('<game-2048 difficulty="').sort()).toEqual(['easy', 'hard', 'normal']);
    const { properties } = require('arcade-elements/integrations/vscode.css-data.json');
    expect(properties.map(({ name }) => name)).toContain('--arcade-accent');
  });
});

const TSC_ERROR = /^(?:(\S+)\((\d+),\d+\): )?error /gm;

describe.each([
  { app: 'plain', tag: 'lobby-puzzle', usage: 'Usage.ts', checker: ['tsc'] },
  { app: 'react', server: 'server.tsx', usage: 'Usage.tsx', checker: ['tsc'] },
  { app: 'vue', server: 'server.ts', usage: 'Usage.vue', checker: ['vue-tsc'] },
  {
    app: 'svelte',
    server: 'server.ts',
    usage: 'Usage.svelte',
    checker: ['svelte-check', '--output', 'machine'],
    errorPattern: /^\d+ (?:ERROR|WARNING) "(.+?)" (\d+):/gm,
  },
])('the $app app', ({ app, tag = 'game-2048', server, usage, checker, errorPattern }) => {
  const folder = join(apps, app);
  const built = join(scratch, 'built', app);
  let checking;
  beforeAll(async () => {
    checking = attempt(folder, tool(checker[0]), ...checker.slice(1));
    await run(folder, tool('vite'), 'build', '--outDir', built);
  });

  async function expectToPlay(markup) {
    const page = await open(built, markup, tag);
    const shown = () => page.$eval('output', (output) => Number(output.textContent));
    expect(await page.evaluate('[game.state.board.length, game.saveKey, game.noToolbar]')).toEqual([
      5,
      'lobby',
      true,
    ]);
    const score = await earnScore(page);
    await expect.poll(shown, { timeout: 10_000 }).toBe(score);
    await page.click('button');
    await expect.poll(shown, { timeout: 10_000 }).toBe(0);
    expect(page.errors).toEqual([]);
  }

  it('sets attributes, receives the score and calls a method', () =>
    expectToPlay(read(built, 'index.html')));

  if (server) {
    it('does the same when rendered on a server first', async () => {
      await run(folder, tool('vite'), 'build', '--ssr', server, '--outDir', 'dist');
      const code = `process.stdout.write((await import('./dist/server.js')).markup)`;
      const markup = await runModule(folder, code);
      expect(markup).toMatch(/<game-2048 [^>]*size="5"/);
      await expectToPlay(read(built, 'index.html').replace('id="app">', `$&${markup}`));
    });
  }

  it('fails its type check on the lines marked wrong, and on no other', async () => {
    const { output } = await checking;
    const marked = read(folder, usage)
      .split('\n')
      .flatMap((line, index) => (/\bwrong\b/.test(line) ? `${usage}:${index + 2}` : []));
    const found = [...output.matchAll(errorPattern ?? TSC_ERROR)].map(
      ([, file = '', line]) => `${basename(file)}:${line}`,
    );
    expect(marked).not.toEqual([]);
    expect(found, output).toEqual(marked);
  });
});
