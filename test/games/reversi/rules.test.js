import { describe, expect, it } from 'vitest';
import { resolveOptions } from '../../../src/core/game-options.ts';
import { historyOf } from '../../../src/games/reversi/history.ts';
import { formatTranscript } from '../../../src/games/reversi/transcript.ts';
import { rules as lean } from '../../../src/games/reversi/rules.ts';
import { cases } from '../../support/depth.js';
import { saveReaderOf } from '../../support/read-save.js';
import { playSome, playToEnd } from '../../support/play.js';
import { itWithReference, jsonLines } from '../../support/reference-data.js';
import { reversi, verifyReplay } from './create.js';
import { perftOfRules } from './support.js';

/** Black must pass after these. */
const TO_A_PASS = ['d3', 'c3', 'b3', 'b2', 'f5', 'a3', 'a1', 'c1'];
const WIPEOUT = 'e6f4e3f6g5d6e7f5c5';
const small = (rows, side) => `${rows.join('').padEnd(36, '-')} ${side}`;

function played(moves, options) {
  const game = reversi(options);
  for (const move of moves) expect(game.play(move)).toBe(true);
  return game;
}

const { readSave } = await saveReaderOf('reversi');

describe('the standard rules', () => {
  it.each([
    [6, ['c2', 'b3', 'e4', 'd5']],
    [8, ['d3', 'c4', 'f5', 'e6']],
    [10, ['e4', 'd5', 'g6', 'f7']],
  ])('open with four moves for black on size %i', (size, moves) => {
    expect(reversi({ size }).legalMoves()).toEqual(moves);
  });

  it('flip in all eight directions, as far as the first own disc', () => {
    const rows = ['X-X-X-', '-OOO--', 'XO-OXO', '-OOO--', 'X-X-O-', '-----X'];
    const { state } = played(['c3'], { position: small(rows, 'X') });
    expect(state.board).toEqual(['X-X-X-', '-XXX--', 'XXXXXO', '-XXX--', 'X-X-X-', '-----X']);
    expect(state).toMatchObject({ last: 'c3', discs: { black: 18, white: 1 }, score: 18 });
  });

  it('do not flip round the edge of the board', () => {
    expect(reversi({ position: small(['-----O', 'X-----'], 'X') }).status).toBe('over');
  });

  it('refuse a move that is taken, flips nothing or is off the board', () => {
    const game = reversi();
    for (const move of ['d4', 'a1', 'i3', 'l2', 'd9', 'd0', 'd03', 'd3 c3', 'pass', '']) {
      expect(game.play(move)).toBe(false);
    }
    expect(game.play(' F5')).toBe(true);
    expect(game.replay().moves).toEqual(['f5']);
  });

  it('pass by themselves, and say who did', () => {
    const game = played(TO_A_PASS);
    expect(game.state).toMatchObject({ turn: 'white', passed: 'black' });
    game.play('e3');
    expect(game.state.passed).toBe(null);
  });

  it('end when neither side can move, with the outcome of the player', () => {
    const moves = WIPEOUT.match(/../g);
    expect(played(moves)).toMatchObject({ outcome: 'won', score: 13, state: { turn: null } });
    expect(played(moves, { player: 'white' })).toMatchObject({ outcome: 'lost', score: 0 });
    expect(reversi({ position: small(['X----O'], 'X') }).outcome).toBe('draw');
  });

  it('give the known counts of short lines', () => {
    expect(perftOfRules(reversi(), 5)).toEqual([4, 12, 56, 244, 1396]);
  });

  itWithReference('reversi/perft.jsonl', 'give the perft counts', (text) => {
    const depth = cases(6, 8);
    for (const size of [6, 8, 10]) {
      const rows = jsonLines(text).filter((row) => row.size === size && row.depth <= depth);
      expect(perftOfRules(reversi({ size }), depth)).toEqual(rows.map((row) => row.leaves));
    }
  });

  itWithReference('reversi/games.jsonl', 'replay 300 tournament games', (text) => {
    const records = jsonLines(text);
    expect(records).toHaveLength(300);
    for (const { moves, black, white } of records) {
      expect(reversi({ moves }).state).toMatchObject({ turn: null, discs: { black, white } });
    }
  });
});

describe('the free rules', () => {
  it('start on an empty 10x10 board, allow any square, and flip', () => {
    expect(reversi({ rules: 'free' }).legalMoves()).toHaveLength(100);
    const game = played(['h10', 'i10', 'j10'], { rules: 'free' });
    expect(game.state.board[9]).toBe('-------XXX');
    expect(game.play('j10')).toBe(false);
  });

  it('end only on a full board', () => {
    expect(playToEnd(reversi({ rules: 'free', size: 6 }))).toHaveLength(36);
  });
});

