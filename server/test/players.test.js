import { describe, expect, it, vi } from 'vitest';
import { refusalOf } from './support/client.js';
import { play } from './support/plays.js';
import { inSeconds, jwt, SECRET } from './support/readers.js';
import { ENGINES, newDatabase } from './support/scratch.js';
import { serve, sharedServer } from './support/serve.js';
import { query } from './support/sql.js';

const TABLES = [
  'players',
  'runs',
  'arrivals',
  'owed_codes',
  'entries',
  'replays',
  'standings',
  'tallies',
  'codes',
  'records',
  'logs',
  'move_batches',
  'rate_counters',
];
const DAY_MS = 86_400_000;

const config = {
  boards: {
    free: { game: '2048', seed: 'one' },
    once: { game: '2048', attempts: 1 },
    members: { game: '2048', readersOnly: true },
  },
  blockedWords: ['Rival Times', 'Dummkopf', '笨蛋'],
  allowedWords: ['Wank'],
};

const allRows = (url) => Promise.all(TABLES.map((table) => query(url, `select * from ${table}`)));
const allStored = async (url) => JSON.stringify(await allRows(url));

describe.each(ENGINES)('players on %s', (engine) => {
  const server = sharedServer(engine, config, { ARCADE_PLAYER_SECRET: SECRET });

  it('stores neither a token nor an address, and sets no cookie', async () => {
    const { status, body, headers } = await server.call('POST', '/v1/players');
    expect([status, headers.has('set-cookie')]).toEqual([201, false]);
    await server.as(body.token).finish('free');
    const stored = await allStored(server.databaseUrl);
    expect([stored.includes(body.token), stored.includes('127.0.0.1')]).toEqual([false, false]);
  });

  it("knows a host's reader by the sub of any good JWT", async () => {
    const soon = Math.floor(Date.now() / 1000) + 600;
    expect((await server.as(jwt({ sub: '42' })).board('once')).attemptsLeft).toBe(1);
    await server.as(jwt({ sub: '42', exp: soon, iat: soon })).finish('once', { name: 'Reader' });
    const again = server.as(jwt({ sub: 42 }));
    expect(refusalOf(await again.start('once'))).toBe('403 no-attempts');
    expect((await again.scores('once')).own.name).toBe('Reader');
    expect((await server.as(jwt({ sub: '43' })).scores('once')).own).toBe(null);
  });

  it('keeps a board for readers from anonymous players', async () => {
    expect((await server.anyone.board('members')).readersOnly).toBe(true);
    expect(refusalOf(await (await server.newPlayer()).start('members'))).toBe('403 readers-only');
    expect((await server.as(jwt({ sub: '42' })).start('members')).status).toBe(201);
    await expect(serve(server.databaseUrl, config)).rejects.toThrow(
      /members.*ARCADE_PLAYER_SECRET/,
    );
  });

  it.each([
    ['no token', undefined, 'needs the header'],
    ['an unknown token', 'nobody', 'not known'],
    ["a reader's key", 'reader.42', 'not a well-formed JWT'],
    ['another secret', jwt({ sub: '42' }, { secret: 'other' }), "this server's secret"],
    ['no signature', jwt({ sub: '42' }, { alg: 'none' }), 'HS256, not "none"'],
    ['another algorithm', jwt({ sub: '42' }, { alg: 'HS512' }), 'HS256, not "HS512"'],
    ['an expired JWT', jwt({ sub: '42', exp: inSeconds(-61) }), 'has expired'],
    ['a JWT with no exp', jwt({ sub: '42', exp: undefined }), 'needs an exp'],
    ['an exp in milliseconds', jwt({ sub: '42', exp: Date.now() }), 'exp is in milliseconds'],
    ['an exp as text', jwt({ sub: '42', exp: '2099-01-01' }), 'exp must be a number'],
    ['an nbf in milliseconds', jwt({ sub: '42', nbf: Date.now() }), 'nbf is in milliseconds'],
    ['a JWT for later', jwt({ sub: '42', nbf: inSeconds(3000) }), 'not valid yet'],
    ['a JWT with no sub', jwt({ name: '42' }), 'needs a sub'],
    ['a sub that is no text', jwt({ sub: 'a\0b' }), 'needs a sub'],
    ['a JWT with no claims', jwt(null), 'not a well-formed JWT'],
  ])('refuses %s, and names the cause', async (_, token, cause) => {
    const answer = await server.as(token).start('free');
    expect(refusalOf(answer)).toBe('401 bad-token');
    expect(answer.body.message).toContain(cause);
  });

  it('allows a minute for clocks, and any type of JWT', async () => {
    vi.setSystemTime(Date.now());
    for (const token of [
      jwt({ sub: '42', nbf: inSeconds(59) }),
      jwt({ sub: '42', exp: inSeconds(-59) }),
      jwt({ sub: '42' }, { typ: 'at+jwt' }),
    ])
      expect((await server.as(token).get('/v1/boards/free')).status).toBe(200);
  });

  it('erases names, entries and replays, but gives no attempt back', async () => {
    const player = server.as(jwt({ sub: 'forget-me' }));
    const done = await player.finish('once', { name: 'Erasable' });
    const open = await player.run('free');
    const { total } = await server.anyone.scores('once');
    expect(await allStored(server.databaseUrl)).toMatch(/forget-me.*Erasable/);

    expect((await player.erase()).status).toBe(204);
    expect(await allStored(server.databaseUrl)).not.toMatch(/forget-me|Erasable/);
    expect((await server.anyone.scores('once')).total).toBe(total - 1);
    expect(
      await query(
        server.databaseUrl,
        `select * from replays where body like '%${done.options.seed}%'`,
      ),
    ).toEqual([]);
    expect(refusalOf(await player.send(done, { replay: done.replay }))).toBe('409 finished');
    expect(refusalOf(await player.send(open, { replay: play('2048', open).replay() }))).toBe(
      '409 finished',
    );
    expect(refusalOf(await player.start('once'))).toBe('403 no-attempts');
  });

  it('tidies names in any script, and refuses long and rude ones', async () => {
    const player = await server.newPlayer();
    const run = await player.finish('free');
    async function named(name) {
      const answer = await player.send(run, { replay: run.replay, name });
      return answer.status === 200 ? (await player.scores('free')).own.name : refusalOf(answer);
    }
    const kept = [
      '<b>Zoë</b>',
      'مريم',
      '美咲',
      'अनन्या',
      'Scunthorpe',
      'Jo Wank',
      'Bass Hitter',
      '👨‍👩‍👧'.repeat(24),
    ];
    for (const name of kept) expect(await named(name)).toBe(name);
    expect(await named(' A\0\u202eb\n\t c\ud800 ')).toBe('Ab c');
    for (const name of [
      'x'.repeat(25),
      `Z${'\u0300'.repeat(20)}`,
      'fuck',
      'Sh1t',
      'f u c k',
      'f\u200dück',
      'ｆｕｃｋ',
      'wank fuck',
      'RIVAL-T1MES',
      'der dümmkopf',
      '大笨蛋',
    ])
      expect([name, await named(name)]).toEqual([name, '422 bad-name']);
    expect(await named(undefined)).toBe('Ab c');
    for (const blank of [' \u3164', '\u2800\u2800', '\u{1d159}', '\u20dd', '\u115f\u200e'])
      expect([await named('Ab c'), await named(blank)]).toEqual(['Ab c', null]);
  });

  it('refuses a JWT that it has taken before, once that has expired', async () => {
    const reader = server.as(jwt({ sub: 'brief', exp: inSeconds(600) }));
    expect((await reader.get('/v1/boards/free')).status).toBe(200);
    vi.setSystemTime(Date.now() + 700_000);
    expect(refusalOf(await reader.get('/v1/boards/free'))).toBe('401 bad-token');
  });

  it('gives a player one name, on every entry and board', async () => {
    const player = await server.newPlayer();
    const names = async () => [
      (await player.scores('free')).own.name,
      (await player.scores('once')).own.name,
      (await player.board('members')).player.name,
    ];
    await player.finish('free', { name: 'Elder' });
    await player.finish('once', { moves: 2, name: 'Younger' });
    expect(await names()).toEqual(['Younger', 'Younger', 'Younger']);
    expect((await player.rename(' Zoe\u0308\u00a0 B ')).body).toEqual({ name: 'Zoë B' });
    for (const name of ['Dummkopf', 'x'.repeat(25)])
      expect(refusalOf(await player.rename(name))).toBe('422 bad-name');
    expect(await names()).toEqual(['Zoë B', 'Zoë B', 'Zoë B']);
    expect((await player.rename(' ')).body).toEqual({ name: null });
    expect(await names()).toEqual([null, null, null]);
  });

  it("uses the name in a reader's JWT until the reader gives another", async () => {
    const as = (name) => server.as(jwt({ sub: 'named', name }));
    const seen = async (name) => [
      (await as(name).board('free')).player.name,
      (await as().scores('free')).own?.name,
    ];
    expect(await seen('Ada')).toEqual(['Ada', undefined]);
    await as('Ada').finish('free', { moves: 1 });
    expect((await as().scores('free')).own.name).toBe('Ada');
    const cut = 'Augusta Ada King, Counte';
    expect(await seen(`${cut}ss of Lovelace`.repeat(20))).toEqual([cut, cut]);
    for (const useless of ['Dummkopf', ' ', 7, undefined])
      expect(await seen(useless)).toEqual([cut, cut]);
    await as('Ada').rename('Otter');
    expect(await seen('Ada')).toEqual(['Otter', 'Otter']);
    await as('Ada').rename('');
    expect(await seen('Ada')).toEqual([null, null]);

    await as('Ada').erase();
    expect(await seen('Ada Erased')).toEqual(['Ada Erased', undefined]);
    expect(await allStored(server.databaseUrl)).not.toContain('Ada Erased');
  });

  it('forgets idle players, and with keepDays old results too', async () => {
    const url = await newDatabase(engine);
    const boards = { free: { ...config.boards.free, reward: { score: 0, codes: ['A'] } } };
    const start = Date.now();
    const after = (days, more) => (
      vi.setSystemTime(start + days * DAY_MS),
      serve(url, { boards, ...more })
    );
    const eventually = (read) => expect.poll(read, { timeout: 60_000 });

    const first = await after(0);
    const [regular, idle] = [await first.newPlayer(), await first.newPlayer()];
    const old = await regular.finish('free');
    await idle.run('free');

    await after(31);
    await eventually(async () => (await idle.get('/v1/boards/free')).status).toBe(401);
    const recent = await regular.finish('free', { moves: 3, name: 'Regular' });
    expect((await regular.scores('free')).own.id).toBe(old.runId);

    await after(41, { keepDays: 40 });
    await eventually(async () => (await regular.scores('free')).own.id).toBe(recent.runId);

    await after(100, { keepDays: 40 });
    await eventually(async () => (await regular.scores('free')).total).toBe(0);
    await after(131, { keepDays: 40 });
    await eventually(async () => (await allRows(url)).flat()).toEqual([
      expect.objectContaining({ code: 'A', player_id: null }),
    ]);
  });
});
