// Boards that the admin makes, and what comes of them.
import { parse } from 'csv-parse/sync';
import { describe, expect, it, vi } from 'vitest';
import { ADMIN_TOKEN, refusalOf } from './support/client.js';
import { play } from './support/plays.js';
import { SECRET } from './support/readers.js';
import { startReceiver, WEBHOOK_SECRET } from './support/receiver.js';
import { ENGINES, newDatabase } from './support/scratch.js';
import { serve, sharedServer } from './support/serve.js';

const config = { boards: { fixed: { game: '2048', reward: { score: 0, codes: ['OWN-1'] } } } };
const small = { game: '2048', options: { size: 3 } };
const SOON = { timeout: 30_000 };

describe.each(ENGINES)("the admin's boards on %s", (engine) => {
  const server = sharedServer(engine, config);
  const put = (name, body, headers) =>
    server.call('PUT', `/v1/admin/boards/${name}`, { token: ADMIN_TOKEN, body, headers });
  const get = async (path) => (await server.admin('GET', `boards/${path}`)).body;
  const check = async (name, body) =>
    (await server.admin('POST', `boards/${name}/check`, body)).body;
  const exported = async (path) => parse(await get(path), { columns: true, bom: true });

  it('are served at once, by another process within seconds, and after a restart', async () => {
    const other = await serve(server.databaseUrl, config);
    const stateOnOther = async () => (await other.anyone.get('/v1/boards/shared')).body;
    expect((await put('shared', { ...small, attempts: 2 })).status).toBe(201);
    expect(await (await server.newPlayer()).finish('shared')).toMatchObject({ rank: 1 });
    await expect.poll(stateOnOther, SOON).toMatchObject({ attempts: 2 });

    expect((await put('shared', { ...small, attempts: 5 })).status).toBe(200);
    expect((await other.admin('GET', 'boards/shared')).body.settings.attempts).toBe(5);
    await other.close();
    const restarted = await serve(server.databaseUrl, {});
    expect(await (await restarted.newPlayer()).finish('shared')).toMatchObject({ total: 2 });
  });

  it('let one of two editors through, and only one make a board', async () => {
    const statuses = async (headers) => {
      const both = ['One', 'Two'].map((title) => put('edited', { ...small, title }, headers));
      return (await Promise.all(both)).map(({ status }) => status);
    };
    expect((await statuses({ 'if-none-match': '*' })).sort()).toEqual([201, 412]);
    const { headers } = await server.admin('GET', 'boards/edited');
    const answers = await statuses({ 'if-match': headers.get('etag') });
    expect(answers.toSorted()).toEqual([200, 412]);
    expect((await get('edited')).title).toBe(['One', 'Two'][answers.indexOf(200)]);
  });

  it('leave those of the config alone', async () => {
    expect(await get('fixed')).toMatchObject({ inConfig: true, revision: null });
    for (const request of [
      ['PUT', 'boards/fixed', small],
      ['POST', 'boards/fixed/close'],
      ['DELETE', 'boards/fixed'],
      ['POST', 'boards/fixed/codes', 'A-1'],
      ['DELETE', 'boards/fixed/codes'],
    ])
      expect(refusalOf(await server.admin(...request))).toBe('409 in-config');
  });

  it('are refused as in a config, with the field and the cause', async () => {
    for (const [fields, words] of [
      [{ options: { size: 13 } }, 'field options.size'],
      [{ webhook: 'https://shop.example' }, 'field webhook: there is no such field'],
      [{ readersOnly: true }, 'needs ARCADE_PLAYER_SECRET'],
    ]) {
      const { status, body } = await put('bad', { ...small, ...fields });
      expect([status, body.message]).toEqual([400, expect.stringContaining(words)]);
    }
    expect((await check('bad', { ...small, rewards: [{ score: -1 }] })).faults).toEqual([
      { field: 'rewards.0.score', problem: 'it must be a whole number from 0 up, not -1.' },
    ]);
    expect((await server.anyone.get('/v1/boards/bad')).status).toBe(404);
  });

  it('say beforehand just which changes start the lists afresh', async () => {
    const before = { ...small, seed: 'daily' };
    await put('afresh', before);
    await (await server.newPlayer()).finish('afresh');
    for (const [change, isAfresh] of [
      [{ title: 'New', attempts: 9, timeZone: 'Asia/Tokyo', rewards: [{ score: 1 }] }, false],
      [{ options: { size: '3', undos: 1 } }, false],
      [{ puzzles: { '2090-01-01': { board: '2 2 .\n. . .\n. . .' } } }, false],
      [{ options: { size: 4 } }, true],
      [{ seed: 'random' }, true],
      [{ every: 'week' }, true],
    ]) {
      const after = { ...before, ...change };
      const { reading } = await check('afresh', after);
      const { players } = (await put('afresh', after)).body;
      expect([change, reading.startsAfresh, players]).toEqual([change, isAfresh, isAfresh ? 0 : 1]);
      expect((await put('afresh', before)).body.players).toBe(1);
    }
  });

  it('take their own settings back unchanged, so that one can be copied', async () => {
    const { settings } = (
      await put('original', {
        game: 'reversi',
        every: 'week',
        options: { opening: 'varied' },
        reward: { score: 3 },
        puzzles: { '2030-01-07': { moves: 'f5 d6' } },
      })
    ).body;
    expect((await put('copy', settings)).body.settings).toEqual(settings);
    vi.setSystemTime('2030-01-09T12:00Z');
    expect((await get('copy')).nextGap).toBe('2030-01-14');
    const { options } = await (await server.newPlayer()).run('copy');
    expect(options).toMatchObject({ moves: 'f5d6', opening: 'standard' });
  });

  it('are closed with their lists kept, and deleted only if nobody has played', async () => {
    await put('ending', small);
    const player = await server.newPlayer();
    await player.finish('ending');
    expect(refusalOf(await server.admin('DELETE', 'boards/ending'))).toBe('409 played');
    expect((await server.admin('POST', 'boards/ending/close')).body.state).toBe('closed');
    expect(refusalOf(await player.start('ending'))).toBe('403 closed');
    expect((await player.scores('ending')).total).toBe(1);

    await put('slip', { ...small, opens: '2090-01-01', reward: { score: 0, codes: ['SLIP-1'] } });
    expect((await server.admin('POST', 'boards/slip/close')).body.state).toBe('closed');
    expect((await server.admin('DELETE', 'boards/slip')).status).toBe(204);
    expect((await server.anyone.get('/play/slip')).status).toBe(404);
    expect((await server.admin('POST', 'codes/preview', 'SLIP-1')).body.added).toBe(1);
  });

  it('keep their codes through every change, and each with its own reward', async () => {
    const [bun, cake] = [
      { score: 0, label: 'Bun' },
      { score: 1, label: 'Cake' },
    ];
    await put('stock', { ...small, rewards: [{ ...bun, codes: ['BUN-1'] }, cake] });
    const upload = (tier, text) => server.admin('POST', `boards/stock/codes?tier=${tier}`, text);
    expect((await upload(1, '007\n008\n007\nOWN-1')).body).toEqual({ added: 2, repeated: 2 });
    expect(refusalOf(await upload(2, 'LOST-1'))).toBe('404 not-found');
    expect(refusalOf(await upload(1, 'A-1\n'.repeat(1_250_001)))).toBe('413 too-large');

    const { body } = await put('stock', { ...small, rewards: [{ ...cake, tier: 1, codes: [] }] });
    expect(body).toMatchObject({ freeTier: 2, tiers: [{ tier: 1, left: 2, isLow: false }] });
    for (const code of ['007', '008'])
      expect((await (await server.newPlayer()).finish('stock')).rewards).toEqual([
        { label: 'Cake', code },
      ]);
    await upload(1, '009');
    expect((await get('stock')).tiers).toMatchObject([{ given: 2, left: 1, isLow: true }]);
    expect((await server.admin('DELETE', 'boards/stock/codes?tier=1')).body.withdrawn).toBe(1);
    expect((await exported('stock/codes.csv')).map(({ code, given }) => [code, !!given])).toEqual([
      ["'007", true],
      ["'008", true],
      ['BUN-1', false],
    ]);
  });

  it('show winners and entrants with their answers, and export them as text', async () => {
    const email = { name: 'email', label: 'Email', type: 'email', required: true };
    const town = { name: 'town', label: '=Town' };
    await put('won', {
      ...small,
      seed: 'one',
      entry: [email, town, { name: 'pet', label: 'Pet' }],
    });
    async function enter(address, moves) {
      const player = await server.newPlayer();
      const body = { entry: { email: address, town: '=1+1', pet: 'Cat' } };
      const run = (await server.call('POST', '/v1/boards/won/runs', { token: player.token, body }))
        .body;
      if (moves) await player.send(run, { replay: play('2048', run, moves).replay() });
    }
    vi.setSystemTime('2031-03-03T12:00Z');
    await enter('low@example.com', 1);
    await enter('high@example.com', 30);
    vi.setSystemTime('2031-03-04T12:00Z');
    await enter('late@example.com', 1);
    await enter('Zoë@example.com');
    await put('won', { ...small, seed: 'one', entry: [{ ...email, label: 'Mail' }, town] });

    const { entries } = await get('won/entries?best=day&day=2031-03-03');
    expect(entries.map(({ answers }) => answers[0].value)).toEqual([
      'high@example.com',
      'low@example.com',
    ]);
    const winners = await exported('won/winners.csv?best=day&limit=1');
    expect(winners.map((row) => [row.period, row.rank, row['entry.email']])).toEqual([
      ['day 2031-03-03', '1', 'high@example.com'],
      ['day 2031-03-04', '1', 'late@example.com'],
    ]);
    const written = {
      'entry.email.wording': 'Email',
      'entry.town': "'=1+1",
      'entry.town.wording': "'=Town",
      earlierAnswers: 'Pet: Cat',
    };
    expect(await exported('won/entrants.csv')).toMatchObject(Array(4).fill(written));
    expect(await exported('won/entries.csv')).toMatchObject(Array(3).fill(written));

    const sought = async () => (await get('won/entrants?search=ZOE@')).entrants;
    const [{ player }, ...others] = await sought();
    expect(others).toEqual([]);
    await server.admin('DELETE', `players/${player}`);
    expect(await sought()).toEqual([]);
    expect((await put('won', { ...small, seed: 'one' })).body.hasEntrants).toBe(true);
  });

  it('list and export the fastest win first, with its time as a clock shows it', async () => {
    const quick = { game: '2048', options: { size: 3, target: 8, stopAtTarget: true } };
    await put('timed', quick);
    expect((await check('timed', { ...quick, rankBy: 'time' })).reading.startsAfresh).toBe(true);
    await put('timed', { ...quick, rankBy: 'time' });
    for (const seconds of [187, 65]) {
      vi.setSystemTime('2031-04-01T12:00Z');
      const player = await server.newPlayer();
      const run = await player.run('timed');
      vi.setSystemTime(Date.now() + seconds * 1000);
      await player.send(run, { replay: play('2048', run).replay() });
    }
    expect((await exported('timed/winners.csv')).map(({ score, clock }) => [score, clock])).toEqual(
      [
        ['65000', "'1:05"],
        ['187000', "'3:07"],
      ],
    );
  });

  it('count new and returning players, and who is back after a day and a week', async () => {
    await put('visited', small);
    const visits = [
      [1, 1, 2, 8, 9],
      [1, 3, 14],
      [1, 15],
      [2, 3],
    ];
    const players = await Promise.all(visits.map(() => server.newPlayer()));
    for (const day of [1, 2, 3, 8, 9, 14, 15]) {
      vi.setSystemTime(Date.UTC(2031, 4, day, 12));
      for (const [index, days] of visits.entries())
        for (let left = days.filter((one) => one === day).length; left > 0; left--)
          await players[index].run('visited');
    }
    const rows = await exported('visited/audience.csv');
    expect(rows.slice(0, 3).map((row) => Object.values(row).join(' '))).toEqual([
      '2031-05-01 4 0 3 0 1 2',
      '2031-05-02 2 0 1 1 1 0',
      '2031-05-03 2 0 0 2 0 0',
    ]);
    expect((await get('visited/audience?limit=1')).days).toMatchObject([{ returningPlayers: 1 }]);
  });
});

