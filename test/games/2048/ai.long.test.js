import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { DIRECTIONS } from '../../../src/core/direction.ts';
import { createGame } from '../../../src/entries/generated/headless/2048.ts';
import { deepen } from '../../../src/games/2048/ai/deepen.ts';
import { Evaluation } from '../../../src/games/2048/ai/evaluation.ts';
import { generalAppraiser } from '../../../src/games/2048/ai/general-search.ts';
import { lanesOf, scoreBoard } from '../../../src/games/2048/ai/lanes.ts';
import { Memo } from '../../../src/games/2048/ai/memo.ts';
import { createPackedSearch, isPackable } from '../../../src/games/2048/ai/packed-search.ts';
import { positionOf } from '../../../src/games/2048/ai/position.ts';
import { RowTables } from '../../../src/games/2048/ai/row-tables.ts';
import { WEIGHTS } from '../../../src/games/2048/ai/weights.ts';
import { slide } from '../../../src/games/2048/board.ts';
import { finish } from '../../../tools/finish-search.js';
import { loadSource } from '../../../tools/load-source.js';

// Bundled, because the test runner's own imports make the inner loops several times slower.
const { createEngine } = await loadSource('src/games/2048/ai/engine.ts');

function noClock() {
  throw Error('A level must not read the clock.');
}

/** Each reading is a millisecond after the last. */
function tickingClock() {
  const clock = () => clock.readings++;
  clock.readings = 0;
  return clock;
}

const engine = createEngine();
const atLevel = (board, level, startValue = 2) =>
  finish(engine.suggest({ board, startValue, level }, noClock));
const legalMoves = (board) => DIRECTIONS.filter((direction) => slide(board, direction));
const scaled = (board, factor) => board.map((row) => row.map((cell) => cell * factor));

const arrayOf = (item, length) => fc.array(item, { minLength: length, maxLength: length });
const boardOf = (cells, columns, rows) =>
  arrayOf(arrayOf(fc.constantFrom(...cells), columns), rows);
const check = (numRuns, ...property) =>
  fc.assert(fc.property(...property), { seed: 2048, numRuns });
const TILES = [0, 0, 2, 2, 4, 4, 8, 16, 32, 256, 2048];

const MIDGAME = [
  [512, 256, 64, 16],
  [8, 32, 16, 4],
  [4, 2, 0, 2],
  [0, 0, 2, 0],
];

function play(options, level, maxMoves) {
  const game = createGame('2048', options);
  for (let move = 0; move < maxMoves && game.legalMoves().length > 0; move++) {
    expect(game.play(atLevel(game.state.board, level, options.startValue))).toBeTruthy();
  }
  return game;
}

const totalScore = (options, level) =>
  [...'abcdef'].reduce(
    (total, seed) => total + play({ ...options, seed }, level, 1200).state.score,
    0,
  );

describe('the 2048 AI', () => {
  it('gives a legal move on any board, or null when there is none', () => {
    const side = fc.oneof(fc.constant(4), fc.integer({ min: 3, max: 12 }));
    const cells = fc.constantFrom(
      TILES,
      [...TILES, -1, -1],
      [1, 2, 32768, 65536, 2 ** 70, 2 ** 999, 0],
      [-1, 2, 4, 8, 16, 32, 64, 128],
    );
    const boards = fc.tuple(cells, side, side).chain((shape) => boardOf(...shape));
    check(
      300,
      boards,
      fc.constantFrom(1, 2, 4, 2 ** 40),
      fc.constantFrom(1, 3, 5, undefined),
      (board, startValue, level) => {
        const before = structuredClone(board);
        const move = finish(
          engine.suggest({ board, startValue, level, timeMs: 2 }, tickingClock()),
        );
        expect(move).toBeOneOf(legalMoves(board).length > 0 ? legalMoves(board) : [null]);
        expect(board).toEqual(before);
      },
    );
    expect(
      atLevel(
        [
          [2, 4, 2],
          [4, -1, 4],
          [2, 4, 2],
        ],
        5,
      ),
    ).toBeNull();
  });

  it('reads nothing of a request but the board, the start value and the effort', () => {
    const read = new Set();
    const { state } = createGame('2048', { seed: 'fair' });
    const request = new Proxy(
      { ...state, seed: 'fair', startValue: 2, timeMs: 2 },
      { get: (target, key) => (read.add(key), target[key]) },
    );
    finish(engine.suggest(request, tickingClock()));
    expect([...read].sort()).toEqual(['board', 'level', 'startValue', 'timeMs']);
  });

  it('plays a level the same whatever it searched or abandoned before', () => {
    const used = createEngine();
    used.suggest({ board: MIDGAME, startValue: 2 }, tickingClock()).next();
    check(40, boardOf(TILES, 4, 4), fc.integer({ min: 1, max: 5 }), (board, level) => {
      const abandoned = used.suggest({ board, startValue: 2 }, tickingClock());
      for (let step = 0; step < 20; step++) abandoned.next();
      expect(finish(used.suggest({ board, startValue: 2, level }, noClock))).toBe(
        atLevel(board, level),
      );
    });
  });

  it.each([4, 7])('yields as it goes and stops at its deadline, on a side of %i', (size) => {
    const { board } = createGame('2048', { seed: 'a', size }).state;
    const clock = tickingClock();
    const yields = [...engine.suggest({ board, startValue: 2, timeMs: 30 }, clock)].length;
    expect(clock.readings).toBe(31);
    expect(yields).toBeGreaterThanOrEqual(29);
  });

  it('plays the same at any start value', () => {
    check(30, boardOf(TILES, 4, 4), fc.constantFrom(0.5, 2, 2 ** 60), (board, factor) => {
      expect(atLevel(scaled(board, factor), 4, 2 * factor)).toBe(atLevel(board, 4));
    });
  });

  it('keeps to whichever corner the player chose', () => {
    const board = [
      [0, 0, 0, 0],
      [0, 0, 0, 0],
      [0, 0, 0, 4],
      [64, 128, 256, 1024],
    ];
    expect(atLevel(board, 5)).toBe('left');
    expect(atLevel(board.map((row) => row.toReversed()).reverse(), 5)).toBe('right');
  });

  it.each([16384, 32768, 2 ** 17, 2 ** 70])('merges two tiles of %d on a full board', (tile) => {
    const board = [
      [tile, tile, 64, 32],
      [8, 16, 128, 256],
      [4, 32, 64, 2],
      [16, 8, 4, 2],
    ];
    expect(atLevel(board, 4)).toBe('left');
  });

  it('does not take different huge tiles for equal ones', () => {
    const board = [
      [2 ** 70, 2 ** 40, 2 ** 40],
      [2 ** 39, 0, -1],
      [2, 4, 0],
    ];
    expect([...positionOf(board, 2).ranks]).toEqual([9, 6, 6, 5, 0, -1, 1, 2, 0]);
  });

  it('reaches 2048 at level 5', () => {
    expect(play({ seed: 'strong' }, 5, 1100).state.won).toBe(true);
  });

  it('scores more at each of the first levels', () => {
    const [first, second, third] = [1, 2, 3].map((level) => totalScore({}, level));
    expect(second).toBeGreaterThan(first);
    expect(third).toBeGreaterThan(second);
  });

  it.each([{ size: 3, startValue: 1 }, { size: '3x4', startValue: 4 }, { obstacles: 2 }])(
    'gains from looking ahead with %j',
    (options) => {
      expect(totalScore(options, 4)).toBeGreaterThan(1.5 * totalScore(options, 2));
    },
  );
});

