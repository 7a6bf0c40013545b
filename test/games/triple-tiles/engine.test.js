import { describe, expect, it } from 'vitest';
import { createEngine } from '../../../src/games/triple-tiles/ai/engine.ts';
import { rules } from '../../../src/games/triple-tiles/rules.ts';
import { playSome } from '../../support/play.js';
import { finish } from '../../../tools/finish-search.js';
import { playGreedily } from './players.js';
import { range, start } from './start.js';

/** A clock that moves a microsecond each time it is read. */
function falseClock() {
  let readings = 0;
  return () => readings++ / 1000;
}

const suggest = (engine, state, timeMs) => finish(engine.suggest({ state, timeMs }, falseClock()));

function followHints(game, engine = createEngine()) {
  while (game.status === 'playing' && game.play(suggest(engine, game.state)));
  return game.outcome;
}

/** Tries every order of picks. */
function isWinnable(state, failed = new Set()) {
  if (rules.outcome(state)) return state.won;
  const key = String([...state.tiles, ...state.shelf].map(({ id }) => id));
  if (failed.has(key)) return false;
  failed.add(key);
  const picks = rules.legalMoves(state).filter((move) => typeof move === 'object');
  return picks.some((move) => isWinnable(rules.play(state, move), failed));
}

describe('hints', () => {
  it('lead to a win from a fresh deal and from a shuffle', () => {
    expect(followHints(start({ level: 8 }))).toBe('won');
    const game = playGreedily(start({ level: 8, seed: 'b' }), 4);
    expect([game.play('push-out'), game.play('shuffle')]).toEqual([true, true]);
    expect(followHints(game)).toBe('won');
  });

  it('lead to a win after the player has strayed from the plan', () => {
    for (const seed of range(3)) {
      expect(followHints(playGreedily(start({ level: 6, seed }), 12))).toBe('won');
    }
  });

  it('agree with an exhaustive search on which games can be won, and how', () => {
    const engine = createEngine();
    const verdicts = range(150).flatMap((seed) => {
      const game = start({ seed, kinds: 5, tray: 4 + (seed % 2), shuffles: 0 });
      playSome(game, 1 + (seed % 3));
      if (game.outcome) return [];
      const hint = suggest(engine, { ...game.state, plan: [] });
      expect(hint !== null).toBe(isWinnable(game.state));
      if (hint) expect(game.play(hint) && isWinnable(game.state)).toBe(true);
      return hint !== null;
    });
    expect(verdicts.filter(Boolean).length).toBeGreaterThan(10);
    expect(verdicts.filter((found) => !found).length).toBeGreaterThan(10);
  });

  it('yield as they search, give up on time, and can be abandoned', () => {
    const engine = createEngine();
    const state = { ...start({ level: 8, kinds: 40 }).state, plan: [] };
    let now = 0;
    const slowClock = () => ++now;
    expect(engine.suggest({ state, timeMs: 1000 }, slowClock).next().done).toBe(false);
    now = 0;
    expect(finish(engine.suggest({ state, timeMs: 20 }, slowClock))).toBe(null);
    expect(now).toBeLessThan(25);
    expect(followHints(start({ level: 2 }), engine)).toBe('won');
  });

  it('are null once the game is over', () => {
    const game = start();
    followHints(game);
    expect(suggest(createEngine(), game.state)).toBe(null);
  });
});
