import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createGame } from '../../../src/entries/generated/headless/2048.ts';
import { playSome, playToEnd, someMove } from '../../support/play.js';
import { itWithReference, jsonLines } from '../../support/reference-data.js';

const start = (options) => createGame('2048', { seed: 'a', ...options });
const tiles = (game) => game.state.board.flat().filter((cell) => cell > 0);
const sum = (values) => values.reduce((total, value) => total + value, 0);

/** The board differs from `expected` by exactly one new tile. */
function expectAfterSpawn(game, expected) {
  const wanted = expected.flat();
  const odd = game.state.board
    .flat()
    .flatMap((cell, index) => (cell === wanted[index] ? [] : [[wanted[index], cell]]));
  expect(odd).toEqual([[0, expect.toBeOneOf([2, 4])]]);
}

describe('2048 moves', () => {
  it.each([
    [[2, 2, 2, 2], [4, 4, 0, 0], 8],
    [[2, 2, 2, 0], [4, 2, 0, 0], 4],
    [[4, 2, 2, 0], [4, 4, 0, 0], 4],
    [[2, 2, 4, 8], [4, 4, 8, 0], 4],
    [[0, 2, 0, 2], [4, 0, 0, 0], 4],
    [[2, -1, 0, 2], [2, -1, 2, 0], 0],
    [[0, -1, 2, 2], [0, -1, 4, 0], 4],
    [[2 ** 70, 2 ** 70, 0, 0], [2 ** 71, 0, 0, 0], 2 ** 71],
  ])('slides %j to %j in every direction', (line, result, gained) => {
    const rows = (first) => [first, ...Array(3).fill([0, 0, 0, 0])];
    const mirror = (board) => board.map((row) => row.toReversed());
    const flip = (board) => board.map((row, y) => row.map((_, x) => board[x][y]));
    const turns = { left: (b) => b, right: mirror, up: flip, down: (b) => flip(mirror(b)) };
    for (const [direction, turn] of Object.entries(turns)) {
      const game = start({ board: turn(rows(line)) });
      expect(game.play(direction)).toBe(true);
      expectAfterSpawn(game, turn(rows(result)));
      expect(game.score).toBe(gained);
    }
  });

  itWithReference('2048/moves.jsonl', 'agrees with the original on every recorded move', (text) => {
    for (const { before, direction, after, gained, moved, stuck } of jsonLines(text)) {
      const game = start({ board: before });
      expect(game.status === 'over').toBe(stuck);
      expect(game.legalMoves().includes(direction)).toBe(moved);
      expect(game.play(direction)).toBe(moved);
      expect(game.score).toBe(gained);
      if (moved) expectAfterSpawn(game, after);
      else expect(game.state.board).toEqual(before);
    }
  });

  it('is lost when no move exists, not when the board is full', () => {
    expect(start({ board: '2 4 8/4 8 16/8 16 16' }).legalMoves()).toEqual([
      'up',
      'down',
      'left',
      'right',
    ]);
    expect(start({ board: '2 4 8/4 8 16/8 16 2' }).outcome).toBe('lost');
    expect(start({ board: '2 # 2/# 0 #/2 # 2' }).outcome).toBe('lost');
  });

  it('wins at the target and goes on, unless told to stop', () => {
    const board = '1024 1024 0/0 0 0/0 0 0';
    const game = start({ board });
    game.play('left');
    expect([game.state.won, game.status, game.outcome]).toEqual([true, 'playing', null]);
    playToEnd(game);
    expect(game.outcome).toBe('won');
    const stopping = start({ board, stopAtTarget: true });
    stopping.play('left');
    expect([stopping.status, stopping.outcome]).toEqual(['over', 'won']);
  });

  it('adds one small tile a move, and never moves an obstacle', () => {
    const side = fc.integer({ min: 3, max: 12 });
    fc.assert(
      fc.property(
        fc.nat(),
        side,
        side,
        fc.nat(4),
        fc.constantFrom(1, 2, 16),
        (seed, columns, rows, obstacles, startValue) => {
          const game = start({ seed, size: `${columns}x${rows}`, obstacles, startValue });
          const rocks = () => game.state.board.map((row) => row.map((cell) => cell < 0));
          const first = rocks();
          expect([first[0].length, first.length, tiles(game).length]).toEqual([columns, rows, 2]);
          for (let turn = 0; turn < 40 && game.status === 'playing'; turn++) {
            const before = sum(tiles(game));
            game.play(someMove(game, turn));
            expect(sum(tiles(game)) - before).toBeOneOf([startValue, 2 * startValue]);
          }
          expect(rocks()).toEqual(first);
        },
      ),
      { seed: 1, numRuns: 60 },
    );
  });

  it('deals a 4 one time in ten, to any empty cell alike', () => {
    const byCell = Array(9).fill(0);
    let fours = 0;
    for (let seed = 0; seed < 8000; seed++) {
      const game = start({
        seed,
        board: [
          [0, 8, 0],
          [0, 0, 0],
          [0, 0, 0],
        ],
      });
      game.play('left');
      const cells = game.state.board.flat();
      byCell[cells.findLastIndex(Boolean)]++;
      if (cells.includes(4)) fours++;
    }
    // Four standard deviations each way.
    expect(Math.abs(fours - 800)).toBeLessThan(108);
    for (const count of byCell.slice(1)) expect(Math.abs(count - 1000)).toBeLessThan(119);
  });

  it('never walls off part of the board', () => {
    for (let seed = 0; seed < 300; seed++) {
      const { board } = start({ seed, size: '5x4', obstacles: 1 + (seed % 10) }).state;
      const open = board.flatMap((row, y) => row.flatMap((cell, x) => (cell < 0 ? [] : [[x, y]])));
      const reached = new Set([open[0]]);
      for (const [x, y] of reached) {
        for (const cell of open)
          if (Math.abs(cell[0] - x) + Math.abs(cell[1] - y) === 1) reached.add(cell);
      }
      expect(reached.size).toBe(19 - (seed % 10));
    }
  });

  it('undoes further back than the states that it holds', () => {
    const game = start({ size: 8, undos: 'unlimited' });
    const states = [];
    while (states.length < 600) {
      states.push(game.state);
      playSome(game, 1);
    }
    while (game.undo()) expect(game.state).toEqual(states.pop());
    expect(states).toEqual([]);
  });
});

describe('2048 options', () => {
  it.each([
    [{}, ''],
    [{ size: '4x4', target: '2,048', difficulty: ' Normal ', undos: '1' }, ''],
    [{ difficulty: 'easy' }, 'size=5'],
    [{ difficulty: 'easy', size: 4 }, ''],
    [{ difficulty: 'HARD' }, 'obstacles=1&undos=0'],
    [{ difficulty: 'hard', undos: 1 }, 'obstacles=1'],
    [{ size: ' ５ × ４ ', stopAtTarget: '' }, 'size=5x4&stopAtTarget=true'],
  ])('names %j the variant "%s"', (options, variant) => {
    expect(start(options).variant).toBe(variant);
  });

  it.each([
    ['size', 2],
    ['size', '13x4'],
    ['size', 4.5],
    ['target', 1000],
    ['target', 2],
    ['startValue', 3],
    ['startValue', 4096],
    ['obstacles', 9],
    ['difficulty', 'brutal'],
    ['stopAtTarget', 'maybe'],
    ['board', 7],
  ])('refuses %s=%j', (name, value) => {
    expect(() => start({ [name]: value })).toThrow(`${name}=${JSON.stringify(value)}`);
  });
});