it('a stored board that a process cannot serve is named in a warning, and is not lost', async () => {
  const url = await newDatabase('SQLite');
  const env = { ARCADE_PLAYER_SECRET: SECRET };
  const first = await serve(url, {}, env);
  await first.admin('PUT', 'boards/members', { ...small, readersOnly: true });
  await first.admin('PUT', 'boards/fixed', small);
  const { boards, warnings } = (
    await (await serve(url, config, { LOG_LEVEL: 'silent' })).admin('GET', 'boards')
  ).body;
  expect(boards).toMatchObject([{ name: 'fixed', inConfig: true }]);
  expect(warnings.toSorted()).toEqual([
    expect.stringMatching(/"fixed" is not served: the config has/),
    expect.stringMatching(/"members" is not served.*ARCADE_PLAYER_SECRET/),
  ]);
  expect((await first.admin('GET', 'boards')).body.boards.length).toBe(2);
});

it("the admin sees the webhook's deliveries, and sends one again", async () => {
  const receiver = await startReceiver();
  const server = await serve(
    await newDatabase('SQLite'),
    { boards: { small }, webhook: receiver.url },
    { ARCADE_WEBHOOK_SECRET: WEBHOOK_SECRET },
  );
  await (await server.newPlayer()).finish('small');
  const last = async () => (await server.admin('GET', 'deliveries')).body;
  await expect.poll(last, SOON).toMatchObject({
    receiver: new URL(receiver.url).origin,
    deliveries: [{ type: 'result.ranked', state: 'delivered' }],
  });
  const [{ id }] = receiver.heard;
  expect((await server.admin('POST', `deliveries/${id}/again`)).status).toBe(204);
  await expect.poll(() => receiver.heard.map((one) => one.id), SOON).toEqual([id, id]);
  expect(refusalOf(await server.admin('POST', 'deliveries/none/again'))).toBe('404 not-found');
});
