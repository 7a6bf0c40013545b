import { createGame, registerGame, verifyReplay } from 'arcade-elements/headless';
import { between, defineRules } from 'arcade-elements/kit';
import { describe, expect, it } from 'vitest';

const steps = {
  id: 'steps',
  options: { target: between(2, 9, 4) },
  start: () => ({ score: 0, won: false }),
  legalMoves: () => [1, 2].map((by) => ({ way: 'up', by })),
  play: ({ score }, { by }, { target }) => ({ score: score + by, won: score + by === target }),
  outcome: ({ score, won }, { target }) => (won ? 'won' : score > target ? 'lost' : null),
};
registerGame(steps);

describe('a registered game', () => {
  it('plays, with a seed, an undo and its own options', () => {
    const game = createGame('steps', { target: ' 3 ' });
    expect([game.play({ by: 2, way: 'up' }), game.undo(), game.undosLeft, game.redo()]).toEqual([
      true,
      true,
      0,
      true,
    ]);
    expect([game.play({ way: 'up', by: 1 }), game.outcome, game.variant]).toEqual([
      true,
      'won',
      'target=3',
    ]);
    expect(() => createGame('steps', { target: 10 })).toThrow(/target=10.*2 to 9/);
  });

  it('is given only the moves that it lists', async () => {
    const game = createGame('steps');
    for (const move of [{ way: 'up', by: 4 }, 1, null, undefined, 1n])
      expect(game.play(move)).toBe(false);
    const forged = { ...game.replay(), moves: [{ way: 'up', by: 4 }] };
    expect(await verifyReplay(forged)).toMatchObject({ ok: false, code: 'illegal-move' });
    const honest = { ...forged, moves: [2, 2].map((by) => ({ by, way: 'up' })) };
    expect(await verifyReplay(honest, { game: 'steps' })).toMatchObject({
      ok: true,
      score: 4,
      outcome: 'won',
    });
  });

  it('may be registered twice, or as a spec, but takes no other game’s id', () => {
    registerGame({ rules: steps });
    expect(() => registerGame({ ...steps })).toThrow('a game with the id steps already');
    expect(() => registerGame({ ...steps, id: '2048' })).toThrow('a game with the id 2048 already');
  });
});

it.each([
  [undefined, 'must be an object'],
  [{ ...steps, id: 'my game' }, 'id must be letters'],
  [{ ...steps, outcome: undefined }, 'need the function outcome()'],
  [{ ...steps, options: { size: 4 } }, 'option size of steps must be declared'],
  [{ ...steps, rulesVersion: '1' }, 'rulesVersion'],
])('bad rules are refused with the cause: %#', (rules, cause) => {
  expect(() => defineRules(rules)).toThrow(cause);
});
