import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Cursor } from '../../../src/games/triple-tiles/view/cursor.ts';
import { start } from './start.js';

const DIRECTIONS = ['up', 'down', 'left', 'right'];

/** The moves that arrows and Enter can make, starting on one tile. */
function reachableFrom(state, id) {
  const paths = new Map([[JSON.stringify({ pick: id }), []]]);
  for (const path of paths.values()) {
    for (const direction of DIRECTIONS) {
      const cursor = Object.assign(new Cursor(), { isShown: true });
      cursor.moveTo(state, id);
      for (const control of [...path, direction]) cursor.press(state, control);
      const move = JSON.stringify(cursor.press(state, 'confirm'));
      if (!paths.has(move)) paths.set(move, [...path, direction]);
    }
  }
  return [...paths.keys()].sort();
}

function expectAllReachable(game, choice) {
  const moves = game.legalMoves();
  const picks = moves.filter((move) => move.pick !== undefined);
  if (picks.length === 0) return;
  expect(reachableFrom(game.state, picks[choice % picks.length].pick)).toEqual(
    moves.map((move) => JSON.stringify(move)).sort(),
  );
}

it('lets the arrows reach the tiles that lie diagonally between others', () => {
  expectAllReachable(start({ level: 3, seed: 's23' }), 0);
});

it('lets the arrows reach every legal move, from any tile and at any point of a game', () => {
  const choices = fc.array(fc.nat(), { maxLength: 60, size: 'max' });
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 8 }), fc.nat(), choices, (level, seed, made) => {
      const game = start({ level, seed, pushOuts: 'unlimited' });
      for (const choice of made) {
        const moves = game.legalMoves();
        if (game.state.tray.length > 4) game.play('push-out');
        else if (moves.length > 0) game.play(moves[choice % moves.length]);
      }
      expectAllReachable(game, seed);
    }),
    { seed: 1, numRuns: 100 },
  );
});