describe('options', () => {
  it.each([
    [{ size: '8', level: '3', player: 'Black', undos: Infinity, position: ' ' }, ''],
    [{ opponent: 'human', level: 6 }, 'opponent=human'],
    [{ rules: 'free' }, 'rules=free&size=10'],
    [{ moves: '1. F5' }, 'moves=f5&player=white'],
    [{ moves: 'f5', player: 'black' }, 'moves=f5'],
    [{ position: `${reversi().state.board.join('')} X` }, ''],
  ])('%j are the variant "%s"', (options, variant) => {
    expect(reversi(options).variant).toBe(variant);
  });

  it('name a bad value and what is allowed', () => {
    expect(() => reversi({ size: 7 })).toThrow(/size=7.*6, 8, 10/);
    expect(() => reversi({ level: 0 })).toThrow(/level=0.*1, 2/);
  });

  it('resolve alike without the readers', () => {
    const options = { seed: 'a', rules: 'free', opponent: 'human', level: 1 };
    expect(resolveOptions(lean, options)).toEqual(reversi(options).options);
  });

  it.each([
    { rules: 'free', size: 8 },
    { size: 10, moves: 'G6 G7' },
    { position: small(['-'.repeat(14), 'OX----XO'], 'O'), moves: 'd2' },
  ])('%j survive a replay', async (options) => {
    const game = reversi(options);
    playSome(game, 5);
    expect(await verifyReplay(JSON.stringify(game.replay()), { options })).toMatchObject({
      options: game.options,
      score: game.score,
    });
    expect(lean.isCustom(game.options)).toBe('moves' in options);
  });
});

describe('undo', () => {
  it("goes back to the player's turn across a pass, and redo comes forward again", () => {
    const game = played([...TO_A_PASS, 'e3']);
    const { state } = game;
    game.undo();
    expect(game.replay().moves).toEqual(TO_A_PASS.slice(0, 6));
    game.redo();
    expect(game.state).toEqual(state);
  });

  it('takes back one move between two people', () => {
    const game = played(TO_A_PASS, { opponent: 'human' });
    game.undo();
    expect(game.state).toMatchObject({ turn: 'white', last: 'a1' });
  });

  it("leaves the moves option and the computer's first move alone", () => {
    expect(reversi({ moves: 'f5d6' }).canUndo).toBe(false);
    expect(played(['f5'], { player: 'white' }).canUndo).toBe(false);
  });
});

describe('the history', () => {
  it('starts before the moves option', () => {
    const game = played(['c3'], { moves: 'f5d6' });
    const { states, moves } = historyOf(game.options, game.replay().moves);
    expect(moves).toEqual(['f5', 'd6', 'c3']);
    expect(states.map(({ last }) => last)).toEqual([null, ...moves]);
    expect(states.at(-1)).toEqual(game.state);
    expect(() => historyOf(game.options, ['a1'])).toThrow('Move 3, "a1"');
  });

  it.each([{}, { size: 10 }, { position: small(['-'.repeat(14), 'OX----XO'], 'O') }])(
    'is written as a transcript that reads back, with %j',
    (options) => {
      const game = reversi(options);
      const moves = formatTranscript(game.options, playToEnd(game));
      expect(reversi({ size: options.size, moves }).state.board).toEqual(game.state.board);
    },
  );
});

describe('an imported save', () => {
  const game = played(TO_A_PASS);
  const facts = { runId: 'r', assisted: false, ranked: true, winTold: false, scoreToBeat: 0 };
  const head = { version: 1, game: 'reversi', rulesVersion: 1, variant: '', seed: 'a', best: 0 };
  const read = (change) => {
    const state = { ...game.state, ...change };
    return readSave(JSON.stringify({ ...head, facts, ...game.progress, state }), game.options);
  };

  it('is read when sound', async () => {
    expect((await read({})).run.state).toEqual(game.state);
  });

  it.each([{ score: 60 }, { turn: 'black' }, { last: 'z9' }, { board: ['XO'] }, { discs: {} }])(
    'is refused with %j',
    (change) => expect(read(change)).rejects.toThrow('"state" is bad'),
  );
});

it.each([
  ['won', `XO${'-'.repeat(34)} X`],
  ['draw', `XO${'-'.repeat(31)}OOO X`],
  ['lost', `XO${'-'.repeat(30)}OOOO X`],
])('keeps the outcome %s when end() closes the run', (outcome, position) => {
  const game = reversi({ position });
  game.play('c1');
  expect([game.outcome, game.canUndo]).toEqual([outcome, true]);
  expect([game.end(), game.undo(), game.outcome]).toEqual([false, false, outcome]);
});
