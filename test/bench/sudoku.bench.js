// How long a deal takes, what Debian's qqwing makes of the deals, and whether dealing holds up a page.
import { spawnSync } from 'node:child_process';
import { createGame } from 'arcade-elements/headless';
import puppeteer from 'puppeteer-core';
import { chromiumOptions } from '../../tools/browser.js';
import { serve } from '../../tools/serve.js';
import { cpuClock, mean, median, quantile, report } from './report.js';
import { slowPhone } from './slow-phone.js';

const DEALS = 1000;
const PAGE_DEALS = 50;
const TARGETS = { easy: 50, medium: 50, hard: 50, expert: 300 };

/** It has singles, locked candidates and pairs, and guesses where they are not enough. */
function askQqwing(puzzles) {
  const flags = ['--solve', '--count-solutions', '--stats', '--csv'];
  const { stdout, error } = spawnSync('qqwing', flags, { input: puzzles.join('\n') });
  if (error) return undefined;
  const [names, ...rows] = `${stdout}`
    .trim()
    .split('\n')
    .map((line) => line.split(','));
  return rows.map((row) => Object.fromEntries(names.map((name, at) => [name, row[at]])));
}

/** The grades of qqwing that agree with ours. It has no triples, which a hard puzzle may need. */
const AGREEING = {
  easy: ['Simple', 'Easy'],
  medium: ['Intermediate'],
  hard: ['Intermediate', 'Expert'],
  expert: ['Expert'],
};

for (const [difficulty, target] of Object.entries(TARGETS)) {
  const times = [];
  const puzzles = Array.from({ length: DEALS }, (_, index) => {
    const start = cpuClock();
    const { givens } = createGame('sudoku', { difficulty, seed: `bench-${index}` }).state;
    times.push(cpuClock() - start);
    return givens.join('').replaceAll('0', '.');
  });
  const [middle, high, most] = [0.5, 0.99, 1].map((share) => quantile(times, share).toFixed(1));
  const givens = mean(puzzles.map((puzzle) => puzzle.match(/\d/g).length)).toFixed(1);
  report(
    `${difficulty}, ${DEALS} deals`,
    `median ${middle} ms, 99th percentile ${high} ms, longest ${most} ms; ${givens} givens`,
    `${target} ms at the 99th percentile`,
  );

  const verdicts = askQqwing(puzzles);
  if (!verdicts) {
    report('  qqwing', 'not installed, so the deals are not checked');
    continue;
  }
  const count = (isSo) => verdicts.filter(isSo).length;
  const unique = count((verdict) => verdict['Solution Count'] === '1');
  const grades = [...new Set(verdicts.map(({ Difficulty }) => Difficulty))].sort();
  const tally = grades.map((grade) => `${count((one) => one.Difficulty === grade)} ${grade}`);
  report('  qqwing', `${unique} have one solution; its grades: ${tally.join(', ')}`);
  if (unique < DEALS || grades.some((grade) => !AGREEING[difficulty].includes(grade))) {
    report('  qqwing', 'DISAGREES');
    process.exitCode = 1;
  }
}

/** Runs in the page: the longest that a timer is held up while each of some seeds is dealt and drawn. */
async function longestWaits(difficulty, count) {
  const game = document.querySelector('game-sudoku');
  await customElements.whenDefined('game-sudoku');
  await game.ready;
  const waits = [];
  for (let index = 0; index < count; index++) {
    let isReady = false;
    let longest = 0;
    let last = performance.now();
    Object.assign(game, { difficulty, seed: `page-${index}` });
    void game.ready.then(() => (isReady = true));
    while (!isReady) {
      await new Promise((resolve) => setTimeout(resolve));
      longest = Math.max(longest, performance.now() - last);
      last = performance.now();
    }
    waits.push(longest);
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
  return waits;
}

const server = await serve('dist');
server.pages.set(
  '/',
  '<script type="module" src="/arcade.js"></script><game-sudoku no-save></game-sudoku>',
);
const browser = await puppeteer.launch(chromiumOptions());
try {
  for (const isSlow of [false, true]) {
    for (const difficulty of ['easy', 'expert']) {
      const page = await browser.newPage();
      if (isSlow) await slowPhone(page);
      await page.goto(server.origin);
      const waits = await page.evaluate(longestWaits, difficulty, PAGE_DEALS);
      report(
        `${difficulty} in ${isSlow ? 'a slow phone' : 'a page'}, longest wait while one is dealt and drawn`,
        `median ${median(waits).toFixed(0)} ms, most ${Math.max(...waits).toFixed(0)} ms`,
      );
      await page.close();
    }
  }
} finally {
  await browser.close();
  server.close();
}
