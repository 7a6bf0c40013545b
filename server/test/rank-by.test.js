// Boards on which the quickest or the shortest win comes first.
import { describe, expect, it, vi } from 'vitest';
import { createGame } from '../../lib/headless.js';
import { ENGINES, newDatabase } from './support/scratch.js';
import { serve, sharedServer } from './support/serve.js';

/** A move to the left wins it. */
const quick = {
  game: '2048',
  options: { size: 3, stopAtTarget: true, board: '1024 1024 0 / 0 0 0 / 0 0 0' },
};
const rewards = [
  { score: 10_000, label: 'Gold', codes: ['GOLD'] },
  { score: 60_000, label: 'Silver', codes: ['SILVER-1', 'SILVER-2'] },
];
const time = { ...quick, rankBy: 'time' };
const boards = {
  time,
  prize: { ...time, rewards },
  week: time,
  moves: { game: 'sudoku', rankBy: 'moves', options: { difficulty: 'easy' } },
  sudoku: { game: 'sudoku', options: { difficulty: 'easy' } },
};

const at = (day) => vi.setSystemTime(`2030-01-${day}T12:00Z`);

/** Wins a run, or gives it up, some milliseconds after it was dealt. */
async function finishIn(player, board, ms, { wins = true } = {}) {
  const run = await player.run(board);
  const game = createGame('2048', run.options);
  if (wins) game.play('left');
  else game.end();
  vi.setSystemTime(Date.now() + ms);
  return { runId: run.runId, ...(await player.send(run, { replay: game.replay() })).body };
}

/** Fills each empty cell in turn with the first digit that lets the rest be filled. */
function solve(cells) {
  const cell = cells.indexOf(0);
  if (cell < 0) return cells;
  const placeOf = (at) => [
    at % 9,
    Math.floor(at / 9),
    `${Math.floor(at / 27)} ${Math.floor((at % 9) / 3)}`,
  ];
  const own = placeOf(cell);
  const taken = cells.filter((_, at) => placeOf(at).some((part, kind) => part === own[kind]));
  for (let digit = 1; digit <= 9; digit++) {
    const solved = !taken.includes(digit) && solve(cells.with(cell, digit));
    if (solved) return solved;
  }
}

