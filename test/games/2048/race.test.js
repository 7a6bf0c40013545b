import { describe, expect, it } from 'vitest';
import { solveReversi, suggest } from '../../../src/entries/ai.ts';
import { createGame } from '../../../src/entries/generated/headless.ts';
import { playSome } from '../../support/play.js';

/** Moves one side only, until the race is over. */
function race(side, options) {
  const game = createGame('race-2048', { seed: 'a', ...options });
  for (let turn = 0; game.status === 'playing'; turn++) {
    const direction = ['left', 'down', 'right', 'up'][turn % 4];
    game.play(side === 'player' ? direction : { rival: direction });
  }
  return game;
}

describe('the race', () => {
  it.each([
    ['player', { target: 16 }, 'won'],
    ['rival', { target: 16 }, 'lost'],
    ['player', { size: 3 }, 'lost'],
    ['rival', { size: 3 }, 'won'],
  ])('when only the %s moves, with %j, is %s', (side, options, outcome) => {
    expect(race(side, options).outcome).toBe(outcome);
  });

  it('gives each side the plain game of the same seed', () => {
    const [game, plain] = [
      createGame('race-2048', { seed: 'a' }),
      createGame('2048', { seed: 'a' }),
    ];
    for (const move of playSome(plain, 30))
      expect([game.play(move), game.play({ rival: move })]).toEqual([true, true]);
    expect(game.state).toMatchObject({
      player: plain.state,
      rival: plain.state,
      score: plain.score,
    });
  });
});

describe('the ai entry', () => {
  it.each(['2048', 'race-2048', 'reversi', 'triple-tiles'])(
    'suggests a legal move of %s, and none once it is over',
    async (id) => {
      const game = createGame(id, { seed: 'a' });
      expect(game.legalMoves()).toContainEqual(await suggest(game, { timeMs: 500 }));
      game.end();
      expect(await suggest(game)).toBe(null);
    },
  );

  it('reads neither the seed nor the generator of 2048', async () => {
    const game = createGame('2048', { seed: 'a' });
    playSome(game, 40);
    const hiding = (object, secret) =>
      new Proxy(object, {
        get: (target, key) =>
          key === secret ? expect.unreachable(`${secret} was read`) : target[key],
      });
    const blind = {
      id: '2048',
      status: 'playing',
      state: hiding(game.state, 'random'),
      options: hiding(game.options, 'seed'),
    };
    const twin = createGame('2048', { seed: 'other', board: game.state.board });
    expect(await suggest(blind, { level: 4 })).toBe(await suggest(twin, { level: 4 }));
  });

  it('stops when aborted, searches on afterwards, and names bad input', async () => {
    const game = createGame('reversi', { seed: 'a' });
    await expect(solveReversi(game, { signal: AbortSignal.timeout(50) })).rejects.toMatchObject({
      name: 'TimeoutError',
    });
    const ending = createGame('reversi', { position: `-OX${'X'.repeat(61)} X` });
    expect(await solveReversi(ending)).toEqual({ move: 'a1', score: 64 });
    await expect(suggest(game, { timeMs: NaN })).rejects.toThrow('timeMs=NaN');
    await expect(solveReversi(createGame('2048'))).rejects.toThrow('"2048"');
    expect(await suggest(createGame('ball-pool'))).toBe(null);
  });
});
