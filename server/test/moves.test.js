// A run's log of moves: going on elsewhere, a result that never comes, and a Start that gets no answer.
import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { createGame } from '../../lib/headless.js';
import { times } from '../../test/support/depth.js';
import { refusalOf } from './support/client.js';
import { play } from './support/plays.js';
import { jwt, SECRET } from './support/readers.js';
import { ENGINES, newDatabase } from './support/scratch.js';
import { serve, sharedServer } from './support/serve.js';
import { query } from './support/sql.js';

const timed = { game: '2048', options: { timeLimit: 60 } };
const boards = {
  free: { game: '2048' },
  timed,
  once: { ...timed, attempts: 1 },
  untimed: { game: '2048', attempts: 1 },
  prize: { ...timed, reward: { score: 0, codes: ['BUN-1', 'BUN-2'] } },
  pool: { game: 'ball-pool', options: { timeLimit: 3 } },
};

const eventually = (read) => expect.poll(read, { timeout: 60_000 });
const pass = (seconds) => vi.setSystemTime(Date.now() + seconds * 1000);
const first = (moves, more) => ({ version: 0, from: 0, moves, ...more });

describe.each(ENGINES)('moves on %s', (engine) => {
  const server = sharedServer(engine, { boards }, { ARCADE_PLAYER_SECRET: SECRET });

  it('lets another device go on, and tells the one that has fallen behind', async () => {
    const [phone, laptop] = [1, 2].map((iat) => server.as(jwt({ sub: 'two devices', iat })));
    const run = await phone.run('free');
    const opening = first(['up', 'left', 'down'], { hintsUsed: 2, assisted: true });
    expect((await phone.move(run, opening)).body).toEqual({ version: 1 });
    expect((await laptop.board('free')).run).toMatchObject({ runId: run.runId, version: 1 });
    const undone = {
      version: 1,
      from: 2,
      moves: ['right'],
      undosUsed: 1,
      hintsUsed: 0,
      assisted: false,
    };
    expect((await laptop.move(run, undone)).body).toEqual({ version: 2 });

    expect((await phone.move(run, opening)).body).toEqual({ version: 1 });
    for (const version of [0, 1, 3])
      expect(refusalOf(await phone.move(run, { version, from: 0, moves: ['up'] }))).toBe(
        '409 moved-on',
      );
    const { attemptsLeft, now, ...dealt } = run;
    expect(await phone.log(run)).toEqual({
      ...dealt,
      version: 2,
      moves: ['up', 'left', 'right'],
      undosUsed: 1,
      hintsUsed: 2,
      assisted: true,
      state: 'open',
    });
  });

  it('holds what any series of batches and repeats leads to', async () => {
    const step = fc.record({
      back: fc.nat(4),
      moves: fc.array(fc.nat(), { maxLength: 4 }),
      isRepeated: fc.boolean(),
    });
    const player = await server.newPlayer();
    const property = fc.asyncProperty(
      fc.array(step, { minLength: 3, maxLength: 8 }),
      async (steps) => {
        const run = await player.run('free');
        let expected = [];
        for (const [version, { back, moves, isRepeated }] of steps.entries()) {
          const from = Math.max(0, expected.length - back);
          const send = async () => (await player.move(run, { version, from, moves })).body;
          for (const answer of await Promise.all(isRepeated ? [send(), send()] : [send()]))
            expect(answer).toEqual({ version: version + 1 });
          expected = [...expected.slice(0, from), ...moves];
        }
        expect(await player.log(run)).toMatchObject({ version: steps.length, moves: expected });
      },
    );
    await fc.assert(property, { numRuns: times(4, 80) });
  });

  it("judges a result by itself, keeps the log's word on help, and then drops the log", async () => {
    const player = await server.newPlayer();
    const run = await player.run('free');
    await player.move(run, first(['nonsense'], { assisted: true, undosUsed: 3 }));
    const replay = play('2048', run, 5).replay();
    await player.send(run, { replay: { ...replay, moves: ['sideways'] } });
    expect(await player.log(run)).toMatchObject({
      state: 'open',
      refusal: 'illegal-move',
      moves: ['nonsense'],
    });
    const { body: result } = await player.send(run, { replay });
    expect((await player.scores('free')).own.assisted).toBe(true);
    const log = await player.log(run);
    expect(log).toMatchObject({
      state: 'ranked',
      result,
      moves: replay.moves,
      ended: true,
      undosUsed: 3,
    });
    expect(log).not.toHaveProperty('refusal');
    expect(refusalOf(await player.move(run, { version: 1, from: 0, moves: [] }))).toBe(
      '409 finished',
    );
    const kept = `select * from move_batches where run_id = '${run.runId}'`;
    expect(await query(server.databaseUrl, kept)).toEqual([]);
  });

  it("refuses others' runs and bad batches, and loses nothing by it", async () => {
    const [player, other] = [await server.newPlayer(), await server.newPlayer()];
    const run = await player.run('timed');
    await player.move(run, first(['up']));
    for (const stranger of [other, server.as(jwt({ sub: 'nobody' }))]) {
      expect(refusalOf(await stranger.move(run, first(['up'])))).toBe('404 not-found');
      expect(refusalOf(await stranger.get(`/v1/runs/${run.runId}`))).toBe('404 not-found');
    }
    const next = { version: 1, from: 1, moves: [] };
    for (const [change, refusal] of [
      [{ from: 2 }, '400 bad-request'],
      [{ moves: 'up' }, '400 bad-request'],
      [{ undosUsed: 2 ** 40 }, '400 bad-request'],
      [{ moves: ['x'.repeat(1_000_000)] }, '413 too-large'],
      [{ moves: JSON.parse('['.repeat(40) + ']'.repeat(40)) }, '422 malformed'],
    ])
      expect(refusalOf(await player.move(run, { ...next, ...change }))).toBe(refusal);
    expect(await player.log(run)).toMatchObject({ version: 1, moves: ['up'] });

    await player.erase();
    expect(await player.log(run)).toMatchObject({ state: 'expired', moves: [] });
    expect(refusalOf(await player.move(run, next))).toBe('409 finished');
  });

  it('bounds a log, and the rate of batches', async () => {
    const own = await serve(await newDatabase(engine), { boards, limits: { movesPerPlayer: 14 } });
    const player = await own.newPlayer();
    const [long, large] = [await player.run('free'), await player.run('free')];
    const moves = Array(250_001).fill(0);
    expect((await player.move(long, first(moves))).status).toBe(200);
    expect(refusalOf(await player.move(long, { version: 1, from: moves.length, moves }))).toBe(
      '413 too-large',
    );
    const statuses = [];
    for (let version = 0; version < 11; version++)
      statuses.push(
        (await player.move(large, { version, from: 0, moves: ['x'.repeat(990_000)] })).status,
      );
    expect(statuses).toEqual([...Array(10).fill(200), 413]);
    expect((await player.move(long, { version: 1, from: 0, moves: [] })).status).toBe(200);
    expect(refusalOf(await player.move(long, { version: 2, from: 0, moves: [] }))).toBe(
      '429 too-many',
    );
  });

  it('ranks and rewards a timed run on its moves, once, whichever processes run at its deadline', async () => {
    const url = await newDatabase(engine);
    vi.setSystemTime('2030-01-01T12:00Z');
    const before = await serve(url, { boards });
    const tokens = await Promise.all([1, 2, 3].map(async () => (await before.newPlayer()).token));
    const runs = await Promise.all(tokens.map((token) => before.as(token).run('prize')));
    const game = play('2048', runs[0], 12);
    const { moves } = game.replay();
    for (const [index, sent] of [moves, [], ['sideways']].entries())
      await before.as(tokens[index]).move(runs[index], first(sent));
    await before.close();

    pass(72);
    const [after] = await Promise.all(
      Array.from({ length: engine === 'SQLite' ? 1 : 2 }, () => serve(url, { boards })),
    );
    const [gone, idle, cheat] = tokens.map(after.as);
    await eventually(() => gone.log(runs[0])).toMatchObject({
      state: 'ranked',
      moves,
      ended: true,
      result: { score: game.score, outcome: 'ended', rank: 1, total: 1, reward: 'BUN-1' },
    });
    await eventually(() => cheat.log(runs[2])).toMatchObject({
      state: 'expired',
      refusal: 'illegal-move',
    });
    expect((await idle.log(runs[1])).state).toBe('expired');
    for (const [player, run] of [
      [idle, runs[1]],
      [cheat, runs[2]],
    ])
      expect(refusalOf(await player.send(run, { replay: play('2048', run, 3).replay() }))).toBe(
        '422 too-late',
      );
    expect(await gone.stats('prize')).toMatchObject({ played: 1, streak: 1 });
    expect(await query(url, 'select run_id from entries')).toEqual([{ run_id: runs[0].runId }]);
    expect(await query(url, 'select run_id from logs where address is not null')).toEqual([]);
  });

  it('answers a late result with that of the moves that came in time', async () => {
    vi.setSystemTime('2030-01-01T12:00Z');
    const player = await server.newPlayer();
    const run = await player.run('timed');
    const [inTime, whole] = [10, 60].map((moves) => play('2048', run, moves));
    const sent = first(inTime.replay().moves);
    pass(70);
    expect((await player.move(run, sent)).status).toBe(200);
    pass(0.5);
    expect(
      refusalOf(await player.move(run, { version: 1, from: 0, moves: whole.replay().moves })),
    ).toBe('422 too-late');
    expect((await player.move(run, sent)).status).toBe(200);
    expect((await player.log(run)).state).toBe('checking');
    for (const name of ['Late', 'Later']) {
      const { status, body } = await player.send(run, { replay: whole.replay(), name });
      expect([status, body.score, body.fromLog]).toEqual([200, inTime.score, true]);
    }
    expect((await player.scores('timed')).own).toMatchObject({
      name: 'Later',
      score: inTime.score,
    });
  });

  it('waits for a result that came in time with a bad name, and lets a real-time game run to its limit', async () => {
    vi.setSystemTime('2030-01-01T12:00Z');
    const player = await server.newPlayer();
    const [pool, named] = [await player.run('pool'), await player.run('timed')];
    const game = createGame('ball-pool', pool.options);
    game.advance(200);
    game.play({ drop: 100 });
    const { moves, lastTick } = game.replay();
    await player.move(pool, first(moves, { lastTick }));
    expect(await player.log(pool)).toMatchObject({ moves, lastTick });
    game.advance(2800);
    const whole = play('2048', named, 40);
    await player.move(named, first(whole.replay().moves.slice(0, 1)));
    expect(
      refusalOf(await player.send(named, { replay: whole.replay(), name: 'x'.repeat(25) })),
    ).toBe('422 bad-name');

    pass(120);
    await eventually(() => player.log(pool)).toMatchObject({
      state: 'ranked',
      lastTick: game.replay().lastTick,
      result: { score: game.score },
    });
    const { body } = await player.send(named, { replay: whole.replay() });
    expect([body.score, body.fromLog]).toEqual([whole.score, undefined]);
  });

  it('deals a timed run that was never confirmed again', async () => {
    vi.setSystemTime('2030-01-01T12:00Z');
    const player = await server.newPlayer();
    const start = (key) => player.start('once', { 'idempotency-key': key }, { confirms: true });
    const { body: lost } = await start('a');
    for (const key of ['a', 'a', 'a', 'b']) {
      expect(await player.board('once')).toMatchObject({ attemptsLeft: 1, run: null });
      pass(100);
      expect((await start(key)).body).toMatchObject({
        options: lost.options,
        startedAt: new Date().toISOString(),
        attemptsLeft: 0,
      });
    }
    await player.move(lost, first([]));
    expect(await player.board('once')).toMatchObject({
      attemptsLeft: 0,
      run: { options: lost.options },
    });
    expect(refusalOf(await start('c'))).toBe('403 no-attempts');
    expect((await start('b')).body.runId).toBe(lost.runId);
  });

  it('spends the attempt once a run is confirmed, handed in or erased, or if it needs no confirming', async () => {
    for (const [board, confirms, then] of [
      ['once', true, (player, run) => player.move(run, first([]))],
      ['once', true, (player, run) => player.send(run, { replay: {} })],
      ['once', true, (player) => player.erase()],
      ['once', undefined, () => {}],
      ['untimed', true, () => {}],
    ]) {
      const player = await server.newPlayer();
      await then(player, await player.run(board, { confirms }));
      expect(refusalOf(await player.start(board, {}, { confirms: true }))).toBe('403 no-attempts');
    }
  });
});
