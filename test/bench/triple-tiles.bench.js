import { createGame } from 'arcade-elements/headless';
import { loadSource } from '../../tools/load-source.js';
import { finish } from '../../tools/finish-search.js';
import { block, freeByBruteForce, playGreedily } from '../games/triple-tiles/players.js';
import { cpuClock, mean, median, percent, quantile, report } from './report.js';

const SEEDS = 1000;
const HINT_SEEDS = 100;

const source = (path) => loadSource(`${import.meta.dirname}/../../src/${path}.ts`);
const { createEngine } = await source('games/triple-tiles/ai/engine');

const start = (options) => createGame('triple-tiles', options);
const seeds = (length) => Array.from({ length }, (_, seed) => `bench-${seed}`);
const spread = (times) =>
  `median ${median(times).toFixed(2)} ms, 99th percentile ${quantile(times, 0.99).toFixed(2)} ms`;

function timed(action) {
  const began = cpuClock();
  action();
  return cpuClock() - began;
}

/** Plays the solution, checking each pick by brute force. Gives the most kinds held at once. */
function playSolution(game) {
  let mostKinds = 0;
  for (const id of game.solution()) {
    const { tiles } = game.state;
    const picked = tiles.find((tile) => tile.id === id);
    const near = tiles.filter(({ x, y }) => Math.abs(x - picked.x) + Math.abs(y - picked.y) <= 2);
    const atOrAbove = near.filter(({ layer }) => layer >= picked.layer);
    if (!freeByBruteForce(atOrAbove).includes(id) || !game.play({ pick: id })) break;
    mostKinds = Math.max(mostKinds, new Set(game.state.tray.map(({ kind }) => kind)).size);
  }
  return mostKinds;
}

for (let level = 1; level <= 8; level++) {
  const results = seeds(SEEDS).map((seed) => {
    const game = start({ level, seed });
    const mostKinds = playSolution(game);
    return {
      mostKinds,
      solved: game.state.won,
      greedy: playGreedily(start({ level, seed })).state.won,
    };
  });
  const solved = results.filter((result) => result.solved).length;
  const greedy = percent(mean(results.map((result) => Number(result.greedy))), 1);
  const kinds = median(results.map((result) => result.mostKinds));
  report(
    `Level ${level}`,
    `${solved} of ${SEEDS} solved, holding ${kinds} kinds at once; the greedy bot wins ${greedy}`,
  );
}

const deals = seeds(SEEDS).map((seed) => timed(() => start({ level: 8, seed })));
report('A level-8 deal', spread(deals));

for (const [name, layout] of [
  ['block', block(10, 10, 12)],
  ['pile', block(1, 1, 1200)],
]) {
  const game = start({ layout, seed: 'bench', shuffles: 'unlimited' });
  const shuffles = Array.from({ length: 20 }, () => timed(() => game.play('shuffle')));
  const picks = game.state.plan.map((id) => timed(() => game.play({ pick: id })));
  report(`A pick in a 1,200-tile ${name}`, spread(picks));
  report(`A shuffle of that ${name}`, `median ${median(shuffles).toFixed(1)} ms`);
}

const hint = (engine, game) => finish(engine.suggest({ state: game.state }, cpuClock));

function winsByHints(game) {
  const engine = createEngine();
  while (game.status === 'playing' && game.play(hint(engine, game)));
  return game.state.won;
}

const fresh = seeds(HINT_SEEDS).filter((seed) => winsByHints(start({ level: 8, seed })));
report('Level 8 won by following hints', `${fresh.length} of ${HINT_SEEDS}`);

const strayed = seeds(HINT_SEEDS)
  .map((seed) => playGreedily(start({ level: 8, seed }), 20))
  .filter((game) => game.status === 'playing');
const hints = [];
const waits = strayed.map((game) => timed(() => hints.push(hint(createEngine(), game))));
report(
  'A level-8 hint after 20 greedy picks',
  `found in ${hints.filter(Boolean).length} of ${strayed.length} games; ${spread(waits)}`,
);
