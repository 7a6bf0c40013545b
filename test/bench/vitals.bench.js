// What a host is judged by, on a slow phone: long tasks and shifts while a game loads, and how soon
// a press is painted. Each game stands in an article, with arcade.css, and is played by touch.
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import puppeteer from 'puppeteer-core';
import { chromiumOptions } from '../../tools/browser.js';
import { games } from '../../tools/catalogue.js';
import { pageWith } from './real-pages.js';
import { median, report, whole } from './report.js';
import { serveGzipped } from './serve-gzipped.js';
import { SLOW_PHONE, slowPhone } from './slow-phone.js';

const ROUNDS = Number(process.env.ROUNDS ?? 3);
const PRESSES = 60;
const BETWEEN_PRESSES_MS = 250;

const WEB_VITALS = readFileSync('node_modules/web-vitals/dist/web-vitals.iife.js', 'utf8');
const WATCH = `${WEB_VITALS};
  window.vitals = { task: 0, shift: 0, press: 0 };
  webVitals.onCLS(({ value }) => (vitals.shift = value), { reportAllChanges: true });
  webVitals.onINP(({ value }) => (vitals.press = value), { reportAllChanges: true, durationThreshold: 16 });
  new PerformanceObserver((list) => {
    const asked = performance.getEntriesByName(location.origin + '/arcade.js')[0]?.responseEnd;
    for (const { startTime, duration } of list.getEntries())
      if (startTime >= asked) vitals.task = Math.max(vitals.task, duration);
  }).observe({ type: 'longtask' });`;

/** What a player of each game presses, in turn. The others are played by swipes. */
const TAPS = {
  'ball-pool': ['[part~=board]'],
  'triple-tiles': ['[part~=tile]'],
  'game-reversi': ['[part~=legal]'],
  'game-sudoku': ['[part~=cell]:not([part~=given])', '[part~=key]'],
};
const SWIPES = [
  [-60, 0],
  [0, 60],
  [60, 0],
  [0, -60],
];

/** Runs in the page: the middle of one match that nothing covers. A dialog's button comes first. */
function placeToPress(selector, turn) {
  const root = document.getElementById('g').shadowRoot;
  const buttons = [...root.querySelectorAll('.choices [part~=new-game]')];
  const places = (buttons.length > 0 ? buttons : [...root.querySelectorAll(selector)]).flatMap(
    (one) => {
      const { x, y, width, height } = one.getBoundingClientRect();
      const place = [x + width / 2, y + height / 2];
      return one.contains(root.elementFromPoint(...place)) ? [place] : [];
    },
  );
  return places[turn % places.length];
}

async function press(page, tag, turn) {
  const taps = TAPS[tag];
  const selector = taps?.[turn % taps.length] ?? '[part~=board]';
  const place = await page.evaluate(placeToPress, selector, turn >> 1);
  if (!place) return;
  const finger = await page.touchscreen.touchStart(...place);
  if (!taps) await finger.move(...place.map((at, axis) => at + SWIPES[turn % 4][axis]));
  await finger.end();
}

async function measure(browser, origin, tag) {
  const context = await browser.createBrowserContext();
  const page = await context.newPage();
  await slowPhone(page, { hasSlowNetwork: true });
  await page.evaluateOnNewDocument(WATCH);
  await page.goto(`${origin}/${tag}.html`);
  await page.$eval('#g', (game) =>
    customElements.whenDefined(game.localName).then(() => game.ready),
  );
  await page.waitForNetworkIdle();
  const { task, shift } = await page.evaluate('vitals');
  await page.evaluate(`window.moves = 0; addEventListener('game-move', () => moves++)`);
  for (let turn = 0; turn < PRESSES; turn++) {
    await press(page, tag, turn);
    await sleep(BETWEEN_PRESSES_MS);
  }
  await sleep(1000);
  const [{ press: slowest }, moves] = await page.evaluate('[vitals, moves]');
  if (moves < 5) throw Error(`The presses made only ${moves} moves in <${tag}>.`);
  await context.close();
  return { task, shift, slowest };
}

const article = (tag) =>
  pageWith(`<h1>A game</h1><${tag} id="g"></${tag}><p>${'The article goes on. '.repeat(40)}</p>`, {
    head: '<link rel="stylesheet" href="/arcade.css">',
  });

const tags = process.env.TAGS?.split(',') ?? games.map(({ tag }) => tag);
const site = await serveGzipped(
  'dist',
  Object.fromEntries(tags.map((tag) => [`/${tag}.html`, article(tag)])),
);
const browser = await puppeteer.launch(chromiumOptions());
console.log(`${SLOW_PHONE}; ${PRESSES} presses; the median of ${ROUNDS} visits`);
for (const tag of tags) {
  const visits = [];
  while (visits.length < ROUNDS) visits.push(await measure(browser, site.origin, tag));
  const of = (name) => median(visits.map((visit) => visit[name]));
  const task = of('task') ? `${whole(of('task'))} ms` : 'under 50 ms';
  report(`<${tag}>, the longest task in loading`, task, '100 ms');
  report(`<${tag}>, CLS in loading`, of('shift').toFixed(4), '0');
  report(`<${tag}>, INP`, `${of('slowest')} ms`, '100 ms');
}
await browser.close();
site.close();
