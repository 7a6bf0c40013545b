// Tunes the 2048 evaluation with an evolution strategy, and writes the result into the source.
// It reads no clock, so the same arguments give the same weights.
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { format, resolveConfig } from 'prettier';
import { loadSource } from '../load-source.js';
import { finish } from '../finish-search.js';
import { playGame } from './play.js';

const { createEngine } = await loadSource('src/games/2048/ai/engine.ts');
const { hashText, Random } = await loadSource('src/core/random.ts');

const OUTPUT = 'src/games/2048/ai/weights.ts';
const START = {
  burden: 3,
  burdenGrowth: 1.55,
  pair: 7,
  nearPair: 1,
  pairGrowth: 2.35,
  heightGrowth: 2.35,
  edge: 3,
  rise: [1, 3, 9, 4],
  zigzag: [5, 3, 2, 1.5],
  loss: 40,
};
/** The spread of the changes tried, in the logarithm of a weight. A growth compounds over ranks. */
const STEP = 0.6;
const GROWTH_STEP = 0.08;
const LEARNING_RATE = 0.7;
const PAIRS = 10;
const TRIAL_MOVES = 600;
/** Each large tile that a trial may begin with, and in how many of a hundred it does. */
const LARGE_TILES = [
  [16384, 30],
  [8192, 75],
  [4096, 75],
  [2048, 75],
  [1024, 75],
  [512, 75],
  [256, 50],
];

const { values: given } = parseArgs({
  options: {
    seed: { type: 'string', default: '1' },
    generations: { type: 'string', default: '30' },
    trials: { type: 'string', default: '12' },
  },
});
const [generations, trials] = [given.generations, given.trials].map(Number);
if (![generations, trials].every((count) => Number.isInteger(count) && count > 0)) {
  throw Error('--generations and --trials must be whole numbers above 0.');
}

const sum = (values) => values.reduce((total, value) => total + value, 0);
const mean = (values) => sum(values) / values.length;
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

const steps = Object.entries(START).flatMap(([name, value]) =>
  [value].flat().map(() => (name.endsWith('Growth') ? GROWTH_STEP : STEP)),
);

/** A point says how many steps each weight lies from the start. */
function weightsAt(point) {
  let index = 0;
  const shift = (value) => Number((value * Math.exp(steps[index] * point[index++])).toPrecision(3));
  return Object.fromEntries(
    Object.entries(START).map(([name, value]) => [
      name,
      Array.isArray(value) ? value.map(shift) : shift(value),
    ]),
  );
}

/** Games are lost when large tiles crowd the board, so trials skip the easy moves before that. */
function lateBoard(seed) {
  const random = new Random(hashText(seed));
  const tiles = LARGE_TILES.flatMap(([tile, odds]) => (random.below(100) < odds ? tile : []));
  const board = times(4, (row) => times(4, (column) => tiles[4 * row + column] ?? 0));
  board[3][random.below(4)] = 2;
  return board;
}

/** The mean number of moves survived. With no time at all, a move gets exactly one slice of work. */
function fitness(weights, seeds) {
  const engine = createEngine(weights);
  const choose = (board) => finish(engine.suggest({ board, startValue: 2, timeMs: 0 }, () => 0));
  return mean(
    seeds.map((seed) => playGame(choose, { seed, board: lateBoard(seed) }, TRIAL_MOVES).moves),
  );
}

// Every seed here begins with "tune", and none of the benchmark's does.
const seedsOf = (name, count) => times(count, (trial) => `tune-${given.seed}-${name}-${trial}`);
const random = new Random(hashText(given.seed));
const nearlyNormal = () => sum(times(12, () => random.below(1e6) / 1e6)) - 6;

/** Tries changes in opposite pairs on the same seeds, and moves towards those that rank higher. */
function improve(centre, generation) {
  const changes = times(PAIRS, () => steps.map(nearlyNormal)).flatMap((change) => [
    change,
    change.map((part) => -part),
  ]);
  const seeds = seedsOf(generation, trials);
  const tried = changes
    .map((change) => ({
      change,
      survived: fitness(weightsAt(centre.map((part, index) => part + change[index])), seeds),
    }))
    .sort((one, other) => one.survived - other.survived);
  console.log(
    `Generation ${generation}: ${mean(tried.map(({ survived }) => survived)).toFixed(0)} moves`,
  );
  const pull = (rank) => (4 * rank) / (tried.length - 1) - 2;
  return centre.map(
    (part, index) =>
      part + LEARNING_RATE * mean(tried.map(({ change }, rank) => pull(rank) * change[index])),
  );
}

const path = [steps.map(() => 0)];
for (let generation = 1; generation <= generations; generation++) {
  path.push(improve(path.at(-1), generation));
}
// The centre wanders with the luck of the trials, which a mean of its last places evens out.
const settled = path.slice(-Math.ceil(generations / 3));
const tuned = weightsAt(steps.map((_, index) => mean(settled.map((point) => point[index]))));

const source = `// Written by tools/2048/tune.js --seed ${given.seed} --generations ${generations} --trials ${trials}
import type { Weights } from './evaluation.js';

export const WEIGHTS: Weights = ${JSON.stringify(tuned)};`;
writeFileSync(OUTPUT, await format(source, { ...(await resolveConfig(OUTPUT)), filepath: OUTPUT }));

const unseen = seedsOf('check', generations * trials);
const [before, after] = [START, tuned].map((weights) => fitness(weights, unseen).toFixed(0));
console.log(`On ${unseen.length} fresh trials: ${before} moves at the start, ${after} tuned.`);
