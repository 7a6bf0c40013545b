// A campaign's peak: many timed games of the pool that all end within a few seconds.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { quantile, report, whole } from '../../test/bench/report.js';
import { clientOf } from '../test/support/client.js';
import { playPool } from '../test/support/plays.js';

const PLAYERS = 1000;
const WITHIN_MS = 5000;
const SECONDS = 30;

/** With one seed for all, one game can be played beforehand for every player. */
export const peakBoard = {
  game: 'ball-pool',
  seed: 'peak',
  options: { timeLimit: SECONDS },
  graceSeconds: 60,
};

/** The server must log at `debug`, which has a line for each check. */
export async function peak({ url, log }) {
  const server = clientOf(url);
  const entrants = [];
  while (entrants.length < PLAYERS) {
    const player = await server.newPlayer();
    entrants.push({ player, run: await player.run('peak') });
  }
  const replay = playPool(entrants[0].run, SECONDS).replay();

  let requests = 0;
  const start = performance.now();
  async function handIn({ player, run }, index) {
    await sleep((index * WITHIN_MS) / PLAYERS);
    const sent = performance.now();
    let firstMs;
    for (;;) {
      requests++;
      const { status, headers, body } = await player.send(run, { replay });
      firstMs ??= performance.now() - sent;
      if (status === 200) return { rank: body.rank, firstMs };
      assert.equal(status, 503);
      await sleep(1000 * headers.get('retry-after'));
    }
  }
  const answers = await Promise.all(entrants.map(handIn));
  const seconds = (performance.now() - start) / 1000;
  const ranks = new Set(answers.map(({ rank }) => rank));
  const checks = log.filter(({ msg }) => msg === 'checked').length;
  const slowestMs = quantile(
    answers.map(({ firstMs }) => firstMs),
    1,
  );
  report(
    `${whole(PLAYERS)} results of ${SECONDS} s of the pool in ${WITHIN_MS / 1000} s`,
    `${whole(ranks.size)} ranked with ${whole(checks)} checks and ${whole(requests)} requests, in ${whole(seconds)} s`,
    `${whole(PLAYERS)} of the first two`,
  );
  report('The longest wait for a first answer', `${(slowestMs / 1000).toFixed(1)} s`);
}
