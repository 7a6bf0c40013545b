// Trains the 8x8 evaluation from nothing, by self-play, and writes the engine's weights.ts.
//   node tools/reversi/train.js [folder]
// The same code always writes the same weights. Given a folder, it keeps each round's games and
// weights there, and a later run goes on from them.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { parts } from './engine-parts.js';
import { Model, shuffleTogether } from './model.js';
import { roundWeights, writeModule } from './pack.js';
import { SAMPLE_WORDS, selfPlay } from './self-play.js';

const SEED = 'reversi';
const OUTPUT = join(import.meta.dirname, '../../src/games/reversi/ai/weights.ts');

/** Each round plays with the weights so far, then fits them to the last `window` rounds' games. */
const ROUNDS = [
  { games: 2000, depth: 1, window: 1 },
  { games: 3000, depth: 1, window: 1 },
  { games: 4000, depth: 2, window: 1 },
  { games: 8000, depth: 2, window: 1 },
  { games: 15_000, depth: 2, window: 2 },
  { games: 25_000, depth: 3, window: 2 },
  { games: 30_000, depth: 3, window: 2 },
  { games: 24_000, depth: 4, window: 3 },
];

const [folder] = process.argv.slice(2);
if (folder) mkdirSync(folder, { recursive: true });

function kept(name, ArrayType, make) {
  const file = folder && join(folder, name);
  if (file && existsSync(file)) return new ArrayType(new Uint8Array(readFileSync(file)).buffer);
  const array = make();
  if (file) writeFileSync(file, array);
  return array;
}

const randomFor = (purpose) => new parts.Random(parts.hashText(`${SEED} ${purpose}`));
const log = (text) => console.log(`${(process.cpuUsage().user / 1e6).toFixed(0)} s: ${text}`);

const model = new Model();
const played = [];
const recentSamples = (window) => shuffleTogether(played.slice(-window), randomFor('order'));

for (const [index, round] of ROUNDS.entries()) {
  const play = () => selfPlay(model.spread(), round, randomFor(index));
  const fresh = kept(`samples-${index}`, Int32Array, play);
  played.push(fresh);
  model.weights = kept(`weights-${index}`, Float32Array, () => {
    const error = model.error(fresh).toFixed(2);
    log(`round ${index}: off by ${error} discs on ${fresh.length / SAMPLE_WORDS} new positions`);
    const samples = recentSamples(round.window);
    model.fit(samples, model.countUses(samples), 2);
    return model.weights;
  });
}

const samples = recentSamples(ROUNDS.at(-1).window);
roundWeights(model, samples, model.countUses(samples));
const text = writeModule(model);
writeFileSync(OUTPUT, text);
log(`rounded: off by ${model.error(played.at(-1)).toFixed(2)} discs on the last round's positions`);
log(`wrote ${gzipSync(text, { level: 9 }).length} bytes gzipped`);
