import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { requestOf } from '../../games/reversi/support.js';
import { quantile, report, whole } from '../report.js';
import { topLevel } from './match.js';
import { clock, reversi, source } from './setup.js';

async function gzippedBytes(contents, external = []) {
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: join(import.meta.dirname, '../../../src/games/reversi') },
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
    external,
  });
  return gzipSync(outputFiles[0].contents, { level: 9 }).length;
}

export async function size() {
  const rules = await gzippedBytes(`export { rules } from './rules.ts'`, ['../../core/*']);
  const ai = await gzippedBytes(`export * from './ai/engine.ts'; export * from './ai/weights.ts'`);
  report('Rules and options without the core, gzipped', `${whole(rules)} bytes`);
  report('Engine and weights, gzipped', `${whole(ai)} bytes`, '70,000');
  const large = await gzippedBytes(`export * from './ai/large-weights.ts'`);
  report('Large weights, gzipped', `${whole(large)} bytes`, '300,000');
}

function memoryInUse() {
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/** Plays a game of each kind on a new engine, and times every step from one yield to the next. */
export function slices() {
  const before = memoryInUse();
  const engine = source.createEngine(source.tables);
  let most = before;
  for (const options of [{}, { size: 6 }, { size: 10 }, { rules: 'free' }]) {
    const game = reversi({ ...options, seed: 'slices' });
    const times = [];
    while (game.status === 'playing') {
      const search = engine.suggest({ ...requestOf(game), ...topLevel(100) }, clock);
      for (let step = { done: false }; !step.done;) {
        const [start, wallStart] = [clock(), performance.now()];
        step = search.next();
        // Processor time takes in the compiler's threads, and wall time other programs.
        times.push(Math.min(clock() - start, performance.now() - wallStart));
        if (step.done) game.play(step.value);
      }
      if (!game.variant) most = Math.max(most, memoryInUse());
    }
    const [usual, longest] = [0.99, 1].map((share) => quantile(times, share).toFixed(1));
    const figure = `99% within ${usual} ms, the longest ${longest} ms`;
    report(`Between yields, ${game.variant || '8x8'}`, figure, '50 ms');
  }
  report('Memory added by an engine', `${((most - before) / 1e6).toFixed(0)} MB`, '64 MB');
}
