import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createGame, verifyReplay } from '../../src/entries/generated/headless.ts';
import { playSome, playToEnd } from '../support/play.js';

function replayOf(options, moves = 30) {
  const game = createGame('2048', { seed: 'a', ...options });
  playSome(game, moves);
  return game.replay();
}

const codeOf = async (...args) => (await verifyReplay(...args)).code;

describe('verifyReplay', () => {
  it('accepts only the rule options that are listed', async () => {
    const easy = replayOf({ difficulty: 'easy' });
    expect(await verifyReplay(easy)).toMatchObject({
      code: 'wrong-options',
      reason: expect.stringContaining('size=5'),
    });
    expect(await verifyReplay(easy, { options: { size: '5' } })).toMatchObject({
      ok: true,
      variant: 'size=5',
    });
    expect(await verifyReplay(easy, { options: 'any' })).toMatchObject({ ok: true });
    expect(await codeOf(replayOf(), { options: { size: 5 } })).toBe('wrong-options');
    expect(await codeOf(replayOf({ undos: 9 }))).toBe('wrong-options');
    expect(await codeOf(replayOf({ board: '1024 1024 0 0/0 0 0 0/0 0 0 0/0 0 0 0' }))).toBe(
      'wrong-options',
    );
  });

  it('leaves the seed free unless it is listed', async () => {
    expect(await codeOf(replayOf(), { options: { seed: 'a' } })).toBe(undefined);
    expect(await codeOf(replayOf(), { options: { seed: 'b' } })).toBe('wrong-options');
    expect(await codeOf(replayOf({ seed: 'daily' }), { options: { seed: 'daily' } })).toBe(
      undefined,
    );
    expect(await codeOf(replayOf({ seed: '2020-01-01' }), { options: { seed: 'daily' } })).toBe(
      'wrong-options',
    );
  });

  it.each([
    ['wrong-game', { game: 'chess' }],
    ['wrong-game', { game: 'constructor' }],
    ['unsupported-version', { version: 2 }],
    ['unsupported-version', { rulesVersion: 99 }],
    ['malformed', { version: undefined }],
    ['malformed', { moves: 'left' }],
    ['malformed', { options: {} }],
    ['malformed', { options: { seed: 'a', size: 99 } }],
    ['incomplete', { origin: {} }],
    ['illegal-move', { moves: ['left', 'jump'] }],
  ])('answers %s to %j', async (code, edit) => {
    expect(await codeOf({ ...replayOf(), ...edit })).toBe(code);
  });

  it('refuses another game, bad options of the caller’s, and a move after the end', async () => {
    expect(await codeOf(replayOf(), { game: 'reversi' })).toBe('wrong-game');
    expect(await codeOf(replayOf(), { options: { size: 1 } })).toBe('bad-request');
    const game = createGame('2048', { seed: 'a' });
    const moves = [...playToEnd(game), 'up'];
    const { reason } = await verifyReplay({ ...game.replay(), moves });
    expect(reason).toBe(`Move ${moves.length}, "up", comes after the end of the game.`);
  });

  it('names the limit that a replay is over', async () => {
    const long = await verifyReplay({ ...replayOf(), moves: Array(500_001).fill('up') });
    expect(long).toMatchObject({ code: 'too-large', reason: expect.stringContaining('500,000') });
    const large = await verifyReplay({ ...replayOf(), padding: 'x'.repeat(5_000_000) });
    expect(large).toMatchObject({ code: 'too-large', reason: expect.stringContaining('5 MB') });
  });

  it('yields as it works, and stops when told to', async () => {
    const long = replayOf({ size: 12 }, 100_000);
    const abort = new AbortController();
    setTimeout(() => abort.abort());
    expect(await codeOf(long, { options: 'any', signal: abort.signal })).toBe('aborted');
    expect(await codeOf(long, { options: 'any', maxMs: 0 })).toBe('timeout');
  });

  it.each([
    [{ seed: 'daily' }, /"seed".*goes inside options/],
    [{ options: { seed: 'a' }, maxMS: 50 }, /"maxMS"/],
    [{ maxMs: '2000' }, /maxMs must be a number/],
    [{ signal: new AbortController() }, /controller.signal/],
    ['2048', /must be an object/],
  ])('answers bad-request to the request %j', async (request, reason) => {
    expect(await verifyReplay(replayOf(), request)).toEqual({
      ok: false,
      code: 'bad-request',
      reason: expect.stringMatching(reason),
    });
  });

  it('takes null and undefined as left out, and can be handed to map', async () => {
    const request = { maxMs: null, signal: null, options: null, seed: undefined };
    expect(await verifyReplay(replayOf(), request)).toMatchObject({ ok: true });
    const verdicts = await Promise.all([replayOf(), replayOf()].map(verifyReplay));
    expect(verdicts).toMatchObject([{ ok: true }, { ok: true }]);
  });

  it('takes a pool replay of exactly two hours, and not a tick more', async () => {
    const game = createGame('ball-pool', { seed: 'a' });
    game.play({ drop: 100 });
    game.advance(2 * 60 * 60 * 1000);
    const replay = game.replay();
    expect([replay.lastTick, await codeOf(replay)]).toEqual([1_728_000, undefined]);
    expect(await codeOf({ ...replay, lastTick: 1_728_001 })).toBe('too-large');
  });

  it('never rejects', async () => {
    const circular = {};
    circular.self = circular;
    await fc.assert(
      fc.asyncProperty(fc.anything({ withBigInt: true }), async (junk) => {
        expect(await verifyReplay(junk)).toMatchObject({ ok: false, reason: expect.any(String) });
      }),
      { seed: 1, numRuns: 200, examples: [[circular]] },
    );
  });
});
