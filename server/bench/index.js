// The server as a process of its own, with a million entries on one board. With the argument
// `moves`, it measures only the players who send moves.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import autocannon from 'autocannon';
import { createGame } from '../../lib/headless.js';
import { mean, percent, quantile, report, whole } from '../../test/bench/report.js';
import { postgresUrl, startPostgres } from '../../tools/postgres.js';
import { ADMIN_TOKEN } from '../test/support/client.js';
import { playPool } from '../test/support/plays.js';
import { spawnServer } from '../test/support/process.js';
import { SECRET } from '../test/support/readers.js';
import { query } from '../test/support/sql.js';
import { addVeteran, fill } from './fill.js';
import { megabytes, spread } from './load.js';
import { movers, moversBoard } from './movers.js';
import { peak, peakBoard } from './peak.js';

const ENTRIES = 1_000_000;
const RESULTS = 1000;
const SENDERS = 16;
const PLENTY = 1e9;
const TOKENS = Array.from({ length: 1000 }, (_, index) => `token-${index}`);
const ORIGIN = 'https://news.example';

/** 200 boards with 100,000 codes among them. */
const campaigns = Array.from({ length: 200 }, (_, board) => {
  const codes = Array.from({ length: 500 }, (_, index) => `CODE-${board}-${index}`);
  return [`campaign-${board}`, { game: '2048', reward: { score: 0, codes } }];
});

const config = {
  origins: [ORIGIN],
  boards: {
    million: { game: '2048' },
    pool: { game: 'ball-pool' },
    peak: peakBoard,
    movers: moversBoard,
    ...Object.fromEntries(campaigns),
  },
  limits: { playersPerAddress: PLENTY, runsPerAddress: PLENTY, resultsPerAddress: PLENTY },
};

async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

async function rateOf(url) {
  const { requests, duration, non2xx, errors } = await autocannon({
    url,
    duration: 3,
    connections: 32,
    headers: { origin: ORIGIN },
  });
  assert.equal(non2xx + errors, 0);
  return requests.total / duration;
}

async function topTen(server) {
  const bare = await spawnServer([], {}, { program: join(import.meta.dirname, 'bare.js') });
  const rounds = [];
  try {
    // In turns, so that other load on the machine falls on both. The first round warms them up.
    for (let round = 0; round < 4; round++)
      rounds.push([await rateOf(`${server.url}/v1/boards/million/scores`), await rateOf(bare.url)]);
  } finally {
    await bare.stop();
  }
  const [ours, theirs] = [0, 1].map((side) => mean(rounds.slice(1).map((rates) => rates[side])));
  report(
    'The top ten',
    `${whole(ours)} a second, ${percent(ours / theirs)} of a bare route's ${whole(theirs)}`,
    'a third',
  );
}

async function ownRank(server, url) {
  for (const token of TOKENS.slice(500, 505)) {
    const { id, score, rank } = (await server.as(token).scores('million')).own;
    const [{ ahead }] = await query(
      url,
      `select count(*) as ahead from entries
      where score > ${score} or score = ${score} and id < (select id from entries where run_id = '${id}')`,
    );
    assert.equal(rank, Number(ahead) + 1);
  }
  const times = [];
  for (const token of TOKENS) times.push(await timed(() => server.as(token).scores('million')));
  report("A player's own rank", spread(times), '50 ms');
}

/** Keeps its tiles in a corner, as people do. */
function ordinaryGame({ options }) {
  const game = createGame('2048', options);
  while (!game.outcome) ['down', 'left', 'right', 'up'].some((move) => game.play(move));
  return game.replay();
}

async function results(server) {
  const games = [];
  for (let made = 0; made < RESULTS; made++) {
    const player = await server.newPlayer();
    const run = await player.run('million');
    games.push({ player, run, replay: ordinaryGame(run) });
  }
  const moves = mean(games.map(({ replay }) => replay.moves.length));
  async function send() {
    for (let game; (game = games.pop());) {
      const { status } = await game.player.send(game.run, { replay: game.replay, name: 'Otter' });
      assert.equal(status, 200);
    }
  }
  const ms = await timed(() => Promise.all(Array.from({ length: SENDERS }, send)));
  report(
    `2048 results of ${whole(moves)} moves`,
    `${whole((RESULTS * 1000) / ms)} a second`,
    '100',
  );
}

