// A player's record, and a board's days: the archive, weeks and puzzles.
import { describe, expect, it, vi } from 'vitest';
import { createGame } from '../../lib/headless.js';
import { refusalOf } from './support/client.js';
import { play } from './support/plays.js';
import { jwt, SECRET } from './support/readers.js';
import { ENGINES, newDatabase } from './support/scratch.js';
import { serve, sharedServer } from './support/serve.js';

const daily = { game: '2048', options: { size: 3 }, seed: 'daily' };

/** One move to the left wins it. */
const PUZZLE = { board: '1024 1024 0 / 0 0 0 / 0 0 0' };
const winnable = { size: 3, target: 2048, stopAtTarget: true };

const boards = {
  daily,
  ranks: daily,
  season: { ...daily, timeZone: 'Asia/Tokyo', opens: '2030-01-10', closes: '2030-01-20' },
  free: { game: '2048' },
  position: { ...daily, options: { size: 3, ...PUZZLE } },
  weekly: { ...daily, every: 'week', attempts: 1, timeZone: 'Europe/Berlin' },
  puzzles: { ...daily, options: winnable, puzzles: { '2030-01-02': PUZZLE } },
};

const at = (day) => vi.setSystemTime(`2030-${day}T12:00Z`);

describe.each(ENGINES)('records on %s', (engine) => {
  const server = sharedServer(engine, { boards }, { ARCADE_PLAYER_SECRET: SECRET });
  const archive = (board, day, from = server) => from.anyone.get(`/v1/boards/${board}/days/${day}`);

  it('gives a reader who has never played zeros', async () => {
    const reader = server.as(jwt({ sub: 'new', name: 'Ada' }));
    const zeros = { best: 0, streak: 0, longestStreak: 0 };
    expect(await reader.board('free')).toMatchObject({
      player: { name: 'Ada', rank: null, total: 0, ...zeros },
      run: null,
      finishedRun: null,
    });
    expect(await reader.stats('free', 'recent=5')).toEqual({
      played: 0,
      won: 0,
      ...zeros,
      days: [],
      recent: [],
    });
    expect(await server.anyone.board('free')).not.toHaveProperty('player');
  });

  it('sums up days and streaks, which live until a whole day is missed, and go with erasure', async () => {
    const player = await server.newPlayer();
    const results = [];
    for (const [day, moves] of [
      ['01-01', 4],
      ['01-02', 9],
      ['01-02', 2],
      ['01-03', 5],
      ['01-05', 6],
    ]) {
      at(day);
      results.push({ ...(await player.finish('daily', { moves })), time: Date.now() });
    }
    const scores = results.map(({ score }) => score);
    const dayOf = (day, ...own) => ({
      day,
      played: own.length,
      won: 0,
      best: Math.max(...own),
      ranked: true,
    });
    at('01-06');
    await player.run('daily');
    expect(await player.stats('daily', 'recent=2')).toEqual({
      played: 5,
      won: 0,
      best: Math.max(...scores),
      streak: 1,
      longestStreak: 3,
      days: [
        dayOf('2030-01-01', scores[0]),
        dayOf('2030-01-02', scores[1], scores[2]),
        dayOf('2030-01-03', scores[3]),
        dayOf('2030-01-05', scores[4]),
      ],
      recent: results.slice(-2).map(({ runId, time, day, score }) => ({
        runId,
        time,
        day,
        score,
        won: false,
        ranked: true,
      })),
    });
    const { runId, day, score, outcome } = results.at(-1);
    expect((await player.board('daily')).finishedRun).toEqual({ runId, day, score, outcome });
    at('01-07');
    expect((await player.board('daily')).player).toMatchObject({ streak: 0, longestStreak: 3 });
    expect((await player.stats('free')).played).toBe(0);

    await player.erase();
    expect(await player.stats('daily')).toMatchObject({ played: 0, longestStreak: 0, days: [] });
    expect((await player.board('daily')).finishedRun).toBe(null);
  });

  it("gives the rank as it is now, and yesterday's list", async () => {
    at('02-01');
    const [first, second] = [await server.newPlayer(), await server.newPlayer()];
    await first.finish('ranks', { moves: 0 });
    expect((await first.board('ranks')).player).toMatchObject({ rank: 1, total: 1 });
    await second.finish('ranks', { name: 'Winner' });
    expect((await first.board('ranks')).player).toMatchObject({ rank: 2, total: 2 });
    at('02-02');
    expect((await first.board('ranks')).player).toMatchObject({ rank: null, total: 0 });
    expect(await server.anyone.scores('ranks', 'day=today')).toMatchObject({
      from: '2030-02-02',
      total: 0,
    });
    expect(await server.anyone.scores('ranks', 'day=yesterday&limit=1')).toMatchObject({
      from: '2030-02-01',
      entries: [{ name: 'Winner' }],
    });
  });

  it('keeps a streak through keepDays and other rules, and the archive its old rules', async () => {
    const url = await newDatabase(engine);
    at('01-01');
    const before = await serve(url, { boards: { daily } });
    const { token } = await before.newPlayer();
    const old = [];
    for (const day of ['01-01', '01-02', '01-03']) {
      at(day);
      old.push(await before.as(token).finish('daily'));
    }
    await before.close();
    vi.setSystemTime('2030-01-04T13:00Z');
    const after = await serve(url, {
      keepDays: 1,
      boards: { daily: { ...daily, options: { size: 5 } } },
    });
    const player = after.as(token);
    await expect
      .poll(async () => (await player.stats('daily', 'recent=9')).recent, { timeout: 60_000 })
      .toEqual([]);
    const { score } = await player.finish('daily', { moves: 1 });
    expect(await player.stats('daily')).toMatchObject({ played: 4, streak: 4, best: score });
    expect((await archive('daily', '2030-01-02', after)).body.options).toEqual(old[1].options);
  });

  it('gives the games of past days, and no other', async () => {
    at('01-12');
    const { options } = await (await server.newPlayer()).run('season');
    const statuses = (board, days) =>
      Promise.all(days.map(async (day) => (await archive(board, `2030-01-${day}`)).status));
    expect(await statuses('season', ['09', '10', '11', '12', '13'])).toEqual([
      404, 200, 200, 404, 404,
    ]);
    at('01-25');
    expect((await archive('season', '2030-01-12')).body).toEqual({ options });
    expect(await statuses('season', ['19', '20'])).toEqual([200, 404]);
    expect([await statuses('free', ['01']), await statuses('position', ['01'])]).toEqual([
      [404],
      [404],
    ]);
    expect(refusalOf(await archive('season', 'soon'))).toBe('400 bad-request');
  });

  it('lets the game, the attempts and the streak of a weekly board go by weeks', async () => {
    const [player, other] = [await server.newPlayer(), await server.newPlayer()];
    at('03-20');
    await player.finish('weekly', { moves: 3 });
    at('03-26');
    const result = await player.finish('weekly', { moves: 3 });
    at('03-31');
    expect(await player.board('weekly')).toMatchObject({
      every: 'week',
      day: '2030-03-25',
      // The clocks have gone forward.
      nextDayAt: '2030-03-31T22:00:00.000Z',
      attemptsLeft: 0,
      player: { streak: 2, rank: 1 },
    });
    expect((await other.finish('weekly', { moves: 1 })).options).toEqual(result.options);
    expect((await other.scores('weekly')).entries).toMatchObject([
      { watchable: false },
      { watchable: false },
    ]);
    expect((await archive('weekly', '2030-03-26')).status).toBe(404);

    at('04-07');
    expect(await player.board('weekly')).toMatchObject({ attemptsLeft: 1, player: { streak: 2 } });
    expect((await archive('weekly', '2030-03-28')).body.options).toEqual(result.options);
    expect(await other.scores('weekly', 'day=yesterday')).toMatchObject({
      from: '2030-03-25',
      total: 2,
    });
    at('04-08');
    expect((await player.board('weekly')).player).toMatchObject({ streak: 0, longestStreak: 2 });
  });

  it('deals a puzzle on its date only, and ranks it with the other days', async () => {
    const player = await server.newPlayer();
    const { board } = createGame('2048', { ...winnable, ...PUZZLE }).options;
    at('01-01');
    expect((await player.finish('puzzles', { moves: 2 })).options.board).toBe(null);
    const announced = await server.anyone.board('puzzles');
    at('01-02');
    const { options, variant } = await player.board('puzzles');
    expect({ options, variant }).toEqual({
      options: announced.options,
      variant: announced.variant,
    });
    expect((await archive('puzzles', '2030-01-02')).status).toBe(404);

    const run = await player.run('puzzles');
    expect(run.options.board).toEqual(board);
    const usual = play('2048', { options: { ...run.options, board: null } }).replay();
    expect(refusalOf(await player.send(run, { replay: usual }))).toBe('422 wrong-options');
    const game = createGame('2048', run.options);
    game.play('left');
    expect((await player.send(run, { replay: game.replay() })).body).toMatchObject({
      outcome: 'won',
      rank: 1,
    });
    expect(refusalOf(await player.get(`/v1/entries/${run.runId}/replay`))).toBe('403 withheld');
    expect(await player.stats('puzzles')).toMatchObject({ streak: 2, won: 1, best: game.score });

    at('01-03');
    expect((await archive('puzzles', '2030-01-02')).body.options).toEqual(run.options);
    expect((await player.run('puzzles')).options.board).toBe(null);
  });
});
