import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { refusalOf } from './support/client.js';
import { spawnServer } from './support/process.js';
import { jwt, SECRET } from './support/readers.js';
import { startReceiver, WEBHOOK_SECRET } from './support/receiver.js';
import { ENGINES, newDatabase, writeConfig } from './support/scratch.js';
import { serve } from './support/serve.js';
import { query } from './support/sql.js';

const env = { ARCADE_WEBHOOK_SECRET: WEBHOOK_SECRET, ARCADE_PLAYER_SECRET: SECRET };
const question = { name: 'email', label: 'Your email', type: 'email' };
const entry = { email: 'ada@example.org' };
const boards = {
  free: { game: '2048' },
  bakery: {
    game: '2048',
    attempts: 1,
    entry: [question],
    rewards: [{ score: 0, label: 'A bun', codes: ['BUN-1'] }],
  },
};

const DAY_MS = 86_400_000;

const eventually = (read) => expect.poll(read, { timeout: 60_000, interval: 20 });

describe.each(ENGINES)('webhooks on %s', (engine) => {
  it('tell of an entry, its result, its reward and an erasure, once each and signed', async () => {
    const receiver = await startReceiver();
    const url = await newDatabase(engine);
    const config = { boards, webhook: receiver.url };
    const server = await serve(url, config, env);
    if (engine === 'PostgreSQL') await serve(url, config, env);
    const reader = server.as(jwt({ sub: 'ada', name: 'Ada' }));
    const run = await reader.run('bakery', { entry });
    const replay = {
      version: 1,
      game: '2048',
      rulesVersion: 1,
      options: run.options,
      moves: [],
      ended: true,
    };
    for (let sent = 0; sent < 2; sent++) await reader.send(run, { replay });
    // What is not stored is not told.
    expect(refusalOf(await (await server.newPlayer()).start('bakery', {}, { entry }))).toBe(
      '403 no-attempts',
    );
    await eventually(() => receiver.heard).toHaveLength(3);
    await reader.erase();
    await eventually(() => receiver.heard).toHaveLength(4);

    const who = { player: 1, reader: 'ada' };
    const answers = [{ ...question, value: entry.email }];
    const ranked = {
      runId: run.runId,
      day: run.day,
      score: 0,
      outcome: 'ended',
      rank: 1,
      total: 1,
    };
    expect(Object.fromEntries(receiver.heard.map(({ type, data }) => [type, data]))).toEqual({
      'entry.created': { board: 'bakery', ...who, answers },
      'result.ranked': { board: 'bakery', ...who, name: 'Ada', assisted: false, ...ranked },
      'reward.given': { board: 'bakery', ...who, tier: 0, label: 'A bun', code: 'BUN-1', answers },
      'player.erased': who,
    });
    await eventually(() => query(url, 'select type, tries, due_at from deliveries')).toEqual([
      { type: 'player.erased', tries: 1, due_at: null },
    ]);
  });

  it('are tried under one id for days, follow no redirect, and are then given up and deleted', async () => {
    const receiver = Object.assign(await startReceiver(), { status: 307 });
    const url = await newDatabase(engine);
    const config = { boards, webhook: receiver.url };
    vi.setSystemTime('2030-01-01T12:00Z');
    vi.useFakeTimers({ now: Date.now(), toFake: ['Date', 'setInterval', 'clearInterval'] });
    const server = await serve(url, config, env);
    await (await server.newPlayer()).finish('free', { moves: 0 });
    const stored = async () => (await query(url, 'select * from deliveries'))[0];
    for (let tries = 1, due = Date.now(); due; due = Number((await stored()).due_at), tries++) {
      vi.setSystemTime(due);
      vi.advanceTimersByTime(1000);
      await eventually(stored).toMatchObject({ tries, outcome: 'HTTP 307' });
    }
    const { heard } = receiver;
    expect(heard.at(-1).at - heard[0].at).toBeGreaterThan(2 * DAY_MS);
    expect(new Set(heard.map(({ id, path, timestamp }) => id + path + timestamp)).size).toBe(1);

    await server.close();
    vi.setSystemTime('2030-01-09T12:00Z');
    await serve(url, config, env);
    await eventually(stored).toBe(undefined);
  });

  it('hold up no player, survive a kill, and put no answer in the log', async () => {
    const receiver = Object.assign(await startReceiver(), { status: null });
    const DATABASE_URL = await newDatabase(engine);
    const config = { boards, webhook: receiver.url };
    const killed = await spawnServer(['--config', writeConfig(config)], {
      ...env,
      DATABASE_URL,
      LOG_LEVEL: 'debug',
    });
    onTestFinished(() => killed.stop());
    const player = await killed.newPlayer();
    await player.start('bakery', {}, { entry: { email: 'ada@example' } });
    await player.run('bakery', { entry });
    await eventually(() => receiver.heard).toHaveLength(1);
    await player.finish('free', { moves: 0 });
    await killed.stop('SIGKILL');
    expect(JSON.stringify(killed.log)).not.toContain('ada@');

    const [{ id }] = receiver.heard.splice(0);
    receiver.status = 200;
    vi.setSystemTime(Date.now() + 60_000);
    await serve(DATABASE_URL, config, env);
    await eventually(() =>
      query(DATABASE_URL, 'select id from deliveries where is_delivered = 1'),
    ).toHaveLength(2);
    expect(receiver.heard).toContainEqual(expect.objectContaining({ id, type: 'entry.created' }));
  });
});
