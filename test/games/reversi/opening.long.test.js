import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { MailboxPosition } from '../../../src/games/reversi/ai/mailbox-position.ts';
import { Midgame } from '../../../src/games/reversi/ai/midgame.ts';
import { PatternPosition } from '../../../src/games/reversi/ai/pattern-position.ts';
import { DISC } from '../../../src/games/reversi/ai/position.ts';
import { cellsOf } from '../../../src/games/reversi/ai/request.ts';
import { unpackTables } from '../../../src/games/reversi/ai/tables.ts';
import { tables } from '../../../src/games/reversi/ai/weights.ts';
import { OPENINGS } from '../../../src/games/reversi/opening-table.ts';
import { formatTranscript } from '../../../src/games/reversi/transcript.ts';
import { finish } from '../../../tools/finish-search.js';
import { shapeOf } from '../../../tools/reversi/symmetry.js';
import { times } from '../../support/depth.js';
import { playToEnd } from '../../support/play.js';
import { reversi, verifyReplay } from './create.js';

const varied = (options) => reversi({ opening: 'varied', ...options });
const listOf = (size) => OPENINGS[size].trim().split(/\s+/);
const stateAfter = (moves, size) => reversi({ size, moves }).state;

// If one of these fails, released replays no longer play as they did.
describe('the released openings', () => {
  it.each([
    [8, 'a', 'f5f4f3g4e3f6c5e2'],
    [8, '2027-01-01', 'c4c5e6f5b6b5g4e7'],
    [8, '2027-01-02', 'c4c3f5f6c2d6e6f4'],
    [8, 'Bäckerei', 'c4c5d6e7b5e3f6f4'],
    [6, 'a', 'e4e3c2c5d5c1b1f4'],
    [6, '2027-01-01', 'b3b4e5e2a4d5e3e4'],
    [10, 'a', 'g6g5h4e7e4g7d5d4'],
    [10, '2027-01-01', 'd5d6f7f4d7g7e4e7'],
  ])('on size %i, the seed %s draws %s', (size, seed, moves) => {
    expect(varied({ size, seed }).state).toEqual(stateAfter(moves, size));
  });

  it('keep their order', () => {
    const all = [6, 8, 10].flatMap(listOf).join();
    expect(createHash('sha256').update(all).digest('hex').slice(0, 16)).toBe('827df03be8a30c84');
  });
});

describe('the table of openings', () => {
  it.each([
    [6, 200],
    [8, 400],
    [10, 200],
  ])('has on size %i %i different positions with Black to move', (size, count) => {
    const states = listOf(size).map((moves) => stateAfter(moves, size));
    expect(states).toHaveLength(count);
    expect(new Set(states.map(({ board }) => shapeOf(board))).size).toBe(count);
    expect(states.filter(({ turn, passed }) => turn !== 'black' || passed)).toEqual([]);
  });

  it('takes the four first moves for one position, and their three replies for three', () => {
    const shapes = (...games) => new Set(games.map((moves) => shapeOf(stateAfter(moves).board)));
    expect(shapes('d3', 'c4', 'f5', 'e6').size).toBe(1);
    expect(shapes('f5d6', 'f5f6', 'f5f4').size).toBe(3);
  });

  const weights = finish(unpackTables(tables));

  /** Unlike the search that chose the openings, this one passes over no line as hopeless. */
  function leadAfter(moves, size, depth) {
    const position = size === 8 ? new PatternPosition(weights) : new MailboxPosition(size, false);
    position.load(cellsOf(stateAfter(moves, size)));
    const list = new Uint8Array(100);
    const squares = list.subarray(0, position.listMoves(list, 0));
    const candidates = Array.from(squares, (square) => ({ square, bonus: 0, score: 0 }));
    const midgame = new Midgame();
    midgame.begin(position, false);
    for (const step of [depth - 4, depth - 2, depth]) finish(midgame.rank(candidates, step));
    return Math.abs(candidates[0].score / DISC);
  }

  it.each([
    { size: 6, depth: 12, discs: 6, uneven: 'b3b2d5c5a1e3e5f5' },
    { size: 8, depth: 11, discs: 3, uneven: 'e6d6c3f6g7f3c7f5' },
    { size: 10, depth: 8, discs: 2, uneven: 'e4d6e7d4g5f8d5h4' },
  ])(
    'stays within $discs discs on size $size, in a deeper search that rejects $uneven',
    ({ size, depth, discs, uneven }) => {
      const step = listOf(size).length / times(1, 20);
      const sample = listOf(size).filter((_, index) => index % step === 0);
      for (const moves of sample) expect(leadAfter(moves, size, depth), moves).toBeLessThan(discs);
      expect(leadAfter(uneven, size, depth - 3)).toBeGreaterThan(discs * 2);
    },
    300_000,
  );
});

describe('opening: varied', () => {
  it('gives the days of a year many different boards', () => {
    const dayOf = (index) => new Date(Date.UTC(2027, 0, 1 + index)).toISOString().slice(0, 10);
    const games = Array.from({ length: 365 }, (_, index) => varied({ seed: dayOf(index) }));
    expect(new Set(games.map(({ state }) => state.board.join())).size).toBeGreaterThan(220);
  });

  it('draws by the seed that it made up, if it is given none', () => {
    const game = varied({ seed: undefined });
    expect(varied({ seed: game.options.seed }).state).toEqual(game.state);
  });

  it('is a variant of its own, and leaves the others as they were', () => {
    expect(varied().variant).toBe('opening=varied');
    expect(reversi({ opening: ' Standard', size: 6 }).variant).toBe('size=6');
  });

  it('gives either colour the same board, and cannot be undone', () => {
    const game = varied({ player: 'white' });
    expect([game.state.board, game.score]).toEqual([varied().state.board, game.state.discs.white]);
    expect([varied().options.player, varied({ opponent: 'human' }).undo()]).toEqual([
      'black',
      false,
    ]);
  });

  it.each([6, 8, 10])('on size %i verifies, and its transcript reads back', async (size) => {
    const game = varied({ size });
    playToEnd(game);
    const replay = JSON.parse(JSON.stringify(game.replay()));
    const expected = { options: { size, opening: 'varied' } };
    expect(await verifyReplay(replay, expected)).toMatchObject({ ok: true, score: game.score });
    expect(await verifyReplay(replay, { options: { size } })).toMatchObject({
      code: 'wrong-options',
    });
    const reseeded = { ...replay, options: { ...replay.options, seed: 'b' } };
    expect(await verifyReplay(reseeded, expected)).toMatchObject({ code: 'illegal-move' });
    expect(stateAfter(formatTranscript(game.options, replay.moves), size)).toEqual(game.state);
  });

  it.each([{ rules: 'free' }, { moves: 'f5' }, { position: `-OX${'X'.repeat(61)} X` }])(
    'is refused with %o',
    (other) => {
      expect(() => varied(other)).toThrow(
        'Bad option opening="varied": it cannot go with free rules, position or moves.',
      );
    },
  );
});
