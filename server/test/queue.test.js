// A result is stored when it arrives, checked once, and ranked in the order of arrival.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { refusalOf } from './support/client.js';
import { oddReplay, withOddGame } from './support/odd-games.js';
import { spawnServer } from './support/process.js';
import { ENGINES, newDatabase, newFolder, writeConfig } from './support/scratch.js';
import { serve } from './support/serve.js';
import { query } from './support/sql.js';

const timed = { game: 'odd', options: { timeLimit: 60 }, reward: { score: 1, codes: ['FIRST'] } };
const configWith = (limits) => withOddGame({ boards: { timed }, limits });

const eventually = (read) => expect.poll(read, { timeout: 60_000 });
const newFile = () => join(newFolder(), 'file');
const reached = (gate) => eventually(() => existsSync(`${gate}.reached`)).toBe(true);
const queued = (url, length) =>
  eventually(() => query(url, 'select id from arrivals')).toHaveLength(length);

/** A new player with a run, who can send its one move again and again. */
async function entrant(server, move, name) {
  const player = await server.newPlayer();
  const run = await player.run('timed');
  const send = (via = server, body) =>
    via.as(player.token).send(run, { replay: oddReplay(run, move), name, ...body });
  return { ...player, run, send };
}

async function start(config, env) {
  const server = await spawnServer(['--config', writeConfig(config)], env);
  onTestFinished(() => server.stop());
  return server;
}

describe.each(ENGINES)('the queue on %s', (engine) => {
  it('gives the tie and the code to the first to arrive, though another is checked sooner', async () => {
    const url = await newDatabase(engine);
    const server = await serve(url, configWith({ checkThreads: 2 }));
    const [gate, tally] = [newFile(), newFile()];
    const first = await entrant(server, { score: 5, gate, tally });
    const second = await entrant(server, { score: 5, tally });
    const answers = [first.send()];
    await reached(gate);
    answers.push(second.send(), first.send(), second.send());
    await eventually(() =>
      query(url, 'select id from arrivals where finding is not null'),
    ).toHaveLength(1);
    writeFileSync(gate, '');
    const expected = [
      {
        score: 5,
        outcome: 'won',
        rank: 1,
        total: 1,
        reward: 'FIRST',
        rewards: [{ label: '', code: 'FIRST' }],
      },
      { score: 5, outcome: 'won', rank: 2, total: 2, noRewardLeft: true },
    ];
    expect((await Promise.all(answers)).map(({ body }) => body)).toEqual([
      ...expected,
      ...expected,
    ]);
    expect(readFileSync(tally, 'utf8')).toBe('5\n5\n');
  });

  it('says when to ask again, takes a name meanwhile, and ranks nobody who has left', async () => {
    const url = await newDatabase(engine);
    const server = await serve(url, configWith({ checkThreads: 1 }));
    const gate = newFile();
    const [held, leaver] = [
      await entrant(server, { gate }, 'Old'),
      await entrant(server, {}, 'Gone'),
    ];
    vi.setSystemTime('2030-01-01T10:00Z');
    await query(url, `update runs set expires_at = ${Date.now()}`);
    const answers = [held.send()];
    await reached(gate);
    answers.push(leaver.send());
    await queued(url, 2);
    expect((await held.board('timed')).run).toBe(null);
    await leaver.erase();
    expect(refusalOf(await answers[1])).toBe('409 finished');

    vi.setSystemTime('2030-01-01T10:01Z');
    const put = await answers[0];
    expect([refusalOf(put), put.headers.get('retry-after')]).toEqual(['503 checking', '2']);
    const renamed = held.send(server, { name: 'New' });
    await eventually(() =>
      query(url, 'select name from arrivals join players on players.id = player_id'),
    ).toEqual([{ name: 'New' }]);
    writeFileSync(gate, '');
    expect((await renamed).status).toBe(200);
    expect((await server.anyone.scores('timed')).entries).toMatchObject([
      { name: 'New', time: '2030-01-01T10:00:00.000Z' },
    ]);
  });

  it('checks a bad replay once too', async () => {
    const server = await serve(await newDatabase(engine), configWith({}));
    const tally = newFile();
    const cheat = await entrant(server, { score: -1, tally });
    expect([await cheat.send(), await cheat.send()].map(refusalOf)).toEqual(
      Array(2).fill('422 too-large'),
    );
    expect(readFileSync(tally, 'utf8')).toBe('-1\n');
  });

  it('ranks what was waiting at a kill, in its order, though no player comes back', async () => {
    const env = { DATABASE_URL: await newDatabase(engine) };
    const config = configWith({ checkThreads: 1 });
    const killed = await start(config, env);
    const gate = newFile();
    const names = ['A', 'B', 'C'];
    const players = await Promise.all(names.map((name) => entrant(killed, { gate }, name)));
    for (const [index, player] of players.entries()) {
      player.send().catch(() => {});
      await queued(env.DATABASE_URL, index + 1);
    }
    await reached(gate);
    await killed.stop('SIGKILL');
    writeFileSync(gate, '');

    const server = await start(config, env);
    const listed = async () =>
      (await server.anyone.scores('timed')).entries.map(({ name }) => name);
    await eventually(listed).toEqual(names);
    expect((await server.as(players[0].token).board('timed')).reward).toBe('FIRST');
  });
});

it('checks on every core by default', async () => {
  const server = await serve(await newDatabase('SQLite'), configWith({}));
  const gates = Array.from({ length: Math.min(4, availableParallelism()) }, newFile);
  const answers = gates.map(async (gate) => (await entrant(server, { gate })).send());
  await Promise.all(gates.map(reached));
  for (const gate of gates) writeFileSync(gate, '');
  await Promise.all(answers);
});

it('holds a check to checkMegabytes, whatever NODE_OPTIONS allows', async () => {
  const env = {
    DATABASE_URL: await newDatabase('SQLite'),
    NODE_OPTIONS: '--max-old-space-size=2048',
  };
  const glutton = await entrant(await start(configWith({ checkMegabytes: 64 }), env), {
    eats: true,
  });
  expect((await glutton.send()).body.message).toContain('64 MB');
});
