// A run keeps its rules, reward, deadline and day, whatever the config becomes.
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { refusalOf } from './support/client.js';
import { oddReplay, score, withOddGame } from './support/odd-games.js';
import { play } from './support/plays.js';
import { spawnServer } from './support/process.js';
import { SECRET } from './support/readers.js';
import { ENGINES, newDatabase, writeConfig } from './support/scratch.js';
import { serve } from './support/serve.js';
import { query } from './support/sql.js';

const other = { game: '2048' };
const prize = (score, codes = ['A', 'B']) => ({ game: 'odd', reward: { score, codes } });

describe.each(ENGINES)('terms on %s', (engine) => {
  /** Gives the way to start processes with some boards on one database. */
  async function restarts() {
    const url = await newDatabase(engine);
    return (boards) => serve(url, withOddGame({ boards }), { ARCADE_PLAYER_SECRET: SECRET });
  }

  /** Deals a run under one board, and hands in a score once the config has these boards. */
  async function handedIn(dealtOn, boards, points) {
    const under = await restarts();
    const before = await under({ one: dealtOn });
    const player = await before.newPlayer();
    const run = await player.run('one');
    await before.close();
    const replay = oddReplay(run, { score: points });
    const { status, body } = await (await under(boards)).as(player.token).send(run, { replay });
    expect([status, body.rank]).toEqual([200, 1]);
    return body.reward;
  }

  it.each([
    [
      'a lower score',
      prize(20_000),
      { one: { ...prize(1000), options: { timeLimit: 60 } } },
      undefined,
    ],
    ['a new reward', { game: 'odd' }, { one: prize(1000) }, undefined],
    ['a board for readers', prize(1000), { one: { ...prize(1000), readersOnly: true } }, undefined],
    ['a higher score', prize(1000), { one: prize(20_000) }, 'A'],
    ['no reward', prize(1000), { one: { game: 'odd', closes: '2020-01-01' } }, 'A'],
    ['no board', prize(1000), { other }, 'A'],
  ])('judges the reward rightly after a change to %s', async (_, dealtOn, boards, code) => {
    expect(await handedIn(dealtOn, boards, 2584)).toBe(code);
  });

  it('judges a run that has no stored terms by its board, unless the rules have changed', async () => {
    const under = await restarts();
    const before = await under({ one: prize(5) });
    const players = [await before.newPlayer(), await before.newPlayer()];
    const runs = await Promise.all(players.map((player) => player.run('one')));
    await query(before.databaseUrl, 'update runs set terms = null, day_ends_at = null');
    const send = async (server, at) =>
      (
        await server
          .as(players[at].token)
          .send(runs[at], { replay: oddReplay(runs[at], { score: 5 }) })
      ).body;
    expect((await send(before, 0)).reward).toBe('A');
    await before.close();
    const after = await under({ one: { ...prize(5), options: { timeLimit: 60 } } });
    expect(await send(after, 1)).toEqual({ score: 5, outcome: 'won', rank: 2, total: 2 });
  });

  it('keeps the newer codes while their config runs, and goes back to the older after', async () => {
    const under = await restarts();
    const older = { one: prize(1, ['A', 'WITHDRAWN', 'KEPT']) };
    await under(older);
    const newer = await under({ one: prize(1, ['A', 'NEW-1', 'NEW-2']) });
    const restarted = await under(older);
    const nextCode = async () => (await score(await restarted.newPlayer(), 'one', 1)).reward;
    expect([await nextCode(), await nextCode()]).toEqual(['A', 'NEW-1']);

    await newer.close();
    const left = async () => (await restarted.admin('GET', 'boards')).body.boards[0].codes.left;
    await expect.poll(left, { timeout: 60_000 }).toBe(2);
    expect(await nextCode()).toBe('WITHDRAWN');
  });

  it.each([
    ['east', 'Pacific/Kiritimati', '2030-01-11T00:00Z', '2030-01-11'],
    ['west', 'Pacific/Pago_Pago', '2030-01-11T11:00Z', '2030-01-11'],
  ])(
    'gives no second attempt, and no day again, when the zone moves %s',
    async (_, timeZone, nextAt, nextDay) => {
      const under = await restarts();
      const daily = { game: '2048', seed: 'daily', attempts: 1 };
      vi.setSystemTime('2030-01-10T09:00Z');
      const { token } = await (await under({ daily })).newPlayer();
      await (await under({ daily })).as(token).run('daily');
      vi.setSystemTime('2030-01-10T10:30Z');
      const moved = await under({ daily: { ...daily, timeZone } });
      const player = moved.as(token);
      expect((await player.board('daily')).attemptsLeft).toBe(0);
      expect(refusalOf(await player.start('daily'))).toBe('403 no-attempts');
      expect((await (await moved.newPlayer()).run('daily')).day).not.toBe('2030-01-09');

      vi.setSystemTime(nextAt);
      expect((await player.board('daily')).attemptsLeft).toBe(1);
      expect(await player.run('daily')).toMatchObject({ day: nextDay, attemptsLeft: 0 });
    },
  );

  it('keeps versions of the rules apart, and leaves a result to a process that has its rules', async () => {
    const env = { DATABASE_URL: await newDatabase(engine) };
    async function start(rulesVersion) {
      const config = withOddGame({ boards: { one: { game: 'odd', attempts: 2 } } });
      const path = writeConfig(config.replace("id: 'odd',", `$& rulesVersion: ${rulesVersion},`));
      const server = await spawnServer(['--config', path], env);
      onTestFinished(() => server.stop());
      return server;
    }
    const [first, second] = [await start(1), await start(2)];
    const { token } = await first.newPlayer();
    const run = await first.as(token).run('one');
    expect((await second.as(token).send(run, { replay: oddReplay(run, {}) })).body.rank).toBe(1);
    expect((await first.as(token).scores('one')).total).toBe(1);
    expect((await second.as(token).scores('one')).total).toBe(0);

    const ask = (body) => second.call('POST', '/v1/boards/one/runs', { token, body });
    expect(refusalOf(await ask({ rulesVersion: 1 }))).toBe('409 other-rules');
    expect(await second.as(token).board('one')).toMatchObject({ rulesVersion: 2, attemptsLeft: 1 });
    expect((await ask('')).status).toBe(201);
  });
});

it('gives a set position only with the run', async () => {
  const boards = {
    2048: { game: '2048', options: { board: '2|512|0\n0|4|0\n0|0|8', undos: 0 } },
    reversi: { game: 'reversi', options: { moves: 'f5d6c3', level: 2 }, opens: '2099-01-01' },
  };
  const server = await serve(await newDatabase('SQLite'), { boards });
  const player = await server.newPlayer();
  expect(await player.board('2048')).toMatchObject({
    variant: 'size=3&undos=0',
    options: { board: null },
  });
  expect(await player.board('reversi')).toMatchObject({
    variant: 'level=2&player=white',
    options: { moves: null },
  });
  const run = await player.run('2048');
  expect(run.options.board.flat()).toContain(512);
  expect((await player.send(run, { replay: play('2048', run).replay() })).status).toBe(200);
});
