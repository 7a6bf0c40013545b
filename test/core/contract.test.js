// What every game in the catalogue owes to headless callers.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createGame, verifyReplay } from '../../src/entries/generated/headless.ts';
import { games } from '../../tools/catalogue.js';
import { isLongRun } from '../support/depth.js';
import { playSome, playToEnd, someMove } from '../support/play.js';

const copy = (value) => JSON.parse(JSON.stringify(value));
const runs = (numRuns) => ({ seed: 2048, numRuns });

describe.each(games)('$id, headless', ({ id }) => {
  const start = (options) => createGame(id, { seed: 'a', ...options });
  /** A real-time game takes many seconds to lose. */
  const finish = (game) =>
    game.advance && !isLongRun ? (playSome(game, 20), game.end()) : playToEnd(game);

  it('plays the same game from the same seed', () => {
    fc.assert(
      fc.property(fc.stringMatching(/^\w+$/), (seed) => {
        const [one, other] = [start({ seed }), start({ seed })];
        expect(playSome(one, 12)).toEqual(playSome(other, 12));
        expect(one.state).toEqual(other.state);
      }),
      runs(10),
    );
  });

  it('makes up a seed, reads daily as the UTC date, and ignores how a seed was typed', () => {
    expect(createGame(id).options.seed).not.toBe(createGame(id).options.seed);
    expect(start({ seed: ' Daily' }).options.seed).toBe(new Date().toISOString().slice(0, 10));
    expect(start({ seed: ' cafe\u0301 ' }).options.seed).toBe('café');
    expect(start({ seed: 7 }).options.seed).toBe('7');
  });

  it('has a state of plain JSON that it never changes in place', () => {
    const game = start();
    const [first, frozen] = [game.state, copy(game.state)];
    expect(game.state).toBe(first);
    playSome(game, 8);
    expect(game.state).not.toBe(first);
    expect(first).toEqual(frozen);
    expect(copy(game.state)).toEqual(game.state);
  });

  it('has the id that the catalogue gives it', () => expect(start().id).toBe(id));

  it('refuses what is no move, and changes nothing', () => {
    const game = start();
    const { state } = game;
    for (const junk of [undefined, null, -5, 'sideways', {}, [], { drop: NaN }, 'constructor']) {
      expect(game.play(junk), JSON.stringify(junk)).toBe(false);
    }
    expect(game.state).toBe(state);
    expect(game.replay().moves).toEqual([]);
  });

  it('names a bad or unknown option', () => {
    expect(() => start({ undos: -1 })).toThrow(/undos=-1.*unlimited/);
    expect(() => start({ sise: 4 })).toThrow(/sise/);
    expect(() => start({ seed: 'x'.repeat(100_001) })).toThrow(/seed.*100 kB/);
    expect(() => createGame(id, 'big')).toThrow(/must be an object/);
  });

  it('undoes to the very same state, so nothing can be rolled again', () => {
    const game = start({ undos: 'unlimited' });
    const before = game.state;
    const move = someMove(game);
    game.play(move);
    const after = game.state;
    expect([game.canUndo, game.canRedo, game.undosLeft]).toEqual([true, false, Infinity]);
    expect(game.undo()).toBe(true);
    expect(game.state).toEqual(before);
    expect(game.undo()).toBe(false);
    expect(game.redo()).toBe(true);
    expect(game.state).toEqual(after);
    game.undo();
    game.play(move);
    expect(game.state).toEqual(after);
    expect(game.redo()).toBe(false);
  });

  it('counts undos, and gives none back for a redo', () => {
    const game = start({ undos: 2 });
    playSome(game, 8);
    expect([game.undo(), game.redo(), game.undosLeft]).toEqual([true, true, 1]);
    expect([game.undo(), game.undo(), game.canUndo, game.undosLeft]).toEqual([
      true,
      false,
      false,
      0,
    ]);
  });

  it('ends for good on end(), and the replay says so', async () => {
    const game = start({ undos: 3 });
    playSome(game, 3);
    game.advance?.(1300);
    const move = someMove(game);
    expect([game.status, game.outcome]).toEqual(['playing', null]);
    expect([game.end(), game.end(), game.play(move), game.undo()]).toEqual([
      true,
      false,
      false,
      false,
    ]);
    expect([game.status, game.outcome, game.legalMoves()]).toEqual(['over', 'ended', []]);
    expect(await verifyReplay(game.replay(), { options: { undos: 3 } })).toMatchObject({
      outcome: 'ended',
    });
  });

  it('closes a finished run on end(), and keeps its outcome', async () => {
    const game = start({ undos: 3 });
    finish(game);
    const { outcome, score } = game;
    expect([game.end(), game.canUndo, game.undo()]).toEqual([false, false, false]);
    expect([game.outcome, game.replay().ended]).toEqual([outcome, true]);
    expect(await verifyReplay(game.replay(), { options: 'any' })).toMatchObject({ outcome, score });
  });

  it('verifies a whole game, through JSON, to its true score', async () => {
    const game = start();
    finish(game);
    const { score, outcome, options } = game;
    const replay = { ...copy(game.replay()), score: 1e9 };
    const verdict = { ok: true, game: id, options, variant: '', score, status: 'over', outcome };
    expect(await verifyReplay(replay, { game: id })).toEqual(verdict);
    expect(await verifyReplay(`\ufeff${JSON.stringify(replay)}\r\n`)).toEqual(verdict);
  });

  it('verifies any mix of moves, undos and redos', async () => {
    await fc.assert(
      fc.asyncProperty(fc.array(fc.nat(5), { maxLength: 25 }), async (steps) => {
        const game = start({ undos: 'unlimited' });
        for (const step of steps) {
          if (step === 0) game.undo();
          else if (step === 1) game.redo();
          else playSome(game, step - 1);
        }
        const verdict = await verifyReplay(game.replay(), { options: 'any' });
        expect(verdict).toMatchObject({ ok: true, score: game.score, status: game.status });
      }),
      runs(10),
    );
  });

  it('hands out a replay that the caller may change', () => {
    const game = start();
    playSome(game, 3);
    const whole = copy(game.replay());
    const replay = game.replay();
    replay.moves.length = 0;
    replay.options.seed = 'b';
    expect(game.replay()).toEqual(whole);
  });
});
