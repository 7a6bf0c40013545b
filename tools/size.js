// Measures all that a browser fetches for a whole game with default settings: the load, moves with
// sound, and the result. Fails past a budget, or if a page fetches the code of another tag.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import puppeteer from 'puppeteer-core';
import { chromiumOptions } from './browser.js';
import { elements } from './catalogue.js';
import { serve } from './serve.js';

/** In kB (1,000 bytes) gzipped. A tag's budget includes the loader, and leaves out any AI. */
const FILE_BUDGETS = { 'arcade.js': 5, 'arcade.classic.js': 340 };
const TAG_BUDGETS = {
  'game-2048': 56,
  'ball-pool': 71,
  'triple-tiles': 63,
  'game-reversi': 63,
  'race-2048': 59,
  'game-sudoku': 54,
  'mode-menu': 43,
  // Most of these is what every game has, and a widget stands beside a game.
  'score-board': 59,
  'game-stats': 47,
};

/** A file counts as AI only if it holds nothing else. */
const AI = /\/(ai\/|adviser\.ts|worker\.ts|platform\/search\/|core\/(pace|refusal)\.ts)/;

/** The menu shows every game's card, and the race is played on 2048's board. */
const MAY_ALSO_USE = {
  'mode-menu': /\/view\/card(-strings)?\.ts$/,
  'race-2048':
    /^src\/games\/2048\/(?!element|spec|view\/(view|autoplay|takeover|demonstration|strings))/,
};

/** From a file's source map. The bundler's own helpers have none. */
function modulesIn(file) {
  if (file.includes('rolldown-runtime')) return ['rolldown'];
  const { sources } = JSON.parse(readFileSync(`dist/${file}.map`, 'utf8'));
  return sources.map((path) => path.replace(/^(\.\.\/)+|\?.*/g, ''));
}

const gzipped = (path) => gzipSync(readFileSync(`dist/${path}`)).length / 1000;
const kB = (size) => Math.ceil(size * 100) / 100;

function ownerOf(module) {
  if (module.includes('/matter-js/')) return 'ball-pool';
  const owners = elements.filter((one) =>
    module.startsWith(`src/${one.module.replace(/element$/, '')}`),
  );
  return owners.sort((one, other) => other.module.length - one.module.length)[0]?.tag;
}

/** Plays by keys, as a gesture is what brings the sound, and then ends the game. */
async function playWhole(page, tag) {
  await page.$eval(tag, (game) => game.focus());
  // An arrow could take the sudoku's cursor to a given digit.
  const keys =
    tag === 'game-sudoku' ? ['Enter', 'Enter'] : ['ArrowLeft', 'Enter', 'ArrowDown', 'Enter'];
  for (const key of keys) await page.keyboard.press(key);
  await page.waitForNetworkIdle();
  await page.$eval(tag, async (game) => {
    if (game.replay().moves.length === 0) throw Error(`No key made a move in <${game.localName}>.`);
    game.end();
    await game.updateComplete;
    if (!game.shadowRoot.querySelector('[part~=dialog]')) throw Error('No result is on show.');
  });
}

async function filesFetched(browser, server, { tag, id }) {
  server.pages.set('/', `<script type="module" src="/arcade.js"></script><${tag}></${tag}>`);
  const context = await browser.createBrowserContext();
  const page = await context.newPage();
  const files = new Set();
  page.on('request', (request) => files.add(new URL(request.url()).pathname.slice(1)));
  await page.goto(server.origin);
  await page.$eval(tag, (element) =>
    customElements.whenDefined(element.localName).then(() => element.ready),
  );
  if (id) await playWhole(page, tag);
  await page.waitForNetworkIdle();
  await context.close();
  return [...files].filter((file) => file.endsWith('.js'));
}

function fail(message) {
  console.log(message);
  process.exitCode = 1;
}

function report(name, size, budget) {
  const line = `${name.padEnd(30)} ${kB(size).toFixed(2).padStart(6)} of ${budget} kB`;
  if (size <= budget) console.log(line);
  else fail(`${line}  OVER BUDGET`);
}

for (const [file, budget] of Object.entries(FILE_BUDGETS)) report(file, gzipped(file), budget);

const server = await serve('dist');
const browser = await puppeteer.launch({ ...chromiumOptions(), protocolTimeout: 30_000 });
try {
  for (const element of elements) {
    const { tag, id } = element;
    const files = await filesFetched(browser, server, element);
    const isAi = (file) => modulesIn(file).every((module) => AI.test(module));
    const counted = files.filter((file) => !isAi(file));
    const total = counted.reduce((sum, file) => sum + gzipped(file), 0);
    report(id ? `<${tag}>, a whole game` : `<${tag}>`, total, TAG_BUDGETS[tag]);
    if (id && !files.flatMap(modulesIn).includes('src/platform/audio/synth.ts'))
      fail(`<${tag}> made no sound, so its figure is too low.`);
    for (const module of files.flatMap(modulesIn)) {
      const owner = ownerOf(module) ?? tag;
      if (owner !== tag && !MAY_ALSO_USE[tag]?.test(module))
        fail(`<${tag}> fetched ${module} of <${owner}>.`);
    }
    if (process.argv.includes('--files'))
      for (const file of files)
        console.log(`    ${file} ${kB(gzipped(file))}${isAi(file) ? ' (AI)' : ''}`);
  }
} finally {
  await browser.close();
  server.close();
}
