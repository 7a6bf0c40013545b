// Trains level 6's evaluation by self-play, and writes the engine's large-weights.ts.
//   node tools/reversi/train.js [folder]
// The same code always writes the same weights. Given a folder, it keeps the games and each round's
// weights there, and a later run goes on from them.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { finish } from '../finish-search.js';
import { parts } from './engine-parts.js';
import { withoutHeldOut } from './held-out.js';
import { Model } from './model.js';
import { moduleOf, tablesOf } from './pack.js';
import { label, shuffleTogether } from './samples.js';
import { selfPlay } from './self-play.js';

const SEED = 'reversi';
const OUTPUT = join(import.meta.dirname, '../../src/games/reversi/ai/large-weights.ts');

const GAMES_PER_BATCH = 10_000;

/**
 * Each round plays with the weights so far, at first the small ones, then fits all games so far.
 * A high `lambda` frees the labels from the first teacher's errors. A low one makes them less
 * noisy, and so do weights that choose better between two moves.
 */
const ROUNDS = [
  { batches: 8, depth: 3, exactEmpties: 12, lambda: 0.95, prior: 16 },
  { batches: 7, depth: 3, exactEmpties: 12, lambda: 0.6, prior: 60 },
  { batches: 4, depth: 4, exactEmpties: 13, lambda: 0.6, prior: 60 },
];
const WORTH_KEEPING = 5;

const [folder] = process.argv.slice(2);
if (folder) mkdirSync(folder, { recursive: true });

const log = (text) => console.log(`${(process.cpuUsage().user / 1e6).toFixed(0)} s: ${text}`);

/** What `make` gives, with a generator seeded by the name, unless the folder has it. */
function kept(name, ArrayType, make) {
  const file = folder && join(folder, name);
  if (file && existsSync(file)) return new ArrayType(new Uint8Array(readFileSync(file)).buffer);
  const array = make(new parts.Random(parts.hashText(`${SEED} ${name}`)));
  if (file) writeFileSync(file, array);
  log(name);
  return array;
}

const small = finish(parts.unpackTables(parts.trained));
const model = new Model();
const played = [];

for (const [index, round] of ROUNDS.entries()) {
  // Every teacher prunes by the same margins, so that tuning the engine's leaves the games alone.
  const teacher =
    index === 0
      ? small
      : { ...finish(parts.unpackLargeTables(tablesOf(model))), doubts: small.doubts };
  for (let batch = 0; batch < round.batches; batch++) {
    const play = (random) => selfPlay(teacher, GAMES_PER_BATCH, round, random);
    const steps = kept(`games-${index}-${batch}`, Int32Array, play);
    played.push(withoutHeldOut(steps));
  }
  model.weights = kept(`weights-${index}`, Float32Array, (random) => {
    const sets = played.map((steps) => label(steps, round.lambda));
    log(`off by ${model.error(sets.at(-1)).toFixed(2)} discs on the newest games`);
    model.fit(shuffleTogether(sets, random), round.prior);
    return model.weights;
  });
  model.uses = kept(`uses-${index}`, Float32Array, () => model.uses);
}

const text = moduleOf(tablesOf(model, WORTH_KEEPING));
writeFileSync(OUTPUT, text);
log(`wrote ${gzipSync(text).length} bytes gzipped`);
