import { describe, expect, it } from 'vitest';
import { definitionOf } from '../../../src/core/definition.ts';
import { createGame, verifyReplay } from '../../../src/entries/generated/headless.ts';
import { rules } from '../../../src/games/ball-pool/rules.ts';
import { seededRandom } from './bots.js';

/** Its pool is lost long before it overflows. */
const SEED = 8;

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

describe('after a reload', () => {
  const definition = definitionOf(rules);
  const reloaded = (game) =>
    definition.create(game.options, JSON.parse(JSON.stringify(game.progress)));
  const placeOf = ({ moveCount, state, canUndo, progress }) =>
    JSON.stringify([moveCount, progress.tick, canUndo, state]);

  /** Quick drops, and a shake at each warning, which leaves the pool lost for many moves. */
  function lost(seed, undos) {
    const game = createGame('ball-pool', { seed, undos, poolWidth: 240, poolHeight: 340 });
    const random = seededRandom(seed);
    while (game.status === 'playing') {
      const isWarned = game.state.balls.some(({ danger }) => danger > 0);
      if (!(isWarned && game.play('shake'))) game.play({ drop: random() * 240 });
      game.advance(100);
    }
    return definition.create(game.options, game.progress);
  }

  it('an undo from the end goes back as far as it must, and the others still work', () => {
    const game = reloaded(lost(SEED, 3));
    const { moveCount } = game;
    game.undo();
    expect(moveCount - game.moveCount).toBeGreaterThan(12);
    expect([rules.isDoomed(game.state), game.undo(), game.undo()]).toEqual([false, true, true]);
  });

  it('every undo leads where it would have, back to the first move', () => {
    const options = { seed: 'a', undos: 'unlimited', poolWidth: 240 };
    const live = definition.create(createGame('ball-pool', options).options);
    const drop = (count) => {
      for (; count > 0; count--) {
        live.play({ drop: (live.moveCount * 67 + count) % 240 });
        live.advance(700);
      }
    };
    drop(20);
    for (let count = 0; count < 5; count++) live.undo();
    drop(12);
    expect(live.progress.checkpoints.length).toBeLessThan(9);
    while (live.canUndo) {
      const again = reloaded(live);
      expect([again.undo(), live.undo()]).toEqual([true, true]);
      expect(placeOf(again)).toBe(placeOf(live));
    }
    expect(live.moveCount).toBe(0);
  });

  it('so does one in a save that holds only its last few states', () => {
    const game = lost(SEED, 3);
    const { checkpoints, ...rest } = game.progress;
    const older = definition.create(game.options, { ...rest, earlier: [checkpoints.at(-1).state] });
    expect([older.undo(), game.undo()]).toEqual([true, true]);
    expect(placeOf(older)).toBe(placeOf(game));
  });
});
