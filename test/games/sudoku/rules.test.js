import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { suggest } from '../../../src/entries/ai.ts';
import { createGame, verifyReplay } from '../../../src/entries/generated/headless/sudoku.ts';
import { digitsOf } from '../../../src/games/sudoku/grid.ts';
import { lessonFor } from '../../../src/games/sudoku/lesson.ts';
import { isLongRun } from '../../support/depth.js';
import frozen from './frozen-deals.json';
import { fitting, PEERS, solutionsOf, solve, textOfGrid } from './support.js';

const start = (options) => createGame('sudoku', { seed: 'a', ...options });
const seeds = (count) => Array.from({ length: count }, (_, index) => `s${index}`);

/** The level of each way to reason. A guess has none. */
const LEVELS = { locked: 1, naked: 2, hidden: 2, fish: 3, wing: 3, trial: NaN };

describe.each(['easy', 'medium', 'hard', 'expert'].map((name, level) => [name, level]))(
  'a deal that is %s',
  (difficulty, level) => {
    const givensOf = (seed) => textOfGrid(start({ difficulty, seed }).state.givens);

    it('is the same for good', () => {
      const hundred = Array.from({ length: 100 }, (_, index) => givensOf(`frozen-${index}`));
      expect({
        '2027-01-04': givensOf('2027-01-04'),
        hundred: createHash('sha256').update(hundred.join()).digest('hex').slice(0, 16),
      }).toEqual(frozen[difficulty]);
    });

    it('has one solution, which the hints reach by sound steps of just that level', () => {
      for (const seed of seeds(isLongRun ? 300 : 13)) {
        const game = start({ difficulty, seed });
        const [solution, other] = solutionsOf(game.state.givens);
        expect(other).toBeUndefined();
        let hardest = 0;
        while (!game.outcome) {
          const { move, points } = lessonFor(game.state);
          const struck = points.flatMap((point) =>
            point.struck.filter((mask, cell) => digitsOf(mask).includes(solution[cell])),
          );
          expect([move.digit, struck]).toEqual([solution[move.cell], []]);
          hardest = Math.max(hardest, ...points.map(({ reason }) => LEVELS[reason] ?? 0));
          game.play(move);
        }
        expect(hardest, seed).toBe(level);
      }
    });
  },
);

describe('a move', () => {
  const empty = start().state.cells.indexOf(0);

  it('enters, replaces and erases a digit, but leaves a given alone', () => {
    const game = start();
    const given = game.state.cells.findIndex(Boolean);
    for (const move of [{ digit: 1 }, { digit: 0 }, { note: 1 }])
      expect(game.play({ cell: given, ...move })).toBe(false);
    const tries = [0, 4, 4, 5, 0].map((digit) => [
      game.play({ cell: empty, digit }),
      game.state.cells[empty],
    ]);
    expect(tries).toEqual([[false, 0], [true, 4], [false, 4], [true, 5], [true, 0]]); // prettier-ignore
    expect(game.state).toEqual(start().state);
  });

  it('is refused unless it is whole and in range', () => {
    const odd = [
      { digit: 10 },
      { digit: '3' },
      { digit: 1.5 },
      { note: 0 },
      { digit: 1, note: 1 },
      {},
      { cell: 81, digit: 1 },
    ];
    expect(odd.filter((move) => start().play({ cell: empty, ...move }))).toEqual([]);
  });

  it('takes its digit from the pencil marks that it sees, and an undo brings them back', () => {
    const game = start();
    const open = [...game.state.cells.keys()].filter((cell) => !game.state.cells[cell]);
    for (const cell of open) for (const note of [7, 2, 5, 5]) game.play({ cell, note });
    const before = game.state;
    game.play({ cell: empty, digit: 7 });
    expect(open.map((cell) => game.state.notes[cell])).toEqual(
      open.map((cell) => (cell === empty ? [] : PEERS[empty].includes(cell) ? [2] : [2, 7])),
    );
    expect(game.play({ cell: empty, note: 1 })).toBe(false);
    game.undo();
    expect([game.state, game.undosLeft]).toEqual([before, Infinity]);
  });

  it('wins only with a full grid that has no conflict', async () => {
    const game = start();
    const [last] = solve(game, 1);
    game.play({ ...last, digit: (last.digit % 9) + 1 });
    expect([game.state.cells.includes(0), game.outcome]).toEqual([false, null]);
    game.play(last);
    expect(await verifyReplay(game.replay())).toMatchObject({ ok: true, outcome: 'won' });
  });
});

describe('a hint', () => {
  it('first points out a wrong digit, even one that clashes with nothing', async () => {
    const game = start();
    const { cells } = game.state;
    const [solution] = solutionsOf(cells);
    const cell = cells.findLastIndex((digit, at) => !digit && fitting(cells, at).length > 1);
    game.play({ cell, digit: fitting(cells, cell).find((digit) => digit !== solution[cell]) });
    expect(await suggest(game)).toEqual({ cell, digit: 0 });
  });

  it('proves a hidden single by digits that shut out every other place', () => {
    const { state } = start({ difficulty: 'easy' });
    const { move, points } = lessonFor(state);
    const [{ area, proof }] = points;
    const rivals = area.filter((cell) => cell !== move.cell && !state.cells[cell]);
    expect(rivals.length).toBeGreaterThan(0);
    expect(new Set(proof.map((cell) => state.cells[cell]))).toEqual(new Set([move.digit]));
    expect(rivals.filter((cell) => !proof.some((by) => PEERS[cell].includes(by)))).toEqual([]);
  });

  it('owns up to trial and error in a puzzle that is beyond its reasoning', () => {
    // Arto Inkala's puzzle of 2012.
    const puzzle =
      '8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..';
    const { state } = start({ puzzle });
    const { move, points } = lessonFor(state);
    expect(points.map(({ reason }) => reason)).toEqual(['trial']);
    expect(move.digit).toBe(solutionsOf(state.givens)[0][move.cell]);
  });
});
