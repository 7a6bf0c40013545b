import { describe, expect, it, vi } from 'vitest';
import { suggest } from '../../lib/ai.js';
import { createGame } from '../../lib/headless.js';
import { refusalOf } from './support/client.js';
import { play, playPool } from './support/plays.js';
import { ENGINES, newDatabase } from './support/scratch.js';
import { serve, sharedServer } from './support/serve.js';

const daily = {
  game: '2048',
  options: { size: 5 },
  seed: 'daily',
  timeZone: 'Europe/Berlin',
  attempts: 1,
};
const boards = {
  daily,
  free: { game: '2048', options: { size: 3 } },
  three: { game: '2048', attempts: 3 },
  fixed: { game: '2048', seed: 'Spring' },
  timed: { game: '2048', options: { timeLimit: '1:30' } },
  season: {
    game: '2048',
    timeZone: 'Asia/Tokyo',
    opens: '2031-01-10',
    closes: '2031-02-01T00:00Z',
  },
  pool: { game: 'ball-pool', options: { timeLimit: 5 }, graceSeconds: 600 },
  tiles: { game: 'triple-tiles', options: { level: 2 } },
  reversi: { game: 'reversi', options: { level: 2, opening: 'varied' } },
};

describe.each(ENGINES)('runs on %s', (engine) => {
  const server = sharedServer(engine, { boards });

  it('describes a board without its seed', async () => {
    vi.setSystemTime('2030-03-30T23:30Z');
    expect(await server.anyone.board('daily')).toEqual({
      game: '2048',
      rulesVersion: 1,
      options: { ...createGame('2048', { size: 5 }).options, seed: undefined },
      variant: 'size=5',
      daily: true,
      every: 'day',
      rankBy: 'score',
      attempts: 1,
      state: 'open',
      opens: null,
      closes: null,
      timeZone: 'Europe/Berlin',
      day: '2030-03-31',
      // That day has 23 hours.
      nextDayAt: '2030-03-31T22:00:00.000Z',
      now: '2030-03-30T23:30:00.000Z',
      graceSeconds: 10,
      periods: ['day', 'week', 'all'],
      replays: true,
    });
    expect(JSON.stringify(await server.anyone.board('fixed'))).not.toContain('Spring');
    expect(refusalOf(await server.anyone.get('/v1/boards/constructor'))).toBe('404 not-found');
  });

  it("deals all players one daily seed, which changes at the board's midnight", async () => {
    const [one, other] = [await server.newPlayer(), await server.newPlayer()];
    vi.setSystemTime('2030-06-01T21:59:59Z');
    const { seed } = (await one.run('daily')).options;
    expect((await other.run('daily')).options.seed).toBe(seed);
    expect(refusalOf(await one.start('daily'))).toBe('403 no-attempts');

    const elsewhere = await serve(await newDatabase(engine), { boards: { daily } });
    expect((await (await elsewhere.newPlayer()).run('daily')).options.seed).not.toBe(seed);
    const restarted = await serve(server.databaseUrl, { boards: { daily } });
    expect((await (await restarted.newPlayer()).run('daily')).options.seed).toBe(seed);

    vi.setSystemTime('2030-06-01T22:00Z');
    expect((await one.board('daily')).attemptsLeft).toBe(1);
    expect((await one.run('daily')).options.seed).not.toBe(seed);
  });

  it('deals a new seed for each run, unless the board has its own', async () => {
    const player = await server.newPlayer();
    const seedOn = async (board) => (await player.run(board)).options.seed;
    expect(await seedOn('free')).not.toBe(await seedOn('free'));
    expect(await seedOn('fixed')).toBe('Spring');
  });

  it('shows an open run again, until it is finished', async () => {
    const player = await server.newPlayer();
    expect(await player.board('three')).toMatchObject({ attemptsLeft: 3, run: null });
    const { attemptsLeft, now: _, ...run } = await player.run('three');
    expect(attemptsLeft).toBe(2);
    expect(await player.board('three')).toMatchObject({ attemptsLeft, run });
    await player.send(run, { replay: play('2048', run).replay() });
    expect(await player.board('three')).toMatchObject({ attemptsLeft, run: null });
  });

  it('spends no attempt on a request that is repeated with its key', async () => {
    const [player, other] = [await server.newPlayer(), await server.newPlayer()];
    const key = { 'idempotency-key': 'first' };
    const answers = await Promise.all([1, 2, 3].map(() => player.start('daily', key)));
    expect(answers.map(({ status }) => status)).toEqual([201, 201, 201]);
    expect(new Set(answers.map(({ body }) => body.runId)).size).toBe(1);
    expect((await other.start('daily', key)).body.runId).not.toBe(answers[0].body.runId);
    expect(refusalOf(await player.start('daily', { 'idempotency-key': 'next' }))).toBe(
      '403 no-attempts',
    );
  });

  it('opens and closes by date', async () => {
    const player = await server.newPlayer();
    const tryAt = async (time) => {
      vi.setSystemTime(time);
      const { status, body } = await player.start('season');
      return [(await player.board('season')).state, body.code ?? status];
    };
    expect(await tryAt('2031-01-09T14:59:59Z')).toEqual(['upcoming', 'closed']);
    expect(await tryAt('2031-01-09T15:00Z')).toEqual(['open', 201]);
    expect(await tryAt('2031-01-31T23:59:59Z')).toEqual(['open', 201]);
    const { run } = await player.board('season');
    expect(await tryAt('2031-02-01T00:00Z')).toEqual(['closed', 'closed']);
    vi.setSystemTime('2031-02-01T00:00:11Z');
    expect(refusalOf(await player.send(run, { replay: play('2048', run).replay() }))).toBe(
      '422 too-late',
    );
  });

  it('takes the score from the replay alone', async () => {
    const player = await server.newPlayer();
    const run = await player.run('free');
    const game = play('2048', run);
    const { body } = await player.send(run, {
      replay: { ...game.replay(), score: 1e6 },
      score: 1e6,
    });
    expect(body).toEqual({ score: game.score, outcome: 'lost', rank: 1, total: 1 });
  });

  it('refuses a replay that is not of this run or not finished, and leaves the run open', async () => {
    const player = await server.newPlayer();
    const run = await player.run('free');
    const honest = play('2048', run).replay();
    const under = (changes) =>
      play('2048', { options: { ...run.options, ...changes } }, 20).replay();
    for (const [replay, code] of [
      [under({ seed: 'mine' }), 'wrong-options'],
      [under({ size: 6 }), 'wrong-options'],
      [play('reversi', { options: {} }).replay(), 'wrong-game'],
      [{ ...honest, moves: [...honest.moves, 'up'] }, 'illegal-move'],
      [{ ...honest, moves: honest.moves.slice(0, 5) }, 'incomplete'],
      [{ ...honest, version: 99 }, 'unsupported-version'],
      ['{', 'malformed'],
      [null, 'malformed'],
      [{ ...honest, padding: 'x'.repeat(5_000_000) }, 'too-large'],
    ])
      expect(refusalOf(await player.send(run, { replay }))).toBe(`422 ${code}`);
    expect(refusalOf(await player.send(run, {}))).toBe('400 bad-request');
    expect((await player.send(run, { replay: JSON.stringify(honest) })).status).toBe(200);
  });

  it('holds the first result as final, and answers it again alike', async () => {
    const [player, rival] = [await server.newPlayer(), await server.newPlayer()];
    const run = await player.run('fixed');
    const replay = play('2048', run, 10).replay();
    expect(refusalOf(await rival.send(run, { replay }))).toBe('404 not-found');
    const answers = await Promise.all(
      [1, 2, 3].map(() => player.send(run, { replay, name: 'First' })),
    );
    await rival.finish('fixed');

    const reordered = Object.fromEntries(Object.entries(replay).reverse());
    answers.push(await player.send(run, { replay: reordered, name: 'Second' }));
    expect(answers.map(({ body }) => body)).toEqual(Array(4).fill(answers[0].body));
    expect(answers[0].body).toMatchObject({ outcome: 'ended', rank: 1, total: 1 });
    expect((await player.scores('fixed')).own).toMatchObject({
      id: run.runId,
      name: 'Second',
      rank: 2,
    });
    expect(refusalOf(await player.send(run, { replay: play('2048', run).replay() }))).toBe(
      '409 finished',
    );
  });

  it('holds a time limit by its own clock, with ten seconds of grace', async () => {
    const player = await server.newPlayer();
    vi.setSystemTime('2030-01-01T12:00Z');
    const runs = [await player.run('timed'), await player.run('timed')];
    expect(runs[0]).toMatchObject({
      endsAt: '2030-01-01T12:01:30.000Z',
      expiresAt: '2030-01-01T12:01:40.000Z',
    });
    const send = (run) => player.send(run, { replay: play('2048', run, 9).replay() });
    vi.setSystemTime('2030-01-01T12:01:40Z');
    expect((await send(runs[0])).status).toBe(200);
    vi.setSystemTime('2030-01-01T12:01:40.001Z');
    expect(refusalOf(await send(runs[1]))).toBe('422 too-late');
    expect((await player.board('timed')).run).toBe(null);
    expect((await send(runs[0])).status).toBe(200);
  });

  it('lets a player think of another name after the deadline, but not of other moves', async () => {
    const player = await server.newPlayer();
    const run = await player.run('timed');
    const replay = play('2048', run, 9).replay();
    vi.setSystemTime(run.endsAt);
    expect(refusalOf(await player.send(run, { replay, name: 'x'.repeat(25) }))).toBe(
      '422 bad-name',
    );
    vi.setSystemTime(Date.parse(run.expiresAt) + 60_000);
    expect(refusalOf(await player.send(run, { replay: play('2048', run).replay() }))).toBe(
      '422 too-late',
    );
    expect((await player.send(run, { replay, name: 'Short' })).status).toBe(200);
  });

  it('counts a daily that is finished after midnight for its own day, for two hours', async () => {
    const players = [await server.newPlayer(), await server.newPlayer()];
    vi.setSystemTime('2030-08-01T21:50Z');
    const runs = await Promise.all(players.map((player) => player.run('daily')));
    const send = (index) =>
      players[index].send(runs[index], { replay: play('2048', runs[index], 9).replay() });
    vi.setSystemTime('2030-08-01T23:59Z');
    expect((await send(0)).body).toMatchObject({ rank: 1, total: 1 });
    expect((await players[0].board('daily')).attemptsLeft).toBe(1);
    expect((await players[0].scores('daily')).total).toBe(0);
    expect((await players[0].scores('daily', 'day=2030-08-01')).total).toBe(1);
    vi.setSystemTime('2030-08-02T00:01Z');
    expect(refusalOf(await send(1))).toBe('422 too-late');
  });

  it('ranks the pool within its time limit, and triple tiles', async () => {
    const player = await server.newPlayer();
    const pool = await player.run('pool');
    expect(refusalOf(await player.send(pool, { replay: playPool(pool, 7).replay() }))).toBe(
      '422 illegal-move',
    );
    const poured = playPool(pool, 5);
    expect((await player.send(pool, { replay: poured.replay() })).body.score).toBe(poured.score);

    const tiles = await player.run('tiles');
    const game = createGame('triple-tiles', tiles.options);
    for (const pick of game.solution()) game.play({ pick });
    expect((await player.send(tiles, { replay: game.replay() })).body).toMatchObject({
      score: game.score,
      outcome: 'won',
    });
  });

  it("ranks Reversi only with the computer's own moves, and played to its end", async () => {
    const player = await server.newPlayer();
    const run = await player.run('reversi');
    const forged = play('reversi', run);
    expect(refusalOf(await player.send(run, { replay: forged.replay() }))).toBe(
      '422 wrong-opponent',
    );

    const game = createGame('reversi', run.options);
    while (!game.outcome) game.play(await suggest(game, { level: 2 }));
    const replay = game.replay();
    const stopped = { ...replay, moves: replay.moves.slice(0, 21), ended: true };
    expect(refusalOf(await player.send(run, { replay: stopped }))).toBe('422 incomplete');
    expect((await player.send(run, { replay })).body.score).toBe(game.score);
  });

  it('starts a new ranking when the rules change, and still takes the runs that were open', async () => {
    const url = await newDatabase(engine);
    const under = (size) =>
      serve(url, { boards: { one: { game: '2048', options: { size }, attempts: 2 } } });
    const before = await under(3);
    const { token } = await before.newPlayer();
    const run = await before.as(token).run('one');
    const player = (await under(4)).as(token);
    expect((await player.send(run, { replay: play('2048', run).replay() })).status).toBe(200);
    expect((await player.scores('one')).total).toBe(0);
    expect((await player.board('one')).attemptsLeft).toBe(1);
    expect((await before.as(token).scores('one')).total).toBe(1);
  });
});
