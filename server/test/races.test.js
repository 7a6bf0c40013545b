// Fifty requests at once: to two processes on PostgreSQL, and to one on SQLite.
import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { times } from '../../test/support/depth.js';
import { play } from './support/plays.js';
import { spawnServer } from './support/process.js';
import { ENGINES, newDatabase, writeConfig } from './support/scratch.js';

const AT_ONCE = 50;
const ROUNDS = Array.from({ length: times(1, 10) }, (_, index) => index);
const PLENTY = 100_000;

const codesOf = (round) => Array.from({ length: 7 }, (_, index) => `CODE-${round}-${index}`);
const config = {
  boards: Object.fromEntries(
    ROUNDS.flatMap((round) => [
      [`three-${round}`, { game: '2048', seed: 'daily', attempts: 3 }],
      [`crowd-${round}`, { game: '2048', reward: { score: 0, codes: codesOf(round) } }],
      [
        `form-${round}`,
        {
          game: '2048',
          attempts: 5,
          entry: [{ name: 'email', label: 'Email', type: 'email' }],
          reward: { score: 0, codes: codesOf(`${round}c`) },
        },
      ],
      [`greedy-${round}`, { game: '2048', reward: { score: 0, codes: codesOf(`${round}b`) } }],
    ]),
  ),
  limits: { runsPerPlayer: PLENTY, resultsPerPlayer: PLENTY },
};

const tally = (answers) =>
  answers.reduce((counts, { status }) => ({ ...counts, [status]: (counts[status] ?? 0) + 1 }), {});

describe.each(ENGINES)('races on %s', (engine) => {
  const servers = [];
  beforeAll(async () => {
    const env = { DATABASE_URL: await newDatabase(engine) };
    // They also race to make the tables.
    const start = async () =>
      servers.push(await spawnServer(['--config', writeConfig(config)], env));
    await Promise.all(engine === 'SQLite' ? [start()] : [start(), start()]);
  });
  afterAll(() => Promise.all(servers.map((server) => server.stop())));
  // A request that got 503 is repeated, which must not hide a deadlock.
  afterEach(() => expect(JSON.stringify(servers.map(({ log }) => log))).not.toContain('deadlock'));

  const atOnce = (work) =>
    Promise.all(
      Array.from({ length: AT_ONCE }, (_, index) => work(servers[index % servers.length], index)),
    );
  const replayOf = (run, moves) => ({ replay: play('2048', run, moves).replay() });

  it.each(ROUNDS)(
    'never exceeds the attempts, and takes one result for a run (%i)',
    async (round) => {
      const { token } = await servers[0].newPlayer();
      const starts = await atOnce((server) => server.as(token).start(`three-${round}`));
      expect(tally(starts)).toEqual({ 201: 3, 403: 47 });
      const runs = starts.filter(({ status }) => status === 201).map(({ body }) => body);
      expect(new Set(runs.map(({ options }) => options.seed)).size).toBe(1);

      const { replay } = replayOf(runs[0], 10);
      const results = await atOnce((server, index) =>
        server.as(token).send(runs[0], { replay: { ...replay, differs: index } }),
      );
      expect(tally(results)).toEqual({ 200: 1, 409: 49 });
    },
  );

  it.each(ROUNDS)(
    'gives each code once, and each player a rank of their own (%i)',
    async (round) => {
      const board = `crowd-${round}`;
      const players = await atOnce((server) => server.newPlayer());
      const runs = await atOnce((_, index) => players[index].run(board));
      const bodies = runs.map((run) => replayOf(run, 8));
      const answers = await atOnce((_, index) => players[index].send(runs[index], bodies[index]));
      expect(tally(answers)).toEqual({ 200: AT_ONCE });
      expect(answers.flatMap(({ body }) => body.reward ?? []).sort()).toEqual(codesOf(round));
      expect(answers.filter(({ body }) => body.noRewardLeft).length).toBe(AT_ONCE - 7);

      const lists = await atOnce((_, index) => players[index].scores(board, 'limit=100'));
      expect(lists.map(({ own }) => own.id)).toEqual(
        lists.map(({ entries, own }) => entries[own.rank - 1].id),
      );

      // Half of them leave while the others play on.
      await atOnce((_, index) =>
        index % 4 < 2 ? players[index].erase() : players[index].finish(board, { moves: 30 }),
      );
      const { total, entries } = await players[0].scores(board, 'limit=100');
      expect([total, entries.length]).toEqual([24, 24]);
    },
  );

  it.each(ROUNDS)(
    'takes one batch of moves for each version, and every run’s at once (%i)',
    async (round) => {
      const { token } = await servers[0].newPlayer();
      const run = await servers[0].as(token).run(`three-${round}`);
      const answers = await atOnce((server, index) =>
        server.as(token).move(run, { version: 0, from: 0, moves: [index] }),
      );
      expect(tally(answers)).toEqual({ 200: 1, 409: 49 });
      const moves = [answers.findIndex(({ status }) => status === 200)];
      expect(await servers[0].as(token).log(run)).toMatchObject({ version: 1, moves });

      const players = await atOnce((server) => server.newPlayer());
      const runs = await atOnce((_, index) => players[index].run(`three-${round}`));
      const together = await atOnce((_, index) =>
        players[index].move(runs[index], { version: index % 2, from: 0, moves: [index] }),
      );
      expect(together.map(({ status }) => status)).toEqual(
        runs.map((_, index) => (index % 2 ? 409 : 200)),
      );
      const logs = await atOnce((_, index) => players[index].log(runs[index]));
      expect(logs.map((log) => log.moves)).toEqual(
        runs.map((_, index) => (index % 2 ? [] : [index])),
      );
    },
  );

  it.each(ROUNDS)('gives one email address its attempts and its code once (%i)', async (round) => {
    const players = await atOnce((server) => server.newPlayer());
    const entry = { email: 'one@example.org' };
    const starts = await atOnce((_, index) => players[index].start(`form-${round}`, {}, { entry }));
    expect(tally(starts)).toEqual({ 201: 5, 403: 45 });
    const results = await atOnce((_, index) => {
      const { status, body: run } = starts[index];
      return status === 201 ? players[index].send(run, replayOf(run, 2)) : { body: {} };
    });
    expect(results.flatMap(({ body }) => body.reward ?? [])).toEqual([codesOf(`${round}c`)[0]]);
  });

  it.each(ROUNDS)('gives one player one code for many results (%i)', async (round) => {
    const { token } = await servers[0].newPlayer();
    const runs = await atOnce((server) => server.as(token).run(`greedy-${round}`));
    const bodies = runs.map((run) => replayOf(run, 20));
    const answers = await atOnce((server, index) =>
      server.as(token).send(runs[index], bodies[index]),
    );
    expect(new Set(answers.map(({ body }) => body.reward))).toEqual(
      new Set([codesOf(`${round}b`)[0]]),
    );
    const best = Math.max(...answers.map(({ body }) => body.score));
    expect(await servers[0].as(token).scores(`greedy-${round}`)).toMatchObject({
      total: 1,
      own: { score: best },
    });
  });
});
