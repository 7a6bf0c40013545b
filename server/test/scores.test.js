import { describe, expect, it, vi } from 'vitest';
import { times } from '../../test/support/depth.js';
import { refusalOf } from './support/client.js';
import { score, withOddGame } from './support/odd-games.js';
import { play } from './support/plays.js';
import { ENGINES } from './support/scratch.js';
import { sharedServer } from './support/serve.js';
import { query } from './support/sql.js';

const odd = { game: 'odd' };
const config = withOddGame({
  boards: {
    order: odd,
    long: odd,
    model: odd,
    calendar: { ...odd, timeZone: 'America/New_York' },
    weekly: { ...odd, periods: ['week'] },
    open: { game: '2048' },
    shy: { game: '2048', replays: false },
    fixed: { game: '2048', seed: 'June', closes: '2030-06-02' },
    encore: { game: '2048', seed: 'June', options: { timeLimit: 60 }, closes: '2030-06-03' },
    puzzle: { game: '2048', options: { board: '2|2|0\n0|4|0\n0|0|8' }, closes: '2030-06-02' },
    shown: { game: '2048', seed: 'July', replays: 'always' },
    daily: { game: '2048', seed: 'daily', attempts: 2 },
  },
  limits: { runsPerPlayer: 10_000, resultsPerPlayer: 10_000 },
});

const rows = (entries) => entries.map(({ rank, name, score }) => `${rank} ${name} ${score}`);

