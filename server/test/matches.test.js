import { pathToFileURL } from 'node:url';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { refusalOf } from './support/client.js';
import { follow, moveAt, pair, scriptOf, scriptWithPass } from './support/matches.js';
import { jwt, SECRET } from './support/readers.js';
import { CHECKOUT, ENGINES, newDatabase } from './support/scratch.js';
import { serve, sharedServer } from './support/serve.js';
import { query } from './support/sql.js';

const duel = { game: 'reversi', options: { size: 6 }, seats: 2, moveSeconds: 60 };
const boards = {
  duel,
  members: { ...duel, readersOnly: true },
  free: { ...duel, options: { size: 6, rules: 'free' } },
  white: { ...duel, options: { size: 10, moves: 'g6' } },
  four: { game: 'four-in-a-row', seats: 2 },
  fixed: { game: '2048', seed: 'one' },
};
const config = `
  import { registerGame } from 'arcade-elements/headless';
  import { rules } from '${pathToFileURL(CHECKOUT)}/examples/four-in-a-row/four-in-a-row.js';
  registerGame(rules);
  export default ${JSON.stringify({ boards, origins: ['*'], limits: { runsPerPlayer: 1000 } })};`;

const DAY_MS = 86_400_000;

const eventually = (read) => expect.poll(read, { timeout: 60_000, interval: 10 });
const pass = (ms) => vi.setSystemTime(Date.now() + ms);
const post = (server, { token }, { runId }, action) =>
  server.call('POST', `/v1/runs/${runId}/${action}`, { token });

async function watch(server, { token }, { runId }, settings) {
  const follower = await follow({ url: server.url, token, runId }, settings);
  onTestFinished(follower.close);
  return follower;
}

