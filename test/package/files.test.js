// What dist/ holds, and how a page fetches it.
import { readdirSync, readFileSync } from 'node:fs';
import { SourceMap } from 'node:module';
import { posix } from 'node:path';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { ready, startSite } from '../support/site.js';

let site;
beforeAll(async () => (site = await startSite()));
afterAll(() => site.close());

it('dist holds nothing for bundlers or editors, and no path of the machine that built it', () => {
  const files = readdirSync('dist', { recursive: true }).filter((file) => file.includes('.'));
  expect(files.filter((file) => !/\.(js|css|html|map|txt)$/.test(file))).toEqual([]);
  const isAmiss = (text) => text.includes(process.cwd()) || /from\s*["'`]lit["'`/]/.test(text);
  const textOf = (file) => readFileSync(`dist/${file}`, 'utf8');
  expect(files.filter((file) => isAmiss(textOf(file).replace(/"sourcesContent".*/s, '')))).toEqual(
    [],
  );
});

it.each([
  ['arcade.js', 'type="module"'],
  ['tags/game-2048.js', 'type="module"'],
  ['arcade.classic.js', ''],
])('a stack trace through %s leads to the line of our source', async (file, type) => {
  const script = `<script ${type} src="${site.files.origin}/${file}"></script>`;
  const page = await site.open(`${script}<game-2048></game-2048>`);
  await ready(page, 'game-2048');
  const stack = await page.evaluate(`new Promise((resolve) => {
    game.addEventListener('game-move', () => resolve(Error().stack));
    game.play(game.legalMoves()[0]);
  })`);
  const [, path, line, column] = RegExp(`${site.files.origin}(/\\S+\\.js):(\\d+):(\\d+)`).exec(
    stack,
  );
  const [, mapName] = /sourceMappingURL=(.*)\s*$/.exec(readFileSync(`dist${path}`, 'utf8'));
  const map = JSON.parse(readFileSync(posix.join('dist', path, '..', mapName), 'utf8'));
  const { originalSource, originalLine } = new SourceMap(map).findEntry(line - 1, column - 1);
  expect(posix.join('dist', path, '..', originalSource)).toBe('src/runtime/events.ts');
  const source = map.sourcesContent[map.sources.indexOf(originalSource)];
  expect(source.split('\n')[originalLine]).toContain('dispatchEvent');
});

it.each([
  ['a tag', 'arcade.js', '<ball-pool></ball-pool>', /\/ball-pool-/],
  ['a daily', 'arcade.js', '<game-2048 seed="daily"></game-2048>', /\/home-homes-/],
  ['a clock', 'arcade.js', '<game-2048 time-limit="9"></game-2048>', /\/start-/],
  ['a tag script’s daily', 'tags/game-2048.js', '<game-2048 day="2020-01-01">', /\/home-homes-/],
])('the imports of %s are fetched beside it', async (_, script, markup, wanted) => {
  const page = await site.newTab();
  await page.setRequestInterception(true);
  const held = new Promise((resolve) =>
    page.on('request', (one) => (wanted.test(one.url()) ? resolve(one.url()) : one.continue())),
  );
  const tag = `<script type="module" async src="${site.files.origin}/${script}"></script>`;
  await page.goto(site.publish(tag + markup), { waitUntil: 'domcontentloaded' });
  const address = await held;
  const code = readFileSync(`dist${new URL(address).pathname}`, 'utf8');
  const imports = [...code.matchAll(/(?:from|import)"(\.[^"]+)"/g)].map(
    ([, file]) => new URL(file, address).href,
  );
  expect(imports).not.toEqual([]);
  await expect
    .poll(() => imports.filter((one) => !page.requests.includes(one)), { timeout: 10_000 })
    .toEqual([]);
  await page.close();
});