/** The times of the lists that are read, one after another, until some work is done. */
async function listsDuring(server, work) {
  let isWorking = true;
  const working = work.finally(() => (isWorking = false));
  const times = [];
  // With a token, no list comes from the cache.
  while (isWorking)
    times.push(
      await timed(() => server.as(TOKENS[times.length % TOKENS.length]).scores('million')),
    );
  await working;
  return times;
}

async function listsBesidePool(server) {
  const player = await server.newPlayer();
  const runs = await Promise.all([1, 2, 3, 4].map(() => player.run('pool')));
  const replays = runs.map((run) => playPool(run, 300).replay());
  const checks = runs.map(async (run, index) =>
    assert.equal((await player.send(run, { replay: replays[index] })).status, 200),
  );
  const times = await listsDuring(server, Promise.all(checks));
  report(`${whole(times.length)} lists while pool replays are checked`, spread(times), '50 ms');
}

async function listsBesideAdmin(server, url) {
  const ask = async (...request) => assert.ok((await server.admin(...request)).status < 300);
  async function exportSome() {
    const headers = { authorization: `Bearer ${ADMIN_TOKEN}` };
    const { body } = await fetch(`${server.url}/v1/admin/boards/million/entries.csv`, { headers });
    let bytes = 0;
    for await (const part of body) if ((bytes += part.length) > 5_000_000) break;
  }
  const veteran = await addVeteran(url);
  for (const [what, work] of Object.entries({
    'lists the boards': () => ask('GET', 'boards'),
    'searches with no hit': () => ask('GET', 'boards/million/entries?search=nobody'),
    'turns to the last page': () => ask('GET', `boards/million/entries?best=all&offset=${ENTRIES}`),
    'exports 5 MB': exportSome,
    'lifts a ban on 1,000 days': () => ask('PATCH', `players/${veteran}`, { banned: false }),
    'erases them': () => ask('DELETE', `players/${veteran}`),
  })) {
    const start = performance.now();
    const times = await listsDuring(server, work());
    const [ms, slowest] = [performance.now() - start, quantile(times, 1)].map(whole);
    report(`The admin ${what} in ${ms} ms. The slowest list`, `${slowest} ms`, '50 ms');
  }
}

function peakMemory({ pid }) {
  report('Peak memory', `${whole(megabytes(pid, 'VmHWM'))} MB`, '300 MB');
}

async function measure(engine, DATABASE_URL, configPath) {
  console.log(`\n${engine}, with ${whole(ENTRIES)} entries`);
  const start = (env) =>
    spawnServer(['--config', configPath], { DATABASE_URL, ARCADE_PLAYER_SECRET: SECRET, ...env });
  let server = await start();
  try {
    const { day } = await server.anyone.board('million');
    const { from } = await server.anyone.scores('million', 'period=week');
    await server.stop('SIGTERM');
    const keys = TOKENS.map((token) => createHash('sha256').update(token).digest('base64url'));
    await fill(DATABASE_URL, {
      entries: ENTRIES,
      spans: ['all', `week ${from}`, `day ${day}`],
      day,
      keys,
    });

    server = await start();
    await movers(server, TOKENS);
    report('Load average', loadavg()[0].toFixed(1));
    if (process.argv.includes('moves')) return;

    await server.stop('SIGTERM');
    server = await start();
    for (const part of [topTen, ownRank, results, listsBesidePool, listsBesideAdmin, peakMemory])
      await part(server, DATABASE_URL);
    report('Load average', loadavg()[0].toFixed(1));

    await server.stop('SIGTERM');
    server = await start({ LOG_LEVEL: 'debug' });
    await peak(server);
    report('Load average', loadavg()[0].toFixed(1));
  } finally {
    await server.stop();
  }
}

const folder = mkdtempSync(join(tmpdir(), 'arcade-bench-'));
const configPath = join(folder, 'arcade.json');
writeFileSync(configPath, JSON.stringify(config));
let postgres;
try {
  await measure('SQLite', join(folder, 'arcade.db'), configPath);
  postgres = await startPostgres({ isDurable: true });
  await measure('PostgreSQL', postgresUrl(postgres.folder, 'postgres'), configPath);
} finally {
  await postgres?.remove();
  rmSync(folder, { recursive: true });
}
