import fc from 'fast-check';
import Matter from 'matter-js';
import Resolver from 'matter-js/src/collision/Resolver.js';
import { describe, expect, it } from 'vitest';
import { createGame, verifyReplay } from '../../../src/entries/generated/headless/ball-pool.ts';
import { radiusOf } from '../../../src/games/ball-pool/measures.ts';
import { definition } from '../../../src/games/ball-pool/headless.ts';
import { newBall } from '../../../src/games/ball-pool/simulation.ts';
import { seededRandom, worstOverlap } from './bots.js';

const start = (options) => createGame('ball-pool', { seed: 'a', ...options });
const values = (game) => game.state.balls.map(({ value }) => value);
const sum = (list) => list.reduce((total, value) => total + value, 0);
const resume = (game) => definition.create(game.options, JSON.parse(JSON.stringify(game.progress)));

/** A game with balls placed by hand, each `[value, x, y]`. */
function scene(placed, options) {
  const { options: resolved, progress, state } = start(options);
  const balls = placed.map(([value, x, y], index) =>
    newBall(index + 1, value, x, y, radiusOf(value, state)),
  );
  return definition.create(resolved, {
    ...progress,
    state: { ...state, balls, nextId: balls.length + 1, unrest: 120 },
  });
}

/** Drops once a second, and shakes now and then. `pass` lets one second go by. */
function playSeconds(game, seconds, pass = () => game.advance(1000), seed = 1) {
  const random = seededRandom(seed);
  let dropped = 0;
  for (let second = 0; second < seconds && game.status === 'playing'; second++) {
    const { held, width } = game.state;
    if (second % 11 === 10) game.play('shake');
    else if (game.play({ drop: random() * width })) dropped += held;
    pass();
  }
  return dropped;
}

describe('dropping', () => {
  it('drops the held ball, takes up the next, and reloads', () => {
    const game = start();
    const { held, next } = game.state;
    expect(game.play({ drop: 123.5 })).toBe(true);
    expect(game.state).toMatchObject({ held: next, balls: [{ value: held, x: 123.5 }] });
    expect(game.play({ drop: 300 })).toBe(false);
    game.advance(3000);
    const [{ y, radius }] = game.state.balls;
    expect(Math.abs(y + radius - 600)).toBeLessThan(0.7);
    expect(game.play({ drop: 300 })).toBe(true);
  });

  it('deals only 2, 4 and 8', () => {
    const dealt = new Set(Array.from({ length: 60 }, (_, seed) => start({ seed }).state.held));
    expect([...dealt].sort()).toEqual([2, 4, 8]);
  });

  it('clamps a drop outside the walls, and refuses what is no number', () => {
    for (const [drop, side] of [
      [-1e9, 0],
      [1e300, 400],
    ]) {
      const game = start();
      game.play({ drop });
      expect(Math.abs(game.state.balls[0].x - side)).toBe(game.state.balls[0].radius);
    }
    const game = start();
    for (const drop of [NaN, Infinity, -Infinity, '5', null])
      expect(game.play({ drop })).toBe(false);
    for (const ms of [NaN, Infinity, -1, '5', undefined])
      expect(() => game.advance(ms)).toThrow(/Bad time/);
    expect(game.replay()).toMatchObject({ moves: [], lastTick: 0 });
  });
});

describe('merging', () => {
  it('makes two equal balls one larger ball, and scores its value', () => {
    const game = scene([
      [8, 200, 571],
      [8, 200, 400],
      [4, 30, 577],
    ]);
    game.advance(2000);
    expect([values(game), game.score]).toEqual([[4, 16], 16]);
    expect(game.state.balls[1].radius).toBeGreaterThan(radiusOf(8, game.state));
  });

  it('merges exactly two of three that are made touching', () => {
    const game = scene([
      [2, 182, 582],
      [2, 218, 582],
      [2, 200, 551],
    ]);
    game.advance(1000);
    expect([values(game).sort(), game.score]).toEqual([[2, 4], 4]);
  });

  it('counts a chain as a combo', () => {
    const game = scene([
      [2, 182, 582],
      [2, 218, 582],
      [4, 200, 545],
      [8, 200, 490],
    ]);
    game.advance(2000);
    expect(game.state.balls).toMatchObject([{ value: 16, combo: 3 }]);
  });

  it('wins at 2048 and goes on, with room for every larger ball', () => {
    const game = scene([
      [1024, 110, 510],
      [1024, 290, 510],
    ]);
    game.advance(1000);
    expect([game.state.won, game.status]).toEqual([true, 'playing']);
    for (const size of [game.state, { width: 200, height: 300 }]) {
      for (let value = 4; value < 2 ** 30; value *= 2) {
        expect(radiusOf(value, size)).toBeGreaterThan(radiusOf(value / 2, size));
        expect(2 * radiusOf(value, size)).toBeLessThan(
          Math.min(size.width, size.height - game.state.line),
        );
      }
    }
  });
});