describe.each(ENGINES)('matches on %s', (engine) => {
  const server = sharedServer(engine, config, { ARCADE_PLAYER_SECRET: SECRET });
  const newPlayers = (count = 2) => Promise.all(Array.from({ length: count }, server.newPlayer));

  it('seats whoever accepts the link, and nobody who only looks at it', async () => {
    vi.setSystemTime('2030-01-01T12:00Z');
    const [host, guest] = ['Ada', 'Bo'].map((name) => server.as(jwt({ sub: name, name })));
    const late = await server.newPlayer();
    const key = { 'idempotency-key': 'one' };
    const { body: run } = await host.start('duel', key);
    expect(run).toMatchObject({ seat: 0, version: 0, options: { size: 6, opponent: 'human' } });
    expect((await host.start('duel', key)).body).toEqual(run);
    expect(await guest.board('duel')).toMatchObject({ seats: 2, moveSeconds: 60, matches: [] });
    expect((await guest.board('fixed')).sameForAll).toBe(true);

    const preview = async (asker) => (await asker.get(`/v1/invites/${run.invite}`)).body;
    for (const asker of [server.anyone, guest])
      expect(await preview(asker)).toEqual({ board: 'duel', from: 'Ada', isFull: false });
    expect((await host.accept(run)).body).toEqual({ runId: run.runId, seat: 0 });
    expect((await host.move(run, moveAt(0, 'C2'))).body).toEqual({ version: 1 });
    pass(DAY_MS);
    const [ada, bo] = ['Ada', 'Bo'].map((name) => server.as(jwt({ sub: name, name })));
    expect(await ada.log(run)).toMatchObject({
      isFull: false,
      deadline: null,
      invite: run.invite,
      turn: 1,
    });

    for (let again = 0; again < 2; again++)
      expect((await bo.accept(run)).body).toEqual({ runId: run.runId, seat: 1 });
    const deadline = '2030-01-02T12:01:00.000Z';
    const { invite: _, attemptsLeft, now, ...dealt } = run;
    expect(await bo.log(run)).toEqual({
      ...dealt,
      expiresAt: deadline,
      version: 1,
      moves: ['c2'],
      seat: 1,
      turn: 1,
      names: ['Ada', 'Bo'],
      isFull: true,
      present: [false, false],
      deadline,
    });
    expect(await preview(bo)).toMatchObject({ isFull: true, runId: run.runId });
    expect(refusalOf(await late.accept(run))).toBe('409 full');
    for (const answer of [
      late.get(`/v1/runs/${run.runId}`),
      late.move(run, moveAt(1, 'b2')),
      post(server, late, run, 'resign'),
      post(server, late, run, 'rematch'),
      late.get(`/v1/runs/${run.runId}/events`),
    ])
      expect(refusalOf(await answer)).toBe('404 not-found');
    expect(refusalOf(await late.accept(await ada.run('members')))).toBe('403 readers-only');
  });

  it('checks each move, and takes none back', async () => {
    const players = await newPlayers();
    const run = await pair(...players, 'duel');
    await players[0].move(run, moveAt(0, 'c2'));
    for (const [seat, sent, refusal] of [
      [0, moveAt(1, 'b2'), '403 not-your-turn'],
      [1, moveAt(1, 'a1'), '422 illegal-move'],
      [1, moveAt(1, { square: 'b2' }), '422 illegal-move'],
      [1, { version: 1, from: 0, moves: ['b2'] }, '422 illegal-move'],
      [1, { version: 1, from: 1, moves: ['b2', 'b3'] }, '403 not-your-turn'],
      [1, { version: 1, from: 1, moves: [] }, '400 bad-request'],
      [0, moveAt(0, 'b3'), '409 moved-on'],
      [1, moveAt(0, 'c2'), '409 moved-on'],
    ])
      expect([sent, refusalOf(await players[seat].move(run, sent))]).toEqual([sent, refusal]);
    expect(refusalOf(await players[0].send(run, { replay: {} }))).toBe('404 not-found');
    expect(await players[1].log(run)).toMatchObject({ version: 1, moves: ['c2'], turn: 1 });
  });

  it.each(['duel', 'free', 'white', 'four'])(
    'plays %s to its end, and both see every move',
    async (board) => {
      const players = await newPlayers();
      const run = await pair(...players, board);
      const followers = await Promise.all(players.map((player) => watch(server, player, run)));
      const { script, winner } =
        {
          duel: () => scriptWithPass(run.options),
          four: () => ({
            script: [0, 1, 0, 1, 0, 1, 2, 1].map((move, at) => ({ seat: at % 2, move })),
            winner: 1,
          }),
        }[board]?.() ?? scriptOf(run.options, (count, made) => (made * 7) % count);
      for (const [version, { seat, move }] of script.entries())
        expect((await players[seat].move(run, moveAt(version, move))).body).toEqual({
          version: version + 1,
        });

      const moves = script.map(({ move }) => move);
      for (const [seat, follower] of followers.entries()) {
        const stored = await players[seat].log(run);
        expect(stored).toMatchObject({
          seat,
          moves,
          winner,
          turn: null,
          endedBy: 'play',
          deadline: null,
        });
        await eventually(() => follower.match).toEqual(stored);
      }
      const { seat, move } = script.at(-1);
      expect((await players[seat].move(run, moveAt(moves.length - 1, move))).status).toBe(200);
      expect(refusalOf(await players[seat].move(run, moveAt(moves.length, move)))).toBe(
        '409 finished',
      );
    },
  );

  it('tells who is there, resumes a stream, and offers one rematch with sides swapped', async () => {
    const [host, guest] = await newPlayers();
    const run = await host.run('duel');
    const hosts = await watch(server, host, run);
    await guest.rename('Bo');
    await guest.accept(run);
    await eventually(() => hosts.match).toMatchObject({
      isFull: true,
      names: [null, 'Bo'],
      present: [true, false],
    });
    await host.move(run, moveAt(0, 'c2'));
    const tabs = [await watch(server, guest, run), await watch(server, guest, run)];
    tabs[0].close();
    await guest.move(run, moveAt(1, 'b2'));
    await eventually(() => hosts.match).toMatchObject({ version: 2, present: [true, true] });
    tabs[1].close();
    await eventually(() => hosts.match.present).toEqual([true, false]);
    const events = [];
    await watch(server, guest, run, { after: tabs[0], onEvent: (event) => events.push(event) });
    expect(events[0]).toMatchObject({ from: 1, moves: ['b2'] });
    const headers = { origin: 'https://news.example' };
    const preflight = await server.call('OPTIONS', `/v1/runs/${run.runId}/events`, { headers });
    expect(preflight.headers.get('access-control-allow-headers')).toContain('Last-Event-ID');

    expect(refusalOf(await post(server, host, run, 'rematch'))).toBe('409 not-over');
    for (const player of [guest, host])
      expect((await post(server, player, run, 'resign')).body).toMatchObject({
        winner: 0,
        endedBy: 'resign',
        turn: null,
        version: 2,
      });
    const asked = await Promise.all(
      [host, guest, host].map((player) => post(server, player, run, 'rematch')),
    );
    const { runId } = asked[0].body;
    expect(asked.map(({ body }) => body)).toEqual([1, 0, 1].map((seat) => ({ runId, seat })));
    await eventually(() => hosts.match).toMatchObject({ winner: 0, rematch: runId });
    expect(await guest.log({ runId })).toMatchObject({
      seat: 0,
      turn: 0,
      isFull: true,
      names: ['Bo', null],
      moves: [],
    });
  });

  it('lets the mover lose on time, an invitation lapse or be called off, and lists what waits first', async () => {
    vi.setSystemTime('2030-01-01T12:00Z');
    const [host, guest] = await newPlayers();
    await guest.rename('Bo');
    const [slow, unused, cancelled] = [
      await pair(host, guest, 'duel'),
      await host.run('duel'),
      await host.run('duel'),
    ];
    expect((await post(server, host, cancelled, 'resign')).body).toMatchObject({
      winner: null,
      endedBy: 'resign',
    });
    const hosts = await watch(server, host, slow);
    pass(60_000);
    expect((await host.move(slow, moveAt(0, 'c2'))).status).toBe(200);
    pass(1000);
    const waiting = await pair(host, guest, 'duel');
    const { matches } = await host.board('duel');
    expect(matches.map(({ runId }) => runId)).toEqual(
      [waiting, slow, unused, cancelled].map(({ runId }) => runId),
    );
    expect(matches[1]).toEqual({
      runId: slow.runId,
      seat: 0,
      turn: 1,
      opponent: 'Bo',
      isFull: true,
      deadline: '2030-01-01T12:02:00.000Z',
    });

    pass(61_000);
    await eventually(() => hosts.match).toMatchObject({ winner: 0, endedBy: 'time' });
    expect(refusalOf(await host.move(waiting, moveAt(0, 'c2')))).toBe('409 finished');
    expect((await guest.board('duel')).matches).toMatchObject([{ winner: 1 }, { winner: 0 }]);
    pass(7 * DAY_MS);
    for (const run of [unused, cancelled]) {
      expect(refusalOf(await guest.accept(run))).toBe('404 not-found');
      expect(refusalOf(await guest.get(`/v1/invites/${run.invite}`))).toBe('404 not-found');
      expect(refusalOf(await post(server, host, run, 'rematch'))).toBe('404 not-found');
    }
    expect((await host.board('duel')).matches).toMatchObject([
      { runId: unused.runId, winner: null },
    ]);
  });

  it('gives a player 50 open matches', async () => {
    const [busy, other] = await newPlayers();
    const ended = await pair(busy, other, 'duel');
    await post(server, other, ended, 'resign');
    const starts = await Promise.all(Array.from({ length: 52 }, () => busy.start('duel')));
    expect(starts.filter(({ status }) => status !== 201).map(refusalOf)).toEqual(
      Array(2).fill('403 too-many-matches'),
    );
    expect(refusalOf(await busy.accept(await other.run('free')))).toBe('403 too-many-matches');
    expect(refusalOf(await post(server, other, ended, 'rematch'))).toBe('403 too-many-matches');
    expect((await busy.board('duel')).matches).toHaveLength(51);
  });

  it('bounds and ends its streams, resigns for one who is erased, and forgets an old match', async () => {
    vi.useFakeTimers({
      now: Date.parse('2030-01-01T12:00Z'),
      toFake: ['Date', 'setInterval', 'clearInterval'],
    });
    const url = await newDatabase(engine);
    const own = await serve(url, {
      boards: { duel },
      proxies: 1,
      limits: { streamsPerPlayer: 2, streamsPerAddress: 3 },
    });
    const [host, guest] = [await own.newPlayer(), await own.newPlayer()];
    await guest.rename('Leaver');
    const run = await pair(host, guest, 'duel');
    const elsewhere = { headers: { 'x-forwarded-for': '192.0.2.1' } };
    const [hosts, , guests] = [
      await watch(own, host, run),
      await watch(own, host, run),
      await watch(own, guest, run),
    ];
    await expect(watch(own, host, run, elsewhere)).rejects.toThrow('429 too-many');
    await expect(watch(own, guest, run)).rejects.toThrow('429 too-many');
    await watch(own, guest, run, elsewhere);

    await guest.erase();
    vi.advanceTimersByTime(15_000);
    await eventually(() => [guests.isOpen, hosts.comments > 0, hosts.match]).toMatchObject([
      false,
      true,
      { winner: 0, endedBy: 'resign', names: [null, null], present: [true, false] },
    ]);
    expect(refusalOf(await post(own, host, run, 'rematch'))).toBe('404 not-found');
    await eventually(() => watch(own, host, run, elsewhere).catch(({ message }) => message)).toBe(
      '429 too-many',
    );
    await own.close();
    await eventually(() => hosts.isOpen).toBe(false);

    pass(31 * DAY_MS);
    await serve(url, { boards: { duel } });
    await eventually(() =>
      query(url, 'select id from matches union all select key from players'),
    ).toEqual([]);
  });
});
