// Many readers who each send their moves as they play, while others read the lists.
import assert from 'node:assert/strict';
import { Agent } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { report, whole } from '../../test/bench/report.js';
import { jwt } from '../test/support/readers.js';
import { ask, cpuMs, spread } from './load.js';

const PLAYERS = 2000;
const EVERY_MS = 2000;
const MOVES = ['down', 'left', 'down', 'right', 'down', 'left'];
const WARMING_ROUNDS = 3;
const ROUNDS = 10;
const LIST_EVERY_MS = 20;

export const moversBoard = { game: '2048', seed: 'daily', options: { timeLimit: 600 } };

/** `listers` are tokens with an entry on the board `million`, so that no list comes from the cache. */
export async function movers({ url, pid }, listers) {
  const players = [];
  while (players.length < PLAYERS) {
    const token = jwt({ sub: `mover-${players.length}`, name: `Mover ${players.length}` });
    const player = { url, token, agent: new Agent({ keepAlive: true }) };
    const { runId } = await ask(player, '/v1/boards/movers/runs', {});
    players.push({ ...player, runId });
  }
  const [batchTimes, listTimes] = [[], []];
  const start = performance.now();
  const until = (ms) => sleep(Math.max(0, start + ms - performance.now()));

  async function play(player, index) {
    for (let version = 0; version < WARMING_ROUNDS + ROUNDS; version++) {
      await until((version + index / PLAYERS) * EVERY_MS);
      const times = version < WARMING_ROUNDS ? undefined : batchTimes;
      const batch = { version, from: version * MOVES.length, moves: MOVES };
      await ask({ ...player, times }, `/v1/runs/${player.runId}/moves`, batch);
    }
  }

  // Each list is asked for on time, however long the one before takes, so that a stall counts in full.
  const agent = new Agent({ keepAlive: true });
  async function list(_, index) {
    const ms = index * LIST_EVERY_MS;
    await until(ms);
    const times = ms < WARMING_ROUNDS * EVERY_MS ? undefined : listTimes;
    await ask(
      { url, agent, token: listers[index % listers.length], times },
      '/v1/boards/million/scores',
    );
  }

  const cpuBefore = until(WARMING_ROUNDS * EVERY_MS).then(() => cpuMs(pid));
  const lists = Array.from(
    { length: ((WARMING_ROUNDS + ROUNDS) * EVERY_MS) / LIST_EVERY_MS },
    list,
  );
  await Promise.all([...players.map(play), ...lists]);
  const ms = performance.now() - start - WARMING_ROUNDS * EVERY_MS;
  const cores = (cpuMs(pid) - (await cpuBefore)) / ms;
  const { moves } = await ask(players[0], `/v1/runs/${players[0].runId}`);
  assert.equal(moves.length, (WARMING_ROUNDS + ROUNDS) * MOVES.length);
  for (const one of [agent, ...players.map((player) => player.agent)]) one.destroy();

  report(
    `${whole(PLAYERS)} readers who send moves every ${EVERY_MS / 1000} s`,
    `${whole((batchTimes.length * 1000) / ms)} batches a second on ${cores.toFixed(2)} cores, ${spread(batchTimes)}`,
  );
  report(`${whole(listTimes.length)} lists meanwhile`, spread(listTimes), '50 ms');
}
