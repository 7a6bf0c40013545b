import { describe, expect, it } from 'vitest';
import { SAVE_VERSION } from '../../../src/core/save-records.ts';
import { saveReaderOf } from '../../support/read-save.js';
import { pickKinds, start, startFlat } from './start.js';

const { readSave } = await saveReaderOf('triple-tiles');

function exported(game, changes) {
  return JSON.stringify({
    version: SAVE_VERSION,
    game: game.id,
    rulesVersion: game.rules.rulesVersion,
    variant: game.variant,
    seed: game.options.seed,
    best: 0,
    facts: { runId: 'r', assisted: false, ranked: true, winTold: false, scoreToBeat: 0 },
    ...game.progress,
    ...changes,
  });
}

describe('an imported save', () => {
  it('may hold a rescue and a shuffle', async () => {
    const game = pickKinds(startFlat(7), 0, 1, 2, 3, 4, 5, 6);
    expect([game.play('push-out'), game.play('shuffle')]).toEqual([true, true]);
    const { run } = await readSave(exported(game), game.options);
    expect(run).toMatchObject({ state: game.state, status: 'playing', facts: { ranked: true } });
  });

  const game = start();
  const { tiles } = game.state;
  const withFirst = (change) => ({ tiles: tiles.with(0, { ...tiles[0], ...change }) });

  it.each([
    ['a missing tile', { tiles: tiles.slice(1) }],
    ['a repeated id', withFirst({ id: 1 })],
    ['a wrong free flag', withFirst({ free: !tiles[0].free })],
    ['a place that is no number', withFirst({ x: '0' })],
    ['kinds with no face', { tiles: tiles.map((tile) => ({ ...tile, kind: tile.kind + 3 })) }],
    ['extra shuffles', { shufflesLeft: 2 }],
    ['another tray', { traySize: 9 }],
    ['a false win', { won: true }],
  ])('is refused with %s', async (_, damage) => {
    const state = { ...game.state, ...damage };
    const text = exported(game, { state, origin: state });
    await expect(readSave(text, game.options)).rejects.toThrow(/"state" is bad/);
  });
});