describe('the 2048 searches', () => {
  const evaluation = new Evaluation(WEIGHTS);
  const stakes = { loss: evaluation.stakesAt(11).loss, slack: 1e9 };
  const memo = new Memo();
  const tables = new RowTables(evaluation);
  finish(tables.fill());
  const packed = createPackedSearch(tables, memo);

  function score(board) {
    const position = positionOf(board, 2);
    return scoreBoard(position.ranks, lanesOf(position), evaluation);
  }

  /** Expectimax by the game's own rules, with no tables and no pruning. */
  function plainValue(board, depth, lost) {
    if (depth <= 0) return score(board);
    const empties = board.flatMap((cells, row) =>
      cells.flatMap((cell, column) => (cell ? [] : [[row, column]])),
    );
    const meanAfter = (tile, remaining) =>
      empties.reduce((sum, [row, column]) => {
        const next = board.with(row, board[row].with(column, tile));
        const values = legalMoves(next).map((move) =>
          plainValue(slide(next, move).board, remaining, lost),
        );
        return sum + Math.max(lost, ...values) / empties.length;
      }, 0);
    return depth === 1
      ? meanAfter(2, 0)
      : 0.9 * meanAfter(2, depth - 1) + 0.1 * meanAfter(4, depth - 2);
  }

  function expectPlainValues(board, appraise, origin) {
    for (const move of legalMoves(board)) {
      for (const depth of [0, 1, 2]) {
        let value;
        while (value === undefined) value = appraise(DIRECTIONS.indexOf(move), depth);
        const plain = plainValue(slide(board, move).board, depth, origin - stakes.loss);
        // The tables round each of a board's eight lines.
        expect(Math.abs(value + origin - plain)).toBeLessThan(12);
      }
    }
  }

  it('agree with plain expectimax on packed boards', () => {
    check(40, boardOf(TILES, 4, 4), (board) => {
      memo.begin();
      expect(isPackable(positionOf(board, 2))).toBe(true);
      expectPlainValues(board, packed.appraiser(positionOf(board, 2), stakes), 0);
    });
  });

  it('agree with plain expectimax among obstacles', () => {
    // Crowded enough that every empty cell is tried.
    check(40, boardOf([-1, 0, 2, 4, 8, 16, 32, 64, 128, 256], 3, 4), (board) => {
      fc.pre(board.flat().filter((cell) => cell === 0).length < 2);
      memo.begin();
      expectPlainValues(
        board,
        generalAppraiser(positionOf(board, 2), stakes, evaluation, memo),
        score(board),
      );
    });
  });

  it('skip every other costly depth, given a parity', () => {
    const depthsAt = (parity) => {
      const depths = [];
      const appraise = (_, depth) => depths.push(depth);
      finish(deepen([0], appraise, 0, { maxDepth: 7, isSpent: () => false }, parity));
      return depths.join(' ');
    };
    expect(depthsAt(undefined)).toBe('0 1 2 3 4 5 6 7');
    expect(depthsAt(0)).toBe('0 1 2 3 4 6');
    expect(depthsAt(1)).toBe('0 1 2 3 5 7');
  });

  it('take a better move from an unfinished depth, but never a worse one', () => {
    const choiceWhen = (deepValues) => {
      const appraise = (move, depth) => (depth === 0 ? [1, 3, 2][move] : deepValues[move]);
      return finish(deepen([0, 1, 2], appraise, 0, { maxDepth: 9, isSpent: () => true }));
    };
    expect(choiceWhen([undefined, 5, 6])).toBe(2);
    expect(choiceWhen([undefined, 5, 4])).toBe(1);
    expect(choiceWhen([9, undefined, 9])).toBe(1);
  });
});
