import { describe, expect, it } from 'vitest';
import { LEVELS } from '../../../src/games/triple-tiles/levels.ts';
import { playSome } from '../../support/play.js';
import { block, playGreedily } from './players.js';
import { range, start, winsBy } from './start.js';

const placeOf = ({ x, y, layer }) => `${x},${y},${layer}`;
const sortedKinds = (tiles) => tiles.map(({ kind }) => kind).sort();

describe.each(range(8, 1))('level %i', (level) => {
  const games = () => range(12).map((seed) => start({ level, seed }));

  it('lays out its tiles symmetrically within 8 by 8, none overlapping in a layer', () => {
    for (const { tiles, width, height } of games().map(({ state }) => state)) {
      expect(tiles).toHaveLength(LEVELS[level - 1].tiles);
      expect(Math.max(width, height)).toBeLessThanOrEqual(8);
      const [xs, ys] = [tiles.map(({ x }) => x), tiles.map(({ y }) => y)];
      expect([Math.min(...xs), Math.min(...ys)]).toEqual([0, 0]);
      expect([Math.max(...xs), Math.max(...ys)]).toEqual([width - 1, height - 1]);
      const mirror = tiles.map((tile) => ({ ...tile, x: width - 1 - tile.x }));
      expect(mirror.map(placeOf).sort()).toEqual(tiles.map(placeOf).sort());
      const clash = (a, b) =>
        a !== b && a.layer === b.layer && Math.abs(a.x - b.x) < 1 && Math.abs(a.y - b.y) < 1;
      expect(tiles.filter((a) => tiles.some((b) => clash(a, b)))).toEqual([]);
    }
  });

  it('varies its shape with the seed', () => {
    const shapes = games().map(({ state }) => String(state.tiles.map(placeOf)));
    expect(new Set(shapes).size).toBeGreaterThan(3);
  });

  it('is cleared by its solution, which holds several kinds in the tray at once', () => {
    for (const game of games()) {
      const openKinds = game.solution().map((id) => {
        game.play({ pick: id });
        return new Set(sortedKinds(game.state.tray)).size;
      });
      expect(game.outcome).toBe('won');
      expect(Math.max(...openKinds)).toBeGreaterThanOrEqual(level === 1 ? 2 : 4);
    }
  });
});

describe('deals', () => {
  it.each([3, 4, 5, 12])('can be won with a tray of %i', (tray) => {
    for (const seed of range(10)) {
      const game = start({ level: 5, kinds: 3 + seed * 3, tray, seed });
      expect(winsBy(game, game.solution())).toBe(true);
    }
  });

  it.each([
    ['block', block(10, 10, 12)],
    ['pile', block(1, 1, 1200)],
  ])('can be won on a %s of 1,200 tiles', (_, layout) => {
    const game = start({ layout });
    expect(winsBy(game, game.solution())).toBe(true);
  });

  it('beat a greedy player more often as the levels go on', () => {
    const wins = (level) =>
      range(30).filter((seed) => playGreedily(start({ level, seed })).outcome === 'won').length;
    const [first, middle, last] = [1, 5, 8].map(wins);
    expect(first).toBe(30);
    expect(middle).toBeLessThan(24);
    expect(last).toBeLessThan(Math.min(middle, 6));
  });
});

describe('a shuffle', () => {
  it('redeals the faces on the board and nothing else, the same way every time', () => {
    const game = start({ level: 5 });
    playSome(game, 4);
    const before = game.state;
    game.play('shuffle');
    const after = game.state;
    const faceless = ({ tiles }) => tiles.map(({ kind, ...rest }) => rest);
    expect([faceless(after), after.tray]).toEqual([faceless(before), before.tray]);
    expect(sortedKinds(after.tiles)).toEqual(sortedKinds(before.tiles));
    expect(after.tiles).not.toEqual(before.tiles);
    game.undo();
    game.play('shuffle');
    expect(game.state).toEqual(after);
  });

  it('leaves a win exactly when the tray has room to finish some triple', () => {
    const seen = { winnable: 0, doomed: 0, shelved: 0 };
    for (const seed of range(300)) {
      const game = start({ level: 4, seed, tray: 4 + (seed % 4) });
      playGreedily(game, seed % 7);
      if (seed % 2) game.play('push-out');
      for (const turn of range(seed % 5)) game.play(game.legalMoves()[turn]);
      if (!game.play('shuffle')) continue;
      const { tray, traySize, shelf, plan } = game.state;
      const most = Math.max(0, ...tray.map((a) => tray.filter((b) => a.kind === b.kind).length));
      const hasRoom = tray.length + 3 - most <= traySize;
      expect(winsBy(game, plan)).toBe(hasRoom);
      seen[hasRoom ? 'winnable' : 'doomed']++;
      if (hasRoom && shelf.length > 0) seen.shelved++;
    }
    expect(Math.min(...Object.values(seen))).toBeGreaterThan(5);
  });
});
