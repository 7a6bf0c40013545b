import { describe, expect, it } from 'vitest';
import { kindCount } from '../../../src/games/triple-tiles/options.ts';
import { canRescue } from '../../../src/games/triple-tiles/state.ts';
import { playSome } from '../../support/play.js';
import { block, freeByBruteForce } from './players.js';
import { pickKinds, range, start, startFlat, verifyReplay, winsBy } from './start.js';

const kindsOf = (tiles) => tiles.map(({ kind }) => kind);
const freeIds = ({ tiles }) => tiles.filter(({ free }) => free).map(({ id }) => id);
const lostGame = (options) => pickKinds(startFlat(7, 1, options), 0, 1, 2, 3, 4, 5, 6);

describe('cover', () => {
  it.each([
    ['an edge that touches', { x: 1.3, y: 0 }, true],
    ['an edge that touches but for rounding', { x: 0.1 + 1.2, y: 0.5 }, true],
    ['a corner that touches', { x: 1.3, y: 1 }, true],
    ['a sliver', { x: 1.29, y: 0.99 }, false],
  ])('counts %s rightly, from any higher layer', (_, upper, free) => {
    const layout = [
      { x: 0.3, y: 0 },
      { x: 0, y: 9 },
      { ...upper, layer: 5 },
    ];
    const game = start({ layout });
    expect(game.state.tiles[0]).toMatchObject({ x: 0.3, y: 0, free });
    expect(game.play({ pick: 0 })).toBe(free);
  });

  it.each(range(8, 1))('agrees with brute force after every pick of level %i', (level) => {
    const game = start({ level });
    for (const id of game.solution()) {
      expect(freeIds(game.state)).toEqual(freeByBruteForce(game.state.tiles));
      game.play({ pick: id });
    }
    expect(game.outcome).toBe('won');
  });

  it('offers exactly the free tiles and the skills that can be used', () => {
    const game = start({ level: 4 });
    const picks = freeByBruteForce(game.state.tiles).map((pick) => ({ pick }));
    expect(game.legalMoves()).toEqual([...picks, 'shuffle']);
    for (const pick of [-1, 0.5, 9999, '89', null]) expect(game.play({ pick })).toBe(false);
  });
});

describe('the tray', () => {
  it('keeps like next to like, and clears three', () => {
    const game = pickKinds(startFlat(3), 0, 1, 2, 0, 1);
    expect(kindsOf(game.state.tray)).toEqual([0, 0, 1, 1, 2]);
    expect(kindsOf(pickKinds(game, 1).state.tray)).toEqual([0, 0, 2]);
    expect(game.score).toBe(30);
  });

  it('loses when full, but not to a last tile that completes three', () => {
    expect(pickKinds(startFlat(5), 0, 1, 2, 3, 4, 4, 4).status).toBe('playing');
    const game = pickKinds(startFlat(5), 0, 1, 2, 3, 4, 4, 3);
    expect([game.status, game.outcome, game.legalMoves()]).toEqual(['over', 'lost', []]);
    expect(pickKinds(startFlat(3, 1, { tray: 3 }), 0, 0, 1).outcome).toBe('lost');
  });

  it('pays more for each triple of a run, up to a limit', () => {
    const game = startFlat(8);
    const scores = range(8).map((kind) => pickKinds(game, kind, kind, kind).score);
    expect(scores).toEqual([30, 70, 120, 180, 250, 330, 410, 490]);
    expect([game.outcome, game.state.won]).toEqual(['won', true]);
  });

  it('ends a run after three picks with no triple', () => {
    const game = pickKinds(startFlat(3), 0, 0, 0, 1, 2);
    expect(game.state.run).toBe(1);
    expect(pickKinds(game, 1).state.run).toBe(0);
    expect(pickKinds(game, 1).score).toBe(60);
  });
});

