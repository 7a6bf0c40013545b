import { expect, it } from 'vitest';
import { createGame, verifyReplay } from '../../../src/entries/generated/headless.ts';

it.each(['a', 'b', 'c'])(
  'one undo from the end goes back to a pool that holds: %s',
  async (seed) => {
    const game = createGame('ball-pool', { seed, undos: 1, poolWidth: 200, poolHeight: 300 });
    for (let drop = 0; game.status === 'playing'; drop++) {
      game.play({ drop: (drop * 67) % 200 });
      game.advance(500);
    }
    expect([game.undo(), game.undosLeft]).toEqual([true, 0]);
    game.advance(10_000);
    expect(game.status).toBe('playing');
    expect(await verifyReplay(game.replay(), { options: 'any' })).toMatchObject({ ok: true });
  },
);
