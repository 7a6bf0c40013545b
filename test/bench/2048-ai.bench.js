// Takes about ten minutes.

import { finish } from '../../tools/finish-search.js';
import { playGame } from '../../tools/2048/play.js';
import { loadSource } from '../../tools/load-source.js';
import { cpuClock, mean, median, percent, quantile, report, whole } from './report.js';

const ENGINE = 'src/games/2048/ai/engine.ts';
const TIME_MS = 1;
const TIMED_GAMES = 20;
const GAMES_BY_LEVEL = { 1: 200, 2: 200, 3: 200, 4: 100, 5: 10 };

const { createEngine } = await loadSource(ENGINE);

/** Kept for measuring: choose weights and margins on other seeds. */
const seeds = (count) => Array.from({ length: count }, (_, index) => `bench-${index}`);

/** The wall time of each stretch between two yields of a default search. */
function stretchesOf(engine, side) {
  const board = Array.from({ length: side }, () => Array(side).fill(0));
  board[1][1] = board[2][0] = 2;
  const search = engine.suggest({ board, startValue: 2 }, () => performance.now());
  const stretches = [];
  for (let done = false; !done;) {
    const start = performance.now();
    done = search.next().done;
    stretches.push(performance.now() - start);
  }
  return stretches;
}

const reached = (games, tile) => mean(games.map(({ largest }) => Number(largest >= tile)));

function largestTiles(games) {
  const tiles = [...new Set(games.map(({ largest }) => largest))].sort((a, b) => a - b);
  const count = (tile) => games.filter(({ largest }) => largest === tile).length;
  return tiles.map((tile) => `${tile} in ${count(tile)}`).join(', ');
}

function playTimed(engine, seed, effort) {
  const start = cpuClock();
  const choose = (board) => finish(engine.suggest({ board, startValue: 2, ...effort }, cpuClock));
  return { ...playGame(choose, { seed }), cpuMs: cpuClock() - start };
}

const msPerMove = (games) =>
  (mean(games.map(({ cpuMs }) => cpuMs)) / mean(games.map(({ moves }) => moves))).toFixed(2);

const [rssBefore, coldStart] = [process.memoryUsage().rss, performance.now()];
const engine = createEngine();
const stretches = stretchesOf(engine, 4);
report('First answer, cold', `${whole(performance.now() - coldStart)} ms`);
stretches.push(...stretchesOf(engine, 12));
report('Longest stretch without a yield, cold', `${quantile(stretches, 1).toFixed(1)} ms`);
report('Resident memory added', `${whole((process.memoryUsage().rss - rssBefore) / 1e6)} MB`);

for (const [level, count] of Object.entries(GAMES_BY_LEVEL)) {
  const games = seeds(count).map((seed) => playTimed(engine, seed, { level: Number(level) }));
  report(
    `Level ${level}, ${count} games`,
    `mean score ${whole(mean(games.map(({ score }) => score)))}, ${msPerMove(games)} ms a move, ` +
      `2048 in ${percent(reached(games, 2048))}; ended on ${largestTiles(games)}`,
  );
}

const games = seeds(TIMED_GAMES).map((seed) => {
  const game = playTimed(engine, seed, { timeMs: TIME_MS });
  report(`  ${seed}`, `${whole(game.score)} with ${game.largest}`);
  return game;
});
const scores = games.map(({ score }) => score);
const average = mean(scores);
const variance =
  (mean(scores.map((score) => (score - average) ** 2)) * TIMED_GAMES) / (TIMED_GAMES - 1);
report(`Mean score at ${TIME_MS} ms a move`, whole(average));
report(
  'Spread',
  `standard deviation ${whole(Math.sqrt(variance))}, standard error ${whole(Math.sqrt(variance / TIMED_GAMES))}, ` +
    `least ${whole(quantile(scores, 0))}, median ${whole(median(scores))}, most ${whole(quantile(scores, 1))}`,
);
for (const tile of [2048, 4096, 8192, 16384, 32768])
  report(`Reached ${tile}`, percent(reached(games, tile)));
report('Processor time used', `${msPerMove(games)} ms a move, the rules included`);
