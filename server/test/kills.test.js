// Real processes, killed or stopped while they work.
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, it, onTestFinished } from 'vitest';
import { times } from '../../test/support/depth.js';
import { oddReplay, withOddGame } from './support/odd-games.js';
import { play } from './support/plays.js';
import { spawnServer } from './support/process.js';
import { ENGINES, newDatabase, newFolder, writeConfig } from './support/scratch.js';
import { query } from './support/sql.js';

const KILLS = times(2, 50);
const CLIENTS = 8;
const PLENTY = 1_000_000;

async function start(configPath, DATABASE_URL) {
  const server = await spawnServer(['--config', configPath], { DATABASE_URL });
  onTestFinished(() => server.stop());
  return server;
}

describe.each(ENGINES)('a process on %s', (engine) => {
  it(`keeps every acknowledged result through ${KILLS} kills under load`, async () => {
    const url = await newDatabase(engine);
    const codes = Array.from({ length: times(500, 5000) }, (_, index) => `CODE-${index}`);
    const config = writeConfig({
      boards: { load: { game: '2048', options: { size: 3 }, reward: { score: 0, codes } } },
      limits: {
        playersPerAddress: PLENTY,
        runsPerAddress: PLENTY,
        resultsPerAddress: PLENTY,
        codesPerAddress: PLENTY,
      },
    });
    const acknowledged = [];
    const cutOff = [];

    async function hand(server, result) {
      const { status, body } = await server.as(result.token).send(result.run, result.sent);
      expect(status).toBe(200);
      acknowledged.push({ ...result, answer: body });
    }

    async function playUntilKilled(server) {
      let result;
      try {
        for (;;) {
          const player = await server.newPlayer();
          const run = await player.run('load');
          result = { token: player.token, run, sent: { replay: play('2048', run).replay() } };
          await hand(server, result);
          result = undefined;
        }
      } catch (error) {
        // This is how `fetch` tells of a lost connection.
        if (!(error instanceof TypeError)) throw error;
        if (result) cutOff.push(result);
      }
    }

    for (let kill = 0; kill < KILLS; kill++) {
      const server = await start(config, url);
      const before = acknowledged.length;
      const load = Array.from({ length: CLIENTS }, () => playUntilKilled(server));
      await expect
        .poll(() => acknowledged.length, { timeout: 60_000, interval: 5 })
        .toBeGreaterThan(before);
      await sleep(Math.random() * 400);
      await server.stop('SIGKILL');
      await Promise.all(load);
    }

    const stored = await query(
      url,
      'select run_id, score from entries join replays on entry_id = id',
    );
    const scoreOf = new Map(stored.map(({ run_id, score }) => [run_id, Number(score)]));
    expect(
      acknowledged.filter(({ run, answer }) => scoreOf.get(run.runId) !== answer.score),
    ).toEqual([]);
    if (process.env.FULL_TESTS)
      console.log(
        `${engine}: ${acknowledged.length} results acknowledged, ${cutOff.length} cut off`,
      );

    // Whatever was cut off can be sent again, and nothing was left half written.
    const server = await start(config, url);
    for (const result of cutOff) await hand(server, result);
    const byScore = acknowledged
      .map(({ answer }) => answer.score)
      .sort((one, other) => other - one);
    for (const { token, answer } of acknowledged) {
      const player = server.as(token);
      const { own, total } = await player.scores('load', 'limit=1');
      const { reward } = await player.board('load');
      expect([total, byScore[own.rank - 1], reward]).toEqual([
        byScore.length,
        answer.score,
        answer.reward,
      ]);
    }
    const given = acknowledged.flatMap(({ answer }) => answer.reward ?? []);
    expect(given.toSorted()).toEqual(codes.slice(0, acknowledged.length).sort());
  });

  it('finishes what is in hand after SIGTERM, and takes nothing new', async () => {
    const url = await newDatabase(engine);
    const server = await start(writeConfig(withOddGame({ boards: { odd: { game: 'odd' } } })), url);
    const player = await server.newPlayer();
    const run = await player.run('odd');
    const gate = join(newFolder(), 'gate');
    const inHand = player.send(run, {
      replay: oddReplay(run, { gate, score: 7 }),
      name: 'Patient',
    });
    await expect.poll(() => existsSync(`${gate}.reached`), { timeout: 60_000 }).toBe(true);

    const exit = server.stop('SIGTERM');
    const isListening = () =>
      server.anyone.get('/healthz').then(
        () => true,
        () => false,
      );
    await expect.poll(isListening, { timeout: 60_000 }).toBe(false);
    writeFileSync(gate, '');
    expect([(await inHand).body.score, await exit]).toEqual([7, 0]);
    expect(
      await query(url, 'select name from entries join players on players.id = player_id'),
    ).toEqual([{ name: 'Patient' }]);
    expect(server.log).toContainEqual(expect.objectContaining({ method: 'PUT', status: 200 }));
    expect(JSON.stringify(server.log)).not.toMatch(RegExp(`Patient|${player.token}`));
  });
});
