import { suggest } from 'arcade-elements/ai';
import { createGame, registerGame, verifyReplay } from 'arcade-elements/headless';
import { describe, expect, it } from 'vitest';
import { rules as fourInARow } from '../../examples/four-in-a-row/four-in-a-row.js';

const check = (game, more) =>
  verifyReplay(game.replay(), { options: 'any', opponent: 'check', ...more });

/** A whole game in which the computer moves as the element's does, with hints between its moves. */
async function playReversi(options) {
  const game = createGame('reversi', { seed: 'honest', ...options });
  const { level, player } = game.options;
  while (!game.outcome)
    game.play(await suggest(game, game.state.turn === player ? { timeMs: 2 } : { level }));
  return game;
}

describe("opponent: 'check'", () => {
  it('refuses the nine-move wipe-out, which is legal', async () => {
    const game = createGame('reversi', { seed: 'a', level: 5 });
    for (const move of 'e6f4e3f6g5d6e7f5c5'.match(/../g)) game.play(move);
    expect(await check(game, { opponent: null })).toMatchObject({ ok: true, outcome: 'won' });
    expect(await check(game)).toMatchObject({ ok: false, code: 'wrong-opponent' });
  });

  it('passes honest games of every kind, also when they are checked at once', async () => {
    const games = [];
    for (const options of [
      { level: 1 },
      { level: 2, player: 'white' },
      { level: 3, size: 10 },
      { level: 3, size: 6, rules: 'free' },
      { level: 4, size: 6 },
      { level: 2, opening: 'varied' },
      { level: 5 },
    ])
      games.push(await playReversi(options));
    const verdicts = await Promise.all(games.map((game) => check(game)));
    expect(verdicts.map(({ ok, score }) => [ok, score])).toEqual(
      games.map(({ score }) => [true, score]),
    );
  });

  it('names the one move that differs', async () => {
    const { moves } = (await playReversi({ level: 3 })).replay();
    const game = createGame('reversi', { seed: 'honest' });
    for (const move of moves.slice(0, 11)) game.play(move);
    game.play(game.legalMoves().find((move) => move !== moves[11]));
    expect((await check(game)).reason).toMatch(/^Move 12, /);
  });

  it.each([
    ['reversi', { level: 6 }, 'level 6'],
    ['race-2048', {}, 'pace'],
  ])('says why %s %j cannot be checked', async (id, options, reason) => {
    expect(await check(createGame(id, options))).toEqual({
      ok: false,
      code: 'bad-request',
      reason: expect.stringContaining(reason),
    });
  });

  it('has nothing to refuse where there is no computer', async () => {
    expect((await check(createGame('2048'))).ok).toBe(true);
    expect((await check(createGame('reversi', { opponent: 'human' }))).ok).toBe(true);
  });

  it('keeps to maxMs', async () => {
    const game = await playReversi({ level: 5 });
    expect((await check(game, { maxMs: 10 })).code).toBe('timeout');
  });

  it.each([{ opponent: true }, { opponent: 'ai' }, { withReplay: 'yes' }])(
    'refuses %j',
    async (field) => expect((await check(createGame('2048'), field)).code).toBe('bad-request'),
  );

  it('serves an outside game that has computerMove(), and refuses one that has none', async () => {
    registerGame(fourInARow);
    registerGame({ ...fourInARow, id: 'silent', computerMove: undefined });
    const [honest, forged] = [0, 1].map(() => createGame('four-in-a-row', { seed: 'a' }));
    while (!honest.outcome) {
      const { state, options } = honest;
      honest.play(state.turn ? fourInARow.computerMove(state, options) : honest.legalMoves()[0]);
    }
    for (const column of [0, 1, 0, 1, 0, 1, 0]) forged.play(column);
    expect((await check(honest)).ok).toBe(true);
    expect((await check(forged)).code).toBe('wrong-opponent');
    expect((await check(createGame('silent'))).reason).toContain('no computerMove()');
  });
});

it('withReplay gives the replay without what was smuggled into it', async () => {
  const game = createGame('ball-pool', { seed: 'a' });
  game.play({ drop: 100 });
  game.advance(500);
  game.end();
  const replay = game.replay();
  const moves = replay.moves.map(({ tick, move }) => ({ tick, a: 1, move: { ...move, b: 2 } }));
  const verdict = await verifyReplay({ ...replay, moves, advert: 'Buy' }, { withReplay: true });
  expect(verdict.replay).toEqual(replay);
});
