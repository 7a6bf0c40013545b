// Whatever is sent, the answer is a documented one, and so never a 500.
import { once } from 'node:events';
import { connect } from 'node:net';
import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { times } from '../../test/support/depth.js';
import { ADMIN_TOKEN } from './support/client.js';
import { play, playPool } from './support/plays.js';
import { ENGINES } from './support/scratch.js';
import { sharedServer } from './support/serve.js';

const PLENTY = 1e9;
const config = {
  origins: ['*'],
  proxies: 1,
  boards: {
    2048: { game: '2048', seed: 'daily', reward: { score: 0, codes: ['A'] } },
    'ball-pool': { game: 'ball-pool', options: { timeLimit: 2 }, graceSeconds: 3600 },
    form: {
      game: '2048',
      entry: [
        { name: 'email', label: 'Email', type: 'email' },
        { name: 'note', label: 'Note' },
      ],
    },
    duel: { game: 'reversi', seats: 2 },
    'triple-tiles': { game: 'triple-tiles' },
    reversi: { game: 'reversi', options: { size: 6, level: 1 } },
  },
  limits: { runsPerPlayer: PLENTY, resultsPerPlayer: PLENTY },
};
const BOARDS = Object.keys(config.boards);
const GAMES = BOARDS.filter((name) => config.boards[name].game === name);

const ODD = [
  ...['', '\0', 'a\0b', '\ud800', '__proto__', 'constructor', "'; --", 'x'.repeat(3000)],
  ...['-1', '0', '1', '1e400', '9007199254740993', '0x10', '1.5', 'NaN'],
  ...['0000-00-00', '9999-12-31', '1000-01-01', '2030-02-29', 'day', 'week', 'all'],
];
const text = fc.oneof(fc.constantFrom(...ODD), fc.string({ unit: 'binary' }));
const value = fc.oneof(text, fc.jsonValue(), fc.constantFrom(-1, 0.5, 1e308, 2 ** 53, [], {}));
const inUrl = fc.oneof(
  { weight: 5, arbitrary: text.map((one) => encodeURIComponent(one.toWellFormed())) },
  fc.constantFrom('%', '%ff', '%c0%80'),
);
const inHeader = fc.oneof(
  fc.string(),
  fc.constantFrom('a.b.c', '..', 'é', '[::1', 'fe80::1%eth0', ',,', 'x'.repeat(3000)),
);
const someOf = (fields) => fc.record(fields, { requiredKeys: [] });

/** Puts a value at some place inside a replay. */
function spoil(replay, steps, spoilt) {
  if (steps.length === 0 || typeof replay !== 'object' || !replay) return spoilt;
  const names = Object.keys(replay);
  const name = names[steps[0] % names.length] ?? 'more';
  return Object.assign(structuredClone(replay), {
    [name]: spoil(replay[name], steps.slice(1), spoilt),
  });
}

/** Requests for one route, most of which get past its first checks. */
function requestsFor(parameters, knownValues, token) {
  const named = (place) => parameters.filter((one) => one.in === place).map(({ name }) => name);
  const mostly = (usual, other) =>
    fc.oneof({ weight: 4, arbitrary: fc.constantFrom(...usual) }, other);
  return fc.record({
    step: mostly(knownValues[named('path')[0]] ?? [''], inUrl),
    query: fc.array(fc.tuple(fc.constantFrom('other', ...named('query')), inUrl), { maxLength: 2 }),
    token: mostly([token], inHeader),
    headers: someOf({ origin: inHeader, 'x-forwarded-for': inHeader, 'idempotency-key': inHeader }),
    type: mostly(['application/json'], inHeader),
    body: fc.oneof(
      value,
      someOf({ replay: value, name: value }),
      fc.record({
        version: fc.nat(3),
        from: fc.nat(2),
        moves: fc.array(value),
        lastTick: fc.oneof(fc.nat(), value),
      }),
      someOf({ confirms: value, entry: fc.oneof(value, someOf({ email: value, note: text })) }),
      someOf({ banned: value, nameHidden: fc.boolean() }),
    ),
  });
}