describe('shaking', () => {
  it('resettles the pile, with no drop meanwhile and a cooldown after', () => {
    const game = start({ shakes: 2 });
    playSeconds(game, 10);
    game.advance(10_000);
    const before = game.state.balls;
    expect(game.play('shake')).toBe(true);
    game.advance(600);
    expect([game.play({ drop: 9 }), game.legalMoves()]).toEqual([false, []]);
    game.advance(6000);
    const stayed = before.filter((old) =>
      game.state.balls.some(({ id, x }) => id === old.id && Math.abs(x - old.x) < 5),
    );
    expect(stayed.length).toBeLessThan(before.length / 2);
    const shakeLater = (ms) => (game.advance(ms), game.play('shake'));
    expect([shakeLater(0), shakeLater(2000), shakeLater(60_000)]).toEqual([false, true, false]);
  });
});

describe('the line', () => {
  const narrow = { poolWidth: 200, poolHeight: 300 };
  /** Two balls too wide to lie side by side, the upper one well above the line. */
  const tower = () =>
    scene(
      [
        [4096, 70, 225],
        [2048, 128, 95],
      ],
      narrow,
    );

  it('ends the game when a ball has lain above it for three seconds', () => {
    const game = tower();
    game.advance(2900);
    expect(game.status).toBe('playing');
    game.advance(600);
    expect([game.status, game.outcome]).toEqual(['over', 'lost']);
  });

  it('counts no time against a ball that is being shaken, or falling', () => {
    const game = tower();
    game.advance(2800);
    game.play('shake');
    game.advance(4000);
    expect(game.status).toBe('playing');
    const falling = start();
    falling.play({ drop: 200 });
    falling.advance(100);
    expect(falling.state.balls[0]).toMatchObject({
      danger: 0,
      y: expect.toSatisfy((y) => y < falling.state.line),
    });
  });
});

describe('time', () => {
  it('gives the same game at 30, 60 and 144 Hz', () => {
    const states = [1, 30, 60, 144].map((hertz) => {
      const game = start();
      playSeconds(game, 25, () => Array.from({ length: hertz }, () => game.advance(1000 / hertz)));
      return [game.state, game.replay()];
    });
    for (const state of states) expect(state).toEqual(states[0]);
  });

  it('goes on from a snapshot exactly as the unbroken game does', () => {
    fc.assert(
      fc.property(fc.nat(30), fc.nat(240), (seconds, ticks) => {
        const game = start();
        playSeconds(game, seconds);
        game.play({ drop: 150 });
        game.advance((ticks * 1000) / 240);
        const resumed = resume(game);
        for (const one of [game, resumed]) playSeconds(one, 5);
        expect(resumed.state).toEqual(game.state);
      }),
      { seed: 3, numRuns: 8 },
    );
  });

  it('stops simulating a settled pool, however long is asked for', () => {
    const game = start();
    playSeconds(game, 20);
    game.advance(1e12);
    const { state } = game;
    game.advance(1000);
    expect(game.state).toBe(state);
  });

  it('undoes to just before the last move, after a resume too', () => {
    expect(start().undosLeft).toBe(0);
    const game = start({ undos: 2 });
    playSeconds(game, 5);
    const [state, replay] = [game.state, game.replay()];
    game.play('shake');
    game.advance(3000);
    for (const one of [resume(game), game])
      expect([one.undo(), one.state, one.replay()]).toEqual([true, state, replay]);
  });

  it('refuses an absurd or disordered time before it simulates anything', async () => {
    const game = start();
    playSeconds(game, 3);
    const replay = game.replay();
    const late = (tick) => ({
      moves: [
        { tick: 0, move: 'jump' },
        { tick, move: 'shake' },
      ],
      lastTick: tick,
    });
    for (const [edit, code] of [
      [{ lastTick: 1e15 }, 'too-large'],
      [late(2 * 3600 * 240 + 1), 'too-large'],
      [late(-1), 'malformed'],
      [late(0.5), 'malformed'],
      [{ lastTick: undefined }, 'malformed'],
      [{ moves: replay.moves.toReversed() }, 'malformed'],
      [{ moves: replay.moves.map(({ move }) => ({ tick: 0, move })) }, 'illegal-move'],
    ]) {
      expect((await verifyReplay({ ...replay, ...edit })).code).toBe(code);
    }
  });
});

describe('the solver', () => {
  it('keeps every ball in the pool, every value accounted for, and overlaps slight', () => {
    for (const seed of [1, 2]) {
      const game = start({ seed });
      const pass = () => {
        for (let step = 0; step < 10; step++) {
          game.advance(100);
          const isOut = ({ x, y }) => !(x > 0 && x < 400 && y > 0 && y < 600);
          expect(game.state.balls.filter(isOut)).toEqual([]);
        }
      };
      expect(playSeconds(game, 120, pass, seed)).toBe(sum(values(game)));
      game.advance(30_000);
      expect(worstOverlap(game.state)).toBeLessThan(0.04);
    }
  });

  it('neither touches matter-js’s shared state nor depends on other pools', () => {
    const [alone, together, other] = [start(), start(), start({ seed: 'b' })];
    const shared = () => ({ ...Resolver, nextId: Matter.Common._nextId });
    const before = shared();
    playSeconds(alone, 15);
    playSeconds(together, 15, () => (together.advance(1000), playSeconds(other, 1)));
    expect([together.state, shared()]).toEqual([alone.state, before]);
  });
});
