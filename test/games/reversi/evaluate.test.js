import { expect, it } from 'vitest';
import { createEngine } from '../../../src/games/reversi/ai/engine.ts';
import { tables } from '../../../src/games/reversi/ai/weights.ts';
import { finish } from '../../../tools/finish-search.js';
import { reversi } from './create.js';
import { requestOf } from './support.js';

it('evaluates a position alike, whatever the clock says and whatever was searched before', () => {
  const game = reversi({ seed: 'a' });
  const requests = [];
  while (!game.outcome) {
    if (game.moveCount % 6 === 0) requests.push(requestOf(game));
    game.play(game.legalMoves()[game.moveCount % game.legalMoves().length]);
  }
  const engine = createEngine(tables);
  const evaluateAll = (some, msPerLook) => {
    let now = 0;
    return some.map((request) => finish(engine.evaluate(request, () => (now += msPerLook))));
  };
  const first = evaluateAll(requests, 0.1);
  expect(evaluateAll(requests.toReversed(), 40).reverse()).toEqual(first);
  expect([first[0].exact, first.at(-1).exact]).toEqual([false, true]);
});
