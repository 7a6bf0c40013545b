import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { createGame } from '../../lib/headless.js';
import { times } from '../../test/support/depth.js';
import { ADMIN_TOKEN, refusalOf } from './support/client.js';
import { oddReplay, score, withOddGame } from './support/odd-games.js';
import { playPool } from './support/plays.js';
import { ENGINES, newDatabase, newFolder } from './support/scratch.js';
import { serve, sharedServer } from './support/serve.js';

const boards = { free: { game: '2048' } };

describe.each(ENGINES)('rate limits on %s', (engine) => {
  const limits = {
    playersPerAddress: 2,
    runsPerPlayer: 2,
    runsPerAddress: 3,
    resultsPerPlayer: 2,
    resultsPerAddress: 3,
  };
  const proxied = sharedServer(engine, { boards, limits, proxies: 1 });
  const from = (address) => ({ 'x-forwarded-for': address });
  const enrol = (server, address) => server.call('POST', '/v1/players', { headers: from(address) });
  async function statuses(items, send) {
    const found = [];
    for (const item of items) found.push((await send(item)).status);
    return found;
  }

  it('believes only the address that its proxy added', async () => {
    const forged = ['1', '2', '3'].map((end) => `198.51.100.${end}, 192.0.2.1`);
    const sent = [...forged, '192.0.2.1:5000', '::ffff:192.0.2.1', '192.0.2.2'];
    expect(await statuses(sent, (address) => enrol(proxied, address))).toEqual([
      201, 201, 429, 429, 429, 201,
    ]);
  });

  it('counts an IPv6 subscriber as one', async () => {
    const sent = ['2001:db8::1', '[2001:db8::2]:80', '2001:db8:0:0:f::3', '2001:db8:0:1::1'];
    expect(await statuses(sent, (address) => enrol(proxied, address))).toEqual([
      201, 201, 429, 201,
    ]);
  });

  it('believes no header unless told of a proxy, and says when to come back', async () => {
    const direct = await serve(await newDatabase(engine), { boards, limits });
    vi.setSystemTime('2030-01-01T10:00Z');
    expect(await statuses(['192.0.2.1', '192.0.2.2'], (address) => enrol(direct, address))).toEqual(
      [201, 201],
    );
    vi.setSystemTime('2030-01-01T10:04Z');
    const { body, headers } = await enrol(direct, '192.0.2.3');
    expect([body, headers.get('retry-after')]).toEqual([
      { code: 'too-many', message: 'The limit is 2 new players from one address in 10 minutes.' },
      '360',
    ]);
    vi.setSystemTime('2030-01-01T10:10Z');
    expect((await enrol(direct, '192.0.2.3')).status).toBe(201);
  });

  it("limits runs and results, and lets no player use up the address's", async () => {
    const [eager, other] = [
      (await enrol(proxied, '192.0.2.9')).body,
      (await enrol(proxied, '192.0.2.9')).body,
    ];
    const turns = [eager, eager, eager, eager, other, other];
    const send =
      (method, path, body) =>
      ({ token }) =>
        proxied.call(method, path, { token, body, headers: from('192.0.2.9') });
    expect(await statuses(turns, send('POST', '/v1/boards/free/runs'))).toEqual([
      201, 201, 429, 429, 201, 429,
    ]);
    expect(await statuses(turns, send('PUT', '/v1/runs/none', { replay: {} }))).toEqual([
      404, 404, 429, 429, 404, 429,
    ]);
  });

  it('stops the guessing of the admin token', async () => {
    const tryToken = (token, address = '192.0.2.7') =>
      proxied.call('GET', '/v1/admin/boards', { token, headers: from(address) });
    const guesses = [...Array(21).fill('guess'), ADMIN_TOKEN];
    expect(await statuses(guesses, tryToken)).toEqual([...Array(20).fill(401), 429, 429]);
    expect((await tryToken(ADMIN_TOKEN, '192.0.2.8')).status).toBe(200);
  });

  it('has room by default for a school behind one address', async () => {
    const server = await serve(await newDatabase(engine), { boards });
    const pupil = async () => (await server.newPlayer()).finish('free', { moves: 2 });
    for (let form = 0; form < (process.env.FULL_TESTS ? 50 : 4); form++)
      await Promise.all(Array.from({ length: 30 }, pupil));
  });
});

