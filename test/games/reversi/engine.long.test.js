import { describe, expect, it } from 'vitest';
import { hashText, Random } from '../../../src/core/random.ts';
import { Analysis } from '../../../src/games/reversi/ai/analysis.ts';
import { createEngine } from '../../../src/games/reversi/ai/engine.ts';
import { unpackLargeTables } from '../../../src/games/reversi/ai/large-tables.ts';
import { tables as largeTables } from '../../../src/games/reversi/ai/large-weights.ts';
import { MailboxPosition } from '../../../src/games/reversi/ai/mailbox-position.ts';
import { Midgame } from '../../../src/games/reversi/ai/midgame.ts';
import { PatternPosition } from '../../../src/games/reversi/ai/pattern-position.ts';
import { DISC } from '../../../src/games/reversi/ai/position.ts';
import { cellsOf } from '../../../src/games/reversi/ai/request.ts';
import { unpackTables } from '../../../src/games/reversi/ai/tables.ts';
import { tables } from '../../../src/games/reversi/ai/weights.ts';
import { squareName } from '../../../src/games/reversi/board.ts';
import { itWithReference, jsonLines } from '../../support/reference-data.js';
import { reversi } from './create.js';
import { finish } from '../../../tools/finish-search.js';
import { perftOfPosition, problemOf, requestOf, tickingClock } from './support.js';

const KINDS = [{}, { size: 6 }, { size: 10 }, { rules: 'free', size: 6 }];
const engine = createEngine(tables);
const weights = finish(unpackTables(tables));
const largeWeights = finish(unpackLargeTables(largeTables));
const run = (name, request) => finish(engine[name](request, tickingClock()));
const emptiesOf = ({ board }) => board.join('').split('-').length - 1;

/** A game played at random until so many squares are left. */
function randomGame(options, seed, empties) {
  const game = reversi(options);
  const random = new Random(hashText(String(seed)));
  while (game.status === 'playing' && emptiesOf(game.state) > empties) {
    const moves = game.legalMoves();
    game.play(moves[random.below(moves.length)]);
  }
  return game;
}

/** Black's final margin under best play, by trying every line under the game's own rules. */
function minimax({ rules, options }, state) {
  const lead = state.discs.black - state.discs.white;
  if (!state.turn) return lead + Math.sign(lead) * emptiesOf(state);
  const margins = rules
    .legalMoves(state, options)
    .map((move) => minimax({ rules, options }, rules.play(state, move, options)));
  return state.turn === 'black' ? Math.max(...margins) : Math.min(...margins);
}

function positionFor({ size, rules }, patterns = weights) {
  const isFree = rules === 'free';
  return size === 8 && !isFree ? new PatternPosition(patterns) : new MailboxPosition(size, isFree);
}

describe.each(KINDS)('with %j', (options) => {
  it('the board of the search keeps step with the rules', () => {
    for (let seed = 0; seed < 20; seed++) {
      const game = reversi(options);
      const patterns = seed % 2 ? largeWeights : weights;
      const [position, fresh] = [0, 1].map(() => positionFor(game.options, patterns));
      const list = new Uint8Array(100);
      position.load(cellsOf(requestOf(game)));
      for (const move of randomGame(options, seed, 0).replay().moves) {
        const squares = [...list.subarray(0, position.listMoves(list, 0))];
        const names = squares.map((square) => squareName(square, game.options.size));
        fresh.load(cellsOf(requestOf(game)));
        expect([names, position.evaluate()]).toEqual([game.legalMoves(), fresh.evaluate()]);
        position.play(squares[names.indexOf(move)]);
        game.play(move);
        if (game.state.passed) position.pass();
      }
    }
  });

  it('solve and evaluate agree with trying every line', () => {
    for (let seed = 0; seed < 14; seed++) {
      const game = randomGame(options, seed, seed % (options.rules ? 7 : 8));
      const margin = minimax(game, game.state);
      const { move, score } = run('solve', requestOf(game));
      expect(score).toBe(game.state.turn === 'white' ? 0 - margin : margin);
      expect(run('evaluate', requestOf(game))).toMatchObject({ score: margin, exact: true });
      expect(game.play(move)).toBe(move !== null);
      expect(minimax(game, game.state)).toBe(margin);
    }
  });

  it('every level gives a legal move, even with no time', () => {
    const game = randomGame(options, 1, 22);
    for (const level of [1, 2, 3, 4, 5, 6, undefined]) {
      for (const timeMs of [0, 20]) {
        expect(game.legalMoves()).toContain(run('suggest', { ...requestOf(game), level, timeMs }));
      }
    }
  });

  it('level 4 beats level 1', () => {
    for (const player of ['black', 'white']) {
      const game = reversi({ ...options, player });
      while (game.status === 'playing') {
        game.play(
          run('suggest', { ...requestOf(game), level: game.state.turn === player ? 4 : 1 }),
        );
      }
      expect(game.outcome).toBe('won');
    }
  });
});

