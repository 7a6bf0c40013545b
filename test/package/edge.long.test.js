import { readFileSync } from 'node:fs';
import { runInNewContext } from 'node:vm';
import { build } from 'esbuild';
import { describe, expect, it } from 'vitest';
import { elements, games } from '../../tools/catalogue.js';

const PATTERNS = {
  './*': elements.map(({ tag }) => `./${tag}`),
  './dist/languages/*.js': ['./dist/languages/es.js'],
  './dist/tags/*.js': elements.map(({ tag }) => `./dist/tags/${tag}.js`),
  './headless/*': games.map(({ id }) => `./headless/${id}`),
};

const entries = Object.keys(JSON.parse(readFileSync('package.json', 'utf8')).exports)
  .flatMap((path) => PATTERNS[path] ?? path)
  .filter((path) => !/\.(json|css|html)$/.test(path))
  .map((path) => `arcade-elements${path.slice(1)}`);

/** Bundles a module as an edge platform would, and runs it with no DOM and none of Node's globals. */
async function runAtEdge(contents, conditions) {
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: process.cwd() },
    bundle: true,
    write: false,
    format: 'iife',
    globalName: 'exported',
    conditions,
    logLevel: 'error',
  });
  const web = {
    AbortController,
    Event,
    EventTarget,
    TextEncoder,
    URL,
    performance,
    setTimeout,
    structuredClone,
  };
  return runInNewContext(`${outputFiles[0].text};exported`, web);
}

describe.each([
  ['Cloudflare Workers', ['workerd', 'worker', 'browser']],
  ['Vercel’s edge runtime', ['edge-light', 'browser', 'module']],
])('bundled for %s', (_, conditions) => {
  it.each(entries)('%s can be imported', async (entry) => {
    await expect(runAtEdge(`export * as all from '${entry}'`, conditions)).resolves.toBeDefined();
  });

  it('a replay can be checked, and the AI asked, beside the elements', async () => {
    const { check } = await runAtEdge(
      `import 'arcade-elements';
      import { suggest } from 'arcade-elements/ai';
      import { createGame, verifyReplay } from 'arcade-elements/headless';
      const game = createGame('2048', { seed: 'a' });
      game.play(game.legalMoves()[0]);
      export const check = () => Promise.all([verifyReplay(game.replay()), suggest(game, { timeMs: 50 })]);`,
      conditions,
    );
    expect(await check()).toMatchObject([{ ok: true }, expect.any(String)]);
  });
});