describe('skills', () => {
  it('pushes the first three out to a shelf, from which they can be picked again', () => {
    const game = pickKinds(startFlat(4), 0, 1, 2, 3);
    const { tray } = game.state;
    expect([game.play('push-out'), game.play('push-out')]).toEqual([true, false]);
    expect(game.state).toMatchObject({ shelf: tray.slice(0, 3), tray: [tray[3]], pushOutsLeft: 0 });
    pickKinds(game, 3, 3, 0, 0, 1, 1, 2, 2);
    expect(game.status).toBe('playing');
    expect(
      winsBy(
        game,
        tray.slice(0, 3).map(({ id }) => id),
      ),
    ).toBe(true);
  });

  it('counts uses, unless they are unlimited', () => {
    const tries = (shuffles) => {
      const game = start({ shuffles });
      return [range(5).filter(() => game.play('shuffle')).length, game.state.shufflesLeft];
    };
    expect([0, 2, 'unlimited'].map(tries)).toEqual([
      [0, 0],
      [2, 0],
      [5, 'unlimited'],
    ]);
  });

  it('undoes a pick, covering what the tile covered', () => {
    const game = start({ layout: range(3).map((layer) => ({ x: 0, y: 0, layer })) });
    game.play({ pick: 2 });
    expect(freeIds(game.state)).toEqual([1]);
    game.undo();
    expect([freeIds(game.state), game.state.tray]).toEqual([[2], []]);
  });
});

describe('a lost game', () => {
  it('is taken up again by a push-out and by no other move', () => {
    const game = lostGame();
    expect(canRescue(game.state)).toBe(true);
    expect(game.play('shuffle') || game.play({ pick: game.state.tiles[0].id })).toBe(false);
    expect([game.play('push-out'), game.status]).toEqual([true, 'playing']);
  });

  it('stays lost with no push-out left, and an ended one stays ended', () => {
    const game = lostGame({ pushOuts: 0 });
    expect([canRescue(game.state), game.play('push-out')]).toEqual([false, false]);
    const ended = pickKinds(startFlat(2), 0);
    ended.end();
    expect(ended.play('push-out')).toBe(false);
  });

  it('cannot be rescued after end(), by a move or a redo', () => {
    const game = lostGame({ undos: 5 });
    game.play('push-out');
    game.undo();
    game.end();
    expect([game.redo(), game.play('push-out'), game.outcome]).toEqual([false, false, 'lost']);
  });

  it('undoes, redoes and verifies its rescue', async () => {
    const game = lostGame({ undos: 5 });
    game.play('push-out');
    const rescued = game.state;
    expect([game.undo(), game.outcome, game.canRedo]).toEqual([true, 'lost', true]);
    expect([game.redo(), game.state]).toEqual([true, rescued]);
    pickKinds(game, 6, 6);
    const verdict = await verifyReplay(game.replay(), { options: 'any' });
    expect(verdict).toMatchObject({ ok: true, status: 'playing', score: 30 });
  });
});

describe('options', () => {
  it.each([
    [{ level: 9 }, /level=9.*1 to 8/],
    [{ tray: 2 }, /tray=2.*3 to 12/],
    [{ kinds: 0 }, /kinds=0.*1 to 64/],
    [{ kinds: 7 }, /kinds=7.*1 to 6 with 18 tiles/],
  ])('refuses %j', (options, message) => {
    expect(() => start(options)).toThrow(message);
  });

  it('deals as many kinds as kindCount says', () => {
    const cases = [{}, { level: 8 }, { level: 8, kinds: 64 }, { layout: block(2, 1, 3) }];
    const games = cases.map(start);
    expect(games.map(({ options }) => kindCount(options))).toEqual([3, 12, 64, 2]);
    for (const { state, options } of games) {
      expect(new Set(kindsOf(state.tiles))).toEqual(new Set(range(kindCount(options))));
    }
  });

  it('leaves the usual number of kinds out of the variant', () => {
    expect(start({ level: ' 2', kinds: 5 }).variant).toBe('level=2');
    expect(start({ kinds: '4' }).variant).toBe('kinds=4');
  });

  it('gives the solution from the start, whatever has been played', () => {
    const game = start({ level: 3 });
    game.play('shuffle');
    playSome(game, 3);
    expect(winsBy(start({ level: 3 }), game.solution())).toBe(true);
  });
});