describe('the engine', () => {
  itWithReference('reversi/perft.jsonl', 'gives the perft counts to depth 8', (text) => {
    for (const size of [6, 8, 10]) {
      const game = reversi({ size });
      const position = positionFor(game.options);
      position.load(cellsOf(requestOf(game)));
      const rows = jsonLines(text).filter((row) => row.size === size && row.depth <= 8);
      expect(perftOfPosition(position, 8)).toEqual(rows.map((row) => row.strict));
    }
  });

  itWithReference('reversi/ffo-1-19.jsonl', 'solves FFO 1 to 12', (text) => {
    for (const problem of jsonLines(text).slice(0, 12)) {
      const { move, score } = run('solve', problemOf(problem));
      expect(score).toBe(problem.score);
      expect(problem.best).toContain(move);
    }
  });

  it.each([6, 8])('solves size %i on bitboards as the general search does', (size) => {
    const tools = { position: new MailboxPosition(size, false), midgame: new Midgame() };
    for (let seed = 0; seed < 12; seed++) {
      const request = requestOf(randomGame({ size }, seed, 12));
      const general = new Analysis(tools, cellsOf(request));
      finish(general.solve());
      expect(run('solve', request).score).toBe(general.finding.margin);
    }
  });

  it.each([
    ['small', weights],
    ['large', largeWeights],
  ])('values a position alike when it is mirrored or transposed: %s weights', (_, patterns) => {
    const { board } = randomGame({}, 3, 30).state;
    const mirrored = board.map((row) => [...row].reverse().join(''));
    const transposed = board.map((_, column) => board.map((row) => row[column]).join(''));
    const position = new PatternPosition(patterns);
    const values = [board, mirrored, transposed, board.toReversed()].map((rows) => {
      position.load(cellsOf({ board: rows, turn: 'black' }));
      return position.evaluate();
    });
    expect(values[0]).not.toBe(0);
    expect(new Set(values).size).toBe(1);
  });

  it('comes nearer to the exact margins of real games with the large weights', () => {
    const requests = Array.from({ length: 100 }, (_, seed) => {
      const game = reversi({ seed, opening: 'varied' });
      while (game.status === 'playing' && emptiesOf(game.state) > 13 + (seed % 2)) {
        game.play(run('suggest', { ...requestOf(game), level: 4 }));
      }
      return requestOf(game);
    }).filter(({ turn }) => turn);
    const margins = requests.map((request) => run('solve', request).score);
    const [small, large] = [weights, largeWeights].map((patterns) => {
      const position = new PatternPosition(patterns);
      return requests.reduce((sum, request, index) => {
        position.load(cellsOf(request));
        return sum + (position.evaluate() / DISC - margins[index]) ** 2;
      }, 0);
    });
    expect(large).toBeLessThan(small);
  });

  it('evaluates by the large weights only when it is given them', () => {
    const request = requestOf(randomGame({}, 2, 36));
    const before = run('evaluate', request);
    expect(run('evaluate', { ...request, largeTables }).score).not.toBe(before.score);
    expect(run('evaluate', request)).toEqual(before);
  });

  it('scores across a pass, and suggests nothing there', () => {
    const board = ['XO----', ...Array(5).fill('------')];
    const request = { board, turn: 'white', rules: 'standard', seed: 'a' };
    expect(run('solve', request)).toEqual({ move: null, score: -36 });
    expect(run('evaluate', request)).toEqual({ move: null, score: 36, exact: true });
    expect(run('suggest', request)).toBe(null);
    expect(run('suggest', { ...request, turn: null })).toBe(null);
  });

  it('varies its openings with the seed', () => {
    const lines = Array.from({ length: 10 }, (_, seed) => {
      const game = reversi({ seed, moves: 'f5' });
      for (let ply = 0; ply < 4; ply++) game.play(run('suggest', { ...requestOf(game), level: 5 }));
      return String(game.replay().moves);
    });
    expect(new Set(lines).size).toBeGreaterThan(3);
  });

  it('answers as a new engine does after searches that were abandoned', () => {
    const unused = createEngine(tables);
    for (const [seed, name] of ['suggest', 'solve', 'evaluate'].entries()) {
      const abandoned = engine[name](requestOf(randomGame({}, seed, 24)), () => 0);
      for (let step = 0; step < 100; step++) expect(abandoned.next().done).toBe(false);
      for (const empties of [40, 13]) {
        const request = { ...requestOf(randomGame({}, seed, empties)), level: 5 };
        expect(run('suggest', request)).toBe(finish(unused.suggest(request, () => 0)));
      }
    }
  });

  it('beats level 4 against the clock, and leaves no trace in an evaluation', () => {
    const other = createEngine(tables);
    const game = reversi({ seed: 'a' });
    while (game.status === 'playing') {
      const request = requestOf(game);
      const effort = game.state.turn === 'black' ? { timeMs: 60, largeTables } : { level: 4 };
      const player = effort.level ? other : engine;
      game.play(finish(player.suggest({ ...request, ...effort }, tickingClock())));
      if (game.moveCount === 21) {
        expect(run('evaluate', request)).toEqual(finish(other.evaluate(request)));
      }
    }
    expect(game.outcome).toBe('won');
  });

  it('stops when its clock says that the time is up', () => {
    const clock = tickingClock();
    finish(engine.suggest({ ...requestOf(randomGame({}, 1, 40)), timeMs: 100 }, clock));
    expect(clock()).toBeGreaterThan(50);
    expect(clock()).toBeLessThan(110);
  });

  it('names what is wrong with a request or its tables', () => {
    const request = requestOf(reversi());
    expect(() => run('suggest', { ...request, level: 7 })).toThrow('from 1 to 6, not 7');
    expect(() => run('suggest', { ...request, timeMs: NaN })).toThrow('timeMs');
    expect(() => run('solve', { ...request, board: ['XO'] })).toThrow('The board');
    expect(() => run('solve', { ...request, turn: 'X' })).toThrow('The turn');
    expect(() => finish(createEngine('SS').solve(request))).toThrow('tables must be');
    const cutShort = { ...request, largeTables: largeTables.slice(1) };
    expect(() => finish(createEngine(tables).evaluate(cutShort))).toThrow('tables must be');
  });
});