describe.each(ENGINES)('rankBy on %s', (engine) => {
  const server = sharedServer(engine, { boards });
  const newPlayers = (count) => Promise.all(Array.from({ length: count }, server.newPlayer));
  const figures = async (player, board, query) =>
    (await player.scores(board, query)).entries.map(({ score }) => score);

  it("ranks wins by the server's time, and counts the rest as played only", async () => {
    at('01');
    const [slow, fast, loser] = await newPlayers(3);
    expect(await finishIn(slow, 'time', 90_000)).toMatchObject({
      score: 90_000,
      rank: 1,
      total: 1,
    });
    expect(await finishIn(fast, 'time', 30_001)).toMatchObject({
      score: 30_001,
      rank: 1,
      total: 2,
    });
    expect(await finishIn(slow, 'time', 30_002)).toMatchObject({ rank: 2, total: 2 });
    await finishIn(slow, 'time', 99_000);
    const none = { score: 0, outcome: 'ended', rank: null, total: 2 };
    for (const player of [slow, loser]) {
      const { runId, ...result } = await finishIn(player, 'time', 5, { wins: false });
      expect(result).toEqual(none);
      expect(await player.log({ runId })).toMatchObject({ state: 'ranked', result: none });
      expect((await player.board('time')).finishedRun).toMatchObject({ runId, score: 0 });
    }
    expect(await figures(loser, 'time')).toEqual([30_001, 30_002]);
    expect(await loser.board('time')).toMatchObject({
      rankBy: 'time',
      player: { best: 0, rank: null, total: 2, streak: 1 },
    });
    expect(await slow.stats('time', 'recent=2')).toMatchObject({
      played: 4,
      won: 3,
      best: 30_002,
      days: [{ best: 30_002 }],
      recent: [{ score: 99_000 }, { score: 0 }],
    });

    // The lists are worked out afresh when a ban is lifted.
    const { entries } = (await server.admin('GET', 'boards/time/entries?best=all')).body;
    expect(entries.map(({ score }) => score)).toEqual([30_001, 30_002]);
    for (const banned of [true, false])
      await server.admin('PATCH', `players/${entries[1].player}`, { banned });
    expect(await slow.scores('time')).toMatchObject({ total: 2, own: { score: 30_002, rank: 2 } });
  });

  it('gives a tier at or under its figure', async () => {
    at('01');
    const [first, second] = await newPlayers(2);
    expect(await first.board('prize')).toMatchObject({
      rewardTiers: [{ label: 'Silver' }, { label: 'Gold' }],
      rewardScore: 60_000,
    });
    expect(await finishIn(first, 'prize', 1, { wins: false })).not.toHaveProperty('rewards');
    expect(await finishIn(first, 'prize', 60_001)).not.toHaveProperty('rewards');
    expect((await finishIn(first, 'prize', 60_000)).rewards).toMatchObject([{ code: 'SILVER-1' }]);
    expect(await finishIn(second, 'prize', 10_000)).toMatchObject({
      rewards: [{ code: 'SILVER-2' }, { code: 'GOLD' }],
      reward: 'GOLD',
    });
  });

  it("orders a league's week by the days won, and then by their sum", async () => {
    const [once, slow, fast] = await newPlayers(3);
    const { body: league } = await server.call('POST', '/v1/leagues', {
      token: once.token,
      body: { name: 'Us' },
    });
    for (const player of [slow, fast]) await player.accept(league);
    for (let day = 14; day <= 20; day++) {
      at(day);
      await finishIn(once, 'week', 10, { wins: day === 14 });
      await finishIn(slow, 'week', day === 20 ? 1001 : 1000);
      await finishIn(fast, 'week', 1000);
    }
    expect((await once.scores('week', `league=${league.id}&period=week`)).entries).toMatchObject([
      { days: 7, score: 7000 },
      { days: 7, score: 7001 },
      { days: 1, score: 10 },
    ]);
  });

  it('ranks a sudoku by time unless the board says moves', async () => {
    at('01');
    const player = await server.newPlayer();
    for (const board of ['sudoku', 'moves']) {
      const run = await player.run(board);
      const game = createGame('sudoku', run.options);
      const { givens } = game.state;
      solve(givens).forEach((digit, cell) => givens[cell] || game.play({ cell, digit }));
      vi.setSystemTime(Date.now() + 123_456);
      const score = board === 'moves' ? givens.filter((digit) => !digit).length : 123_456;
      expect((await player.send(run, { replay: game.replay() })).body).toEqual({
        score,
        outcome: 'won',
        rank: 1,
        total: 1,
      });
    }
  });

  it.each(['sudoku', 'moves'])(
    'counts a sudoku that is given up on %s as played',
    async (board) => {
      const player = await server.newPlayer();
      const run = await player.run(board);
      const game = createGame('sudoku', run.options);
      game.end();
      const { body } = await player.send(run, { replay: game.replay() });
      expect(body).toMatchObject({ score: 0, outcome: 'ended', rank: null });
      expect(await player.stats(board)).toMatchObject({ played: 1, won: 0, streak: 1 });
      expect((await player.board(board)).run).toBeNull();
    },
  );

  it('starts the lists afresh under another measure, and keeps the streak', async () => {
    const url = await newDatabase(engine);
    at('01');
    const before = await serve(url, { boards: { board: time } });
    const { token } = await before.newPlayer();
    await finishIn(before.as(token), 'board', 5000);
    at('02');
    const player = (await serve(url, { boards: { board: quick } })).as(token);
    expect(await figures(player, 'board')).toEqual([]);
    const { score } = await finishIn(player, 'board', 5000);
    expect(score).toBe(2048);
    expect(await player.stats('board', 'recent=2')).toMatchObject({
      streak: 2,
      best: score,
      days: [{ best: 0 }, { best: score }],
      recent: [{ score: 0 }, { score }],
    });
  });
});