describe.each(ENGINES)('fuzzing on %s', (engine) => {
  const server = sharedServer(engine, config, {
    ARCADE_PLAYER_SECRET: 'the secret of the fuzzed server',
  });

  function expectSound({ status, body }) {
    expect(status).toBeLessThan(500);
    if (status >= 400)
      expect(body).toEqual({
        code: expect.any(String),
        message: expect.any(String),
        ...(body.code === 'bad-entry' && { field: expect.any(String) }),
      });
  }

  it('every route takes any parameters, headers and body', async () => {
    const { paths } = (await server.anyone.get('/openapi.json')).body;
    for (const [path, methods] of Object.entries(paths)) {
      for (const [method, { parameters = [] }] of Object.entries(methods)) {
        const player = await server.newPlayer();
        const { runId } = await player.finish('2048', { moves: 5 });
        const open = await player.run('2048');
        const match = await player.run('duel');
        const founding = { token: player.token, body: { name: 'Fuzzed' } };
        const { body: league } = await server.call('POST', '/v1/leagues', founding);
        const known = {
          invite: [match.invite, league.invite],
          board: BOARDS,
          id: [runId, league.id],
          // A match's events have no end to wait for.
          runId: [runId, open.runId, ...(path.endsWith('events') ? [] : [match.runId])],
          player: ['1', '2'],
        };
        const requests = requestsFor(
          parameters,
          known,
          path.includes('admin') ? ADMIN_TOKEN : player.token,
        );
        const property = fc.asyncProperty(
          requests,
          async ({ step, query, token, headers, type, body }) => {
            // Wrong admin tokens would soon shut out the right one.
            if (path.includes('admin')) vi.setSystemTime(Date.now() + 60_000);
            const address = `${path.replace(/{\w+}/, () => step).replace(/{day}|{member}/, query[0]?.[1] ?? '2020-01-01')}?${query.map((pair) => pair.join('=')).join('&')}`;
            const sent = {
              token,
              headers: { ...headers, 'content-type': type },
              body: method === 'get' ? undefined : body,
            };
            expectSound(await server.call(method.toUpperCase(), address, sent));
          },
        );
        await fc.assert(property, { numRuns: times(15, 1000) });
      }
    }
  });

  it('a result takes any name, and any damage to its replay', async () => {
    const player = await server.newPlayer();
    const damage = fc.option(fc.tuple(fc.array(fc.nat(), { minLength: 1, maxLength: 4 }), value), {
      freq: 3,
    });
    const property = fc.asyncProperty(
      fc.constantFrom(...GAMES),
      damage,
      text,
      async (board, harm, name) => {
        const run = await player.run(board);
        const replay = (board === 'ball-pool' ? playPool(run, 1) : play(board, run, 6)).replay();
        expectSound(
          await player.send(run, { replay: harm ? spoil(replay, ...harm) : replay, name }),
        );
      },
    );
    await fc.assert(property, { numRuns: times(40, 3000) });
  });

  it('outlives requests that are not sound HTTP, or are cut short', async () => {
    const { token } = await server.newPlayer();
    const put = `PUT /v1/runs/a HTTP/1.1\r\nHost: a\r\nAuthorization: Bearer ${token}\r\nContent-Type: application/json\r\n`;
    for (const raw of [
      '\0\xff\r\n\r\n',
      'GET /healthz HTTP/1.0\r\n\r\n',
      'GET /healthz HTTP/1.1\r\nHost: a b[\r\n\r\n',
      'OPTIONS * HTTP/1.1\r\nHost: a\r\n\r\n',
      'TRACE /healthz HTTP/1.1\r\nHost: a\r\n\r\n',
      'HEAD /v1/boards/2048/scores HTTP/1.1\r\nHost: a\r\n\r\n',
      `${put}\r\n`,
      `${put}Content-Length: 100\r\n\r\n{"replay"`,
      `${put}Transfer-Encoding: chunked\r\n\r\n5\r\n{"rep\r\nzz\r\n`,
    ]) {
      const socket = connect(new URL(server.url).port, '127.0.0.1').on('error', () => {});
      let answer = '';
      socket.on('data', (data) => ((answer += data), socket.destroy())).write(raw);
      socket.setTimeout(300, () => socket.destroy());
      await once(socket, 'close');
      expect([raw, answer]).toEqual([raw, expect.not.stringMatching(/^HTTP\S+ 5/)]);
    }
    expect((await server.anyone.get('/healthz')).status).toBe(200);
  });
});