describe('requests', () => {
  const server = sharedServer('SQLite', { boards, origins: ['https://News.example/'] });
  const allowed = async (method, path, origin) =>
    (await server.call(method, path, { headers: { origin } })).headers.get(
      'access-control-allow-origin',
    );

  it('allows the listed origins only, also to read a refusal, and none for the admin', async () => {
    const news = 'https://news.example';
    for (const [method, path] of [
      ['GET', '/v1/boards/free/scores'],
      ['OPTIONS', '/v1/runs/a'],
      ['PUT', '/v1/runs/a'],
      ['GET', '/nothing'],
    ]) {
      expect(await allowed(method, path, news)).toBe(news);
      for (const other of ['https://news.example.org', 'http://news.example', 'null'])
        expect(await allowed(method, path, other)).toBe(null);
    }
    expect(await allowed('OPTIONS', '/v1/admin/boards', news)).toBe(null);
  });

  it('takes the longest game that the headless limits allow', async () => {
    const long = await serve(await newDatabase('SQLite'), {
      boards: { wide: { game: '2048', seed: 'long', options: { size: 12 } } },
    });
    const player = await long.newPlayer();
    const run = await player.run('wide');
    const game = createGame('2048', run.options);
    const turns = ['left', 'down', 'right', 'up'];
    const length = times(160_000, 500_000);
    for (let made = 0, turn = 0; made < length && !game.outcome; turn++)
      made += Number(game.play(turns[turn % 4]));
    game.end();
    const replay = JSON.stringify(game.replay());
    expect(replay.length).toBeGreaterThan(1_000_000);
    const verdict = async () => (await player.send(run, { replay })).body;
    await expect.poll(verdict, { timeout: 100_000 }).toMatchObject({ score: game.score });
  });

  it('keeps an idle connection for longer than proxies do', async () => {
    const { headers } = await server.anyone.get('/healthz');
    expect(Number(/timeout=(\d+)/.exec(headers.get('keep-alive'))[1])).toBeGreaterThan(600);
  });

  it('refuses a body over 10 MB, with or without a stated length', async () => {
    const { token } = await server.newPlayer();
    const body = JSON.stringify({ replay: 'x'.repeat(10_000_000) });
    const stated = await server.call('PUT', '/v1/runs/a', { token, body });
    expect(stated.body).toEqual({
      code: 'too-large',
      message: 'The request is over the limit of 10,000,000 bytes.',
    });
    const streamed = await fetch(`${server.url}/v1/runs/a`, {
      method: 'PUT',
      headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
      body: new Blob([body]).stream(),
      duplex: 'half',
    });
    expect([stated.status, streamed.status]).toEqual([413, 413]);
  });

  it('names what is wrong with a body', async () => {
    const player = await server.newPlayer();
    const run = await player.run('free');
    const put = (body, headers) =>
      server.call('PUT', `/v1/runs/${run.runId}`, { token: player.token, body, headers });
    expect(refusalOf(await put('{}', { 'content-type': 'text/plain' }))).toBe('415 not-json');
    expect((await put('{"replay":')).body.message).toBe('The body is not valid JSON.');
    expect((await put('{}')).body.message).toBe('Bad replay: it is missing.');
    expect((await put({ replay: {}, name: 5 })).body.message).toBe('Bad name: it must be text.');
    expect(
      (await put(`{"replay":${'['.repeat(400_000)}${']'.repeat(400_000)}}`)).body.message,
    ).toContain('32 levels');
  });
});

describe('checking', () => {
  const server = sharedServer(
    'SQLite',
    withOddGame({
      boards: {
        odd: { game: 'odd' },
        timed: { game: 'odd', options: { timeLimit: 60 } },
        pool: { game: 'ball-pool' },
      },
      limits: { checkQueue: 2, checkThreads: 1 },
    }),
  );

  it('answers 503 when its queue is full, serves all else meanwhile, and loses no result', async () => {
    const player = await server.newPlayer();
    const gate = join(newFolder(), 'gate');
    const [held, ...others] = await Promise.all([1, 2, 3, 4].map(() => player.run('timed')));
    const holding = player.send(held, { replay: oddReplay(held, { gate }) });
    await expect.poll(() => existsSync(`${gate}.reached`), { timeout: 60_000 }).toBe(true);

    const send = async (run) => ({
      run,
      ...(await player.send(run, { replay: oddReplay(run, {}) })),
    });
    const waiting = others.map(send);
    const refused = await Promise.race(waiting);
    expect([refusalOf(refused), refused.headers.get('retry-after')]).toEqual(['503 busy', '5']);
    expect((await player.scores('timed')).total).toBe(0);
    const pool = await player.run('pool');
    expect((await player.send(pool, { replay: playPool(pool, 1).replay() })).status).toBe(200);

    writeFileSync(gate, '');
    const answers = await Promise.all([holding, ...waiting]);
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 200, 200, 503]);
    vi.setSystemTime(Date.parse(refused.run.expiresAt) + 5000);
    expect((await send(refused.run)).status).toBe(200);
  });

  it('caps memory, refuses an unsound score, and carries on', async () => {
    const player = await server.newPlayer();
    const run = await player.run('odd');
    const { body } = await player.send(run, { replay: oddReplay(run, { eats: true }) });
    expect(body).toEqual({ code: 'too-large', message: expect.stringContaining('96 MB') });
    for (const points of [-1, 0.5, 2 ** 53, 'many'])
      expect((await player.send(run, { replay: oddReplay(run, { score: points }) })).status).toBe(
        422,
      );
    expect((await score(player, 'odd', 5)).score).toBe(5);
  });

  it('caps time, even for rules that hang, and carries on', async () => {
    const hasty = await serve(
      await newDatabase('SQLite'),
      withOddGame({ boards: { odd: { game: 'odd' } }, limits: { checkSeconds: 1 } }),
    );
    const player = await hasty.newPlayer();
    const run = await player.run('odd');
    expect(refusalOf(await player.send(run, { replay: oddReplay(run, { hangs: true }) }))).toBe(
      '422 timeout',
    );
    await expect
      .poll(async () => (await player.send(run, { replay: oddReplay(run, {}) })).status, {
        timeout: 60_000,
      })
      .toBe(200);
  });
});
