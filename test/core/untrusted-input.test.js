// What bounds the time and memory that a stranger's text can take. The times are in the benchmarks.
import { spawnSync } from 'node:child_process';
import { buildSync } from 'esbuild';
import { describe, expect, it } from 'vitest';
import { quote } from '../../src/core/values.ts';
import { createGame, verifyReplay } from '../../src/entries/generated/headless.ts';
import { isLongRun } from '../support/depth.js';

const accents = (count) => `a${'\u0301\u0316'.repeat(count / 2)}`;
const nested = (depth) => JSON.parse('['.repeat(depth) + ']'.repeat(depth));

describe('a run of accents', () => {
  it.each([
    ['2048', 'seed'],
    ['2048', 'difficulty'],
    ['2048', 'size'],
    ['2048', 'board'],
    ['reversi', 'position'],
    ['reversi', 'moves'],
    ['triple-tiles', 'layout'],
  ])('is refused in %s’s %s', async (id, name) => {
    for (const text of [accents(99_000), '\uff9e\u0301'.repeat(49_000)]) {
      const options = { seed: 'a', [name]: text };
      expect(() => createGame(id, options)).toThrow('200 accents in a row');
      expect(await verifyReplay({ ...createGame(id).replay(), options })).toMatchObject({
        code: 'malformed',
        reason: expect.stringContaining('200 accents in a row'),
      });
    }
  });

  it('is a seed like any other up to the limit, however often', () => {
    const seed = accents(200).repeat(400);
    expect(createGame('2048', { seed }).options.seed).toBe(seed.normalize());
  });
});

it.each([
  ['2048', { board: '\ufdfa'.repeat(99_000) }, '100 kB'],
  ['2048', { board: ',\n'.repeat(49_000) }, 'rows, not 49000'],
  ['triple-tiles', { layout: [{ x: accents(400_000), y: 0 }] }, 'not a number'],
  ['triple-tiles', { layout: [{ ...Array(51).fill(0) }] }, 'limit of 50 fields'],
])('refuses an option of %s that would be slow to read, case %#', (id, options, cause) => {
  expect(() => createGame(id, options)).toThrow(cause);
});

describe('deep nesting', () => {
  it('is refused in a replay that is given as an object', async () => {
    const replay = createGame('2048').replay();
    expect(await verifyReplay({ ...replay, note: nested(31) })).toMatchObject({ ok: true });
    expect(await verifyReplay({ ...replay, note: nested(32) })).toMatchObject({
      code: 'malformed',
      reason: expect.stringContaining('32 levels'),
    });
  });

  it('is quoted in a message from its start alone', () => {
    expect(quote(nested(100_000))).toBe(`${'['.repeat(60)}…`);
  });
});

if (isLongRun)
  it('verifies padded replays side by side in a heap of 256 MB', () => {
    const contents = `
    import { createGame, verifyReplay } from './src/entries/generated/headless.ts';
    const padding = '[' + '{},'.repeat(1_630_000) + '0]';
    const game = createGame('ball-pool', { seed: 'a' });
    game.play({ drop: 100 });
    game.advance(2000);
    const pool = game.replay();
    const tiles = createGame('triple-tiles', { seed: 'a', layout: [[0, 0]] }).replay();
    const replays = [
      { ...pool, pad: 'PAD' },
      { ...pool, moves: [{ tick: 0, move: { drop: 100 }, pad: 'PAD' }] },
      { ...pool, moves: [{ tick: 0, move: { drop: 100, pad: 'PAD' } }] },
      { ...tiles, lastTick: 'PAD' },
      { ...tiles, options: { seed: 'a', layout: [{ x: 0, y: 0, pad: 'PAD' }] } },
    ];
    // Each reading of the clock ends a slice, so all are under way together on any machine.
    let clock = 0;
    performance.now = () => (clock += 10);
    for (const replay of replays) {
      const text = JSON.stringify(replay).replace('"PAD"', padding);
      const verdicts = await Promise.all([1, 2, 3].map(() => verifyReplay(text, { options: 'any' })));
      console.log(verdicts.map(({ ok }) => ok).join());
    }`;
    const stdin = { contents, resolveDir: process.cwd() };
    const { outputFiles } = buildSync({ stdin, bundle: true, format: 'esm', write: false });
    const { status, stdout } = spawnSync(
      process.execPath,
      ['--max-old-space-size=256', '--input-type=module'],
      { input: outputFiles[0].text, encoding: 'utf8' },
    );
    expect([status, stdout]).toEqual([0, 'true,true,true\n'.repeat(5)]);
  });