describe.each(ENGINES)('scores on %s', (engine) => {
  const server = sharedServer(engine, config);
  const newPlayers = (length) => Promise.all(Array.from({ length }, server.newPlayer));

  it("lists each player's best, the earlier first among equals", async () => {
    const [a, b, c] = await newPlayers(3);
    vi.setSystemTime('2030-01-01T10:00Z');
    await score(c, 'order', 10, { name: 'C' });
    await score(b, 'order', 50, { name: 'B' });
    expect(await server.anyone.scores('order')).toMatchObject({ total: 2 });
    const best = await score(a, 'order', 70, { name: 'A', assisted: true });
    expect(await score(c, 'order', 50, { name: 'C' })).toMatchObject({ rank: 3, total: 3 });
    expect(await score(b, 'order', 50, { name: 'B' })).toMatchObject({ rank: 2, total: 3 });
    expect(await score(a, 'order', 0)).toMatchObject({ score: 0, rank: 1, total: 3 });

    const list = await server.anyone.scores('order');
    expect(Object.keys(list)).toEqual(['period', 'from', 'total', 'entries']);
    expect(rows(list.entries)).toEqual(['1 A 70', '2 B 50', '3 C 50']);
    expect(list.entries[0]).toEqual({
      id: best.id,
      rank: 1,
      name: 'A',
      score: 70,
      time: '2030-01-01T10:00:00.000Z',
      assisted: true,
      watchable: true,
    });
  });

  it("gives the player's own row with its neighbours", async () => {
    const [newcomer, ...players] = await newPlayers(14);
    for (const [index, player] of players.entries())
      await score(player, 'long', 100 - 10 * Math.floor(index / 2), { name: `P${index + 1}` });
    const { total, entries, own, around } = await players[9].scores('long', 'limit=3');
    expect([total, entries.length]).toEqual([13, 3]);
    expect(rows([own, ...around])).toEqual([
      '10 P10 60',
      '8 P8 70',
      '9 P9 60',
      '11 P11 50',
      '12 P12 50',
    ]);
    expect(rows((await players[0].scores('long')).around)).toEqual(['2 P2 100', '3 P3 90']);
    expect(await newcomer.scores('long')).toMatchObject({
      own: null,
      around: [],
      entries: { length: 10 },
    });
  });

  it("keeps days and weeks by the board's calendar", async () => {
    const player = await server.newPlayer();
    for (const [time, points] of [
      ['2030-01-06T12:00-05:00', 30],
      ['2030-01-06T23:59-05:00', 40],
      ['2030-01-07T00:00-05:00', 20],
      ['2030-01-08T09:00-05:00', 10],
    ]) {
      vi.setSystemTime(time);
      await score(player, 'calendar', points);
    }
    const best = async (query) => {
      const { from, entries } = await server.anyone.scores('calendar', query);
      return [from, entries[0]?.score];
    };
    expect(await best('')).toEqual([null, 40]);
    expect(await best('period=day')).toEqual(['2030-01-08', 10]);
    expect(await best('period=week')).toEqual(['2030-01-07', 20]);
    expect(await best('period=week&day=2030-01-02')).toEqual(['2029-12-31', 40]);
    expect(await best('day=2030-01-07')).toEqual(['2030-01-07', 20]);
    expect(await best('day=2030-01-05')).toEqual(['2030-01-05', undefined]);
  });

  it.each([
    ['order', 'limit=101', '1 to 100'],
    ['order', 'limit=0', '1 to 100'],
    ['order', 'period=year', 'day, week, all'],
    ['order', 'day=2030-02-30', 'a date'],
    ['weekly', 'period=all', 'this board has week'],
  ])('refuses %s?%s, and says what is allowed', async (board, query, words) => {
    const answer = await server.anyone.get(`/v1/boards/${board}/scores?${query}`);
    expect([refusalOf(answer), answer.body.message]).toEqual([
      '400 bad-request',
      expect.stringContaining(words),
    ]);
  });

  it('agrees with a plain sort through results, bans and erasures', async () => {
    const SCORES = [0, 1, 1023, 1024, 1024, 1024, 1025, 2047, 2048, 70_000, 2 ** 53 - 1];
    let state = 7;
    const below = (limit) => (state = (state * 48_271) % 2_147_483_647) % limit;
    const players = (await newPlayers(12)).map((client) => ({
      client,
      results: [],
      isBanned: false,
    }));
    // Ties then lie in many blocks of ids, as they do on a busy board.
    const skipIds =
      engine === 'SQLite'
        ? "update sqlite_sequence set seq = seq + 5000 where name = 'entries'"
        : "select setval('entries_id_seq', nextval('entries_id_seq') + 5000)";

    for (let step = 0; step < times(100, 2000); step++) {
      const player = players[below(players.length)];
      const deed = below(10);
      if (deed === 0) {
        await player.client.erase();
        player.results = [];
      } else if (player.isBanned || (deed === 1 && player.id)) {
        player.isBanned = !player.isBanned;
        await server.admin('PATCH', `players/${player.id}`, { banned: player.isBanned });
      } else {
        if (deed < 5) await query(server.databaseUrl, skipIds);
        player.results.push(await score(player.client, 'model', SCORES[below(SCORES.length)]));
        player.results.at(-1).step = step;
        player.id ??= (await server.admin('GET', 'boards/model/entries')).body.entries[0].player;
      }
      if (step % 10 < 9) continue;

      const byRank = (one, other) => other.score - one.score || one.step - other.step;
      const bestOf = ({ results, isBanned }) =>
        isBanned ? undefined : results.toSorted(byRank)[0];
      const ids = players
        .flatMap((one) => bestOf(one) ?? [])
        .sort(byRank)
        .map(({ id }) => id);
      for (const one of players) {
        const { total, entries, own } = await one.client.scores('model', 'limit=100');
        expect([total, entries.map(({ id }) => id), own?.rank ?? 0]).toEqual([
          ids.length,
          ids,
          ids.indexOf(bestOf(one)?.id) + 1,
        ]);
      }
    }
  });

  it('gives a replay without what was smuggled into it, where the board allows', async () => {
    const player = await server.newPlayer();
    const run = await player.run('open');
    const replay = play('2048', run).replay();
    await player.send(run, { replay: { ...replay, advert: 'Buy now' } });
    expect((await server.anyone.get(`/v1/entries/${run.runId}/replay`)).body).toEqual(replay);

    const { runId } = await player.finish('shy');
    expect(refusalOf(await player.get(`/v1/entries/${runId}/replay`))).toBe('403 withheld');
    expect((await player.scores('shy')).own.watchable).toBe(false);
    expect(refusalOf(await player.get('/v1/entries/%00/replay'))).toBe('404 not-found');
  });

  async function maySee(asker, board, { runId, day }) {
    const { status } = await asker.get(`/v1/entries/${runId}/replay`);
    const { entries } = await asker.scores(board, `day=${day}`);
    if (asker.token) expect(entries.find(({ id }) => id === runId).watchable).toBe(status === 200);
    return status === 200;
  }

  it("withholds a daily's replay from everyone while its day can be played", async () => {
    const [first, spare, slow] = await newPlayers(3);
    vi.setSystemTime('2030-05-01T20:00Z');
    const best = await first.finish('daily');
    await spare.finish('daily', { moves: 0 });
    await spare.finish('daily', { moves: 0 });
    const late = await slow.run('daily');
    const seen = () => Promise.all([server.anyone, spare].map((one) => maySee(one, 'daily', best)));
    expect(await seen()).toEqual([false, false]);

    vi.setSystemTime('2030-05-02T00:30Z');
    expect(await seen()).toEqual([false, false]);
    await slow.send(late, { replay: play('2048', late, 1).replay() });
    expect(await seen()).toEqual([true, true]);
  });

  it('withholds a replay while any board ranks its seed or position, unless told to show it', async () => {
    const [player, rival] = await newPlayers(2);
    vi.setSystemTime('2030-06-01T10:00Z');
    const names = ['fixed', 'puzzle', 'shown'];
    const results = await Promise.all(names.map((name) => player.finish(name, { moves: 3 })));
    const seen = () => Promise.all(names.map((name, at) => maySee(rival, name, results[at])));
    expect(await seen()).toEqual([false, false, true]);

    vi.setSystemTime('2030-06-02T23:59:50Z');
    expect(await seen()).toEqual([false, true, true]);
    await rival.run('encore');
    vi.setSystemTime('2030-06-03T00:00:30Z');
    expect(await seen()).toEqual([false, true, true]);
    vi.setSystemTime('2030-06-03T00:02Z');
    expect(await seen()).toEqual([true, true, true]);
  });
});
