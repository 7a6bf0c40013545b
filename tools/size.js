// Measures what a browser really fetches until each tag is playable, and fails past a budget.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import puppeteer from 'puppeteer-core';
import { chromiumOptions } from './browser.js';
import { games } from './catalogue.js';
import { serve } from './serve.js';

/** In kB (1,000 bytes) gzipped. A tag's budget includes the loader. */
const FILE_BUDGETS = { 'arcade.js': 1.5, 'arcade.classic.js': 200 };
const TAG_BUDGETS = {
  'game-2048': 25,
  'ball-pool': 45,
  'triple-tiles': 32,
  'game-reversi': 28,
  'race-2048': 30,
  'mode-menu': 20,
};
const ROUND_TRIP_BUDGETS = { 'game-2048': 2 };

const unbudgeted = games.find(({ tag }) => !(tag in TAG_BUDGETS));
if (unbudgeted) throw Error(`Give <${unbudgeted.tag}> a budget in tools/size.js.`);

const gzipped = (path) => gzipSync(readFileSync(`dist/${path}`)).length / 1000;

/** The files fetched until the tag is ready, in rounds. A round is answered once it is complete. */
async function roundsUntilReady(browser, server, tag) {
  server.pages.set(
    '/index.html',
    `<script type="module" src="/arcade.js"></script><${tag}></${tag}>`,
  );
  const page = await browser.newPage();
  const rounds = [];
  let waiting = [];
  let timer;
  await page.setRequestInterception(true);
  page.on('request', (request) => {
    if (!request.url().endsWith('.js')) return request.continue();
    waiting.push(request);
    clearTimeout(timer);
    timer = setTimeout(() => {
      rounds.push(waiting.map((held) => new URL(held.url()).pathname.slice(1)));
      for (const held of waiting) held.continue();
      waiting = [];
    }, 250);
  });
  await page.goto(`${server.origin}/index.html`);
  await page.evaluate(async (name) => {
    await customElements.whenDefined(name);
    await document.querySelector(name).ready;
  }, tag);
  clearTimeout(timer);
  await page.close();
  return rounds;
}

function report(name, found, budget, unit) {
  const isOver = found > budget;
  console.log(
    `${name.padEnd(34)} ${String(found).padStart(6)} of ${budget} ${unit}${isOver ? '  OVER BUDGET' : ''}`,
  );
  if (isOver) process.exitCode = 1;
}

const kB = (size) => Math.ceil(size * 100) / 100;

for (const [file, budget] of Object.entries(FILE_BUDGETS))
  report(file, kB(gzipped(file)), budget, 'kB');

const server = await serve('dist');
const browser = await puppeteer.launch(chromiumOptions());
try {
  for (const [tag, budget] of Object.entries(TAG_BUDGETS)) {
    const rounds = await roundsUntilReady(browser, server, tag);
    const total = rounds.flat().reduce((sum, path) => sum + gzipped(path), 0);
    report(`<${tag}> until playable`, kB(total), budget, 'kB');
    if (tag in ROUND_TRIP_BUDGETS)
      report(
        `<${tag}> after the loader`,
        rounds.length - 1,
        ROUND_TRIP_BUDGETS[tag],
        'round trips',
      );
    if (process.argv.includes('--files')) {
      for (const path of rounds.flat()) console.log(`    ${path} ${kB(gzipped(path))}`);
    }
  }
} finally {
  await browser.close();
  server.close();
}
