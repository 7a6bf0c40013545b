// Thousands of matches of Reversi at once. With BOARDGAME_IO set to a folder in which boardgame.io
// is installed, its server plays the same matches. Arguments choose among sqlite, postgres, two and peer.
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { Agent } from 'node:http';
import { createRequire } from 'node:module';
import { loadavg, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { percent, report, whole } from '../../test/bench/report.js';
import { postgresUrl, startPostgres } from '../../tools/postgres.js';
import { follow, moveAt, scriptOf } from '../test/support/matches.js';
import { spawnServer } from '../test/support/process.js';
import { ask, cpuMs, megabytes, spread } from './load.js';

const MATCHES = 2000;
const EVERY_MS = 5000;
const WARMING_ROUNDS = 2;
const ROUNDS = 6;
const SEATED_AT_ONCE = 20;
const PLENTY = 1e9;

const config = {
  boards: { duel: { game: 'reversi', seats: 2 } },
  limits: { playersPerAddress: PLENTY, runsPerAddress: PLENTY, streamsPerAddress: PLENTY },
};

const scripts = Array.from({ length: 50 }, (_, game) => {
  return scriptOf({ opponent: 'human' }, (count, made) => (game * (made + 3) + (game >> 2)) % count)
    .script;
});

// A table has `move(seat, version, move)` and `close()`, and calls `heard(seat, version)` as moves arrive.

async function ourTable(servers, heard) {
  const players = [];
  for (const seat of [0, 1]) {
    const player = {
      url: servers[seat % servers.length].url,
      agent: new Agent({ keepAlive: true }),
    };
    players.push({ ...player, ...(await ask(player, '/v1/players', {})) });
  }
  const { runId, invite } = await ask(players[0], '/v1/boards/duel/runs', {});
  await ask(players[1], `/v1/invites/${invite}`, {});
  const followers = await Promise.all(
    players.map((player, seat) =>
      follow({ ...player, runId }, { onEvent: ({ version }) => heard(seat, version) }),
    ),
  );
  return {
    move: (seat, version, move) =>
      ask(players[seat], `/v1/runs/${runId}/moves`, moveAt(version, move)),
    close() {
      for (const follower of followers) follower.close();
      for (const { agent } of players) agent.destroy();
    },
  };
}

/** It speaks as boardgame.io's client does, without that client's own copy of the game. */
async function peersTable([{ url }], heard, index) {
  const { io } = createRequire(resolve(process.env.BOARDGAME_IO, 'index.js'))('socket.io-client');
  const id = `match-${index}`;
  const sockets = [];
  for (const seat of [0, 1]) {
    const socket = io(`${url}/reversi`, { transports: ['websocket'], forceNew: true });
    socket.on('update', (_, { _stateID }) => heard(seat, _stateID));
    await once(socket.emit('sync', id, String(seat), undefined, 2), 'sync');
    sockets.push(socket);
  }
  return {
    move(seat, version, move) {
      const payload = { type: 'place', args: [move], playerID: String(seat) };
      sockets[seat].emit('update', { type: 'MAKE_MOVE', payload }, version, id, String(seat));
    },
    close: () => sockets.forEach((socket) => socket.close()),
  };
}

async function seatAll(servers, seat) {
  const tables = [];
  async function add(index) {
    const table = (tables[index] = {});
    const heard = (by, version) =>
      by === table.awaited?.seat && version === table.awaited.version && table.awaited.done();
    Object.assign(table, await seat(servers, heard, index));
  }
  for (let first = 0; first < MATCHES; first += SEATED_AT_ONCE)
    await Promise.all(Array.from({ length: SEATED_AT_ONCE }, (_, offset) => add(first + offset)));
  return tables;
}

/** Gives the processor time of a move, without that of PostgreSQL itself. */
async function measure(title, servers, seat, target) {
  console.log(
    `\n${title}, with ${whole(MATCHES)} matches and a move every ${EVERY_MS / 1000} s in each`,
  );
  const sum = (read) => servers.reduce((total, { pid }) => total + read(pid), 0);
  const emptyMb = sum((pid) => megabytes(pid, 'VmRSS'));
  const tables = await seatAll(servers, seat);
  const start = performance.now();
  const until = (ms) => sleep(Math.max(0, start + ms - performance.now()));
  const times = [];

  async function play(table, index) {
    for (let version = 0; version < WARMING_ROUNDS + ROUNDS; version++) {
      const { seat, move } = scripts[index % scripts.length][version];
      await until((version + index / MATCHES) * EVERY_MS);
      const sentAt = performance.now();
      const arrival = new Promise(
        (done) => (table.awaited = { seat: 1 - seat, version: version + 1, done }),
      );
      const [heardAt] = await Promise.all([
        arrival.then(() => performance.now()),
        table.move(seat, version, move),
      ]);
      if (version >= WARMING_ROUNDS) times.push(heardAt - sentAt);
    }
  }

  const cpuBefore = until(WARMING_ROUNDS * EVERY_MS).then(() => sum(cpuMs));
  await Promise.all(tables.map(play));
  const moveMs = (sum(cpuMs) - (await cpuBefore)) / times.length;
  const matchKb = (1000 * (sum((pid) => megabytes(pid, 'VmRSS')) - emptyMb)) / MATCHES;
  const peakMb = Math.max(...servers.map(({ pid }) => megabytes(pid, 'VmHWM')));
  for (const table of tables) table.close();

  report('The opponent has a move in', spread(times), target);
  report('Processor time of a move', `${moveMs.toFixed(2)} ms`);
  report('Memory of a match', `${whole(matchKb)} kB`);
  report('Peak memory of a process', `${whole(peakMb)} MB`, target && '400 MB');
  report('Load average', loadavg()[0].toFixed(1));
  return moveMs;
}

async function withServers(starting, title, seat, target) {
  const servers = await Promise.all(starting);
  try {
    return await measure(title, servers, seat, target);
  } finally {
    await Promise.all(servers.map((server) => server.stop()));
  }
}

const isWanted = (part) => process.argv.length === 2 || process.argv.includes(part);
const folder = mkdtempSync(join(tmpdir(), 'arcade-bench-'));
const configPath = join(folder, 'arcade.json');
writeFileSync(configPath, JSON.stringify(config));
const start = (DATABASE_URL) => spawnServer(['--config', configPath], { DATABASE_URL });

let postgres;
try {
  const ours =
    isWanted('sqlite') &&
    (await withServers([start(join(folder, 'arcade.db'))], 'SQLite', ourTable, '100 ms'));
  if (isWanted('postgres') || isWanted('two')) postgres = await startPostgres({ isDurable: true });
  const url = postgres && postgresUrl(postgres.folder, 'postgres');
  if (isWanted('postgres')) await withServers([start(url)], 'PostgreSQL', ourTable, '100 ms');
  if (isWanted('two'))
    await withServers(
      [start(url), start(url)],
      'PostgreSQL and a process for each seat',
      ourTable,
      '300 ms',
    );

  const { BOARDGAME_IO } = process.env;
  if (!BOARDGAME_IO)
    console.log(
      '\nboardgame.io is skipped, as BOARDGAME_IO names no folder in which it is installed.',
    );
  else if (isWanted('peer')) {
    const peer = spawnServer(
      [],
      { BOARDGAME_IO, NODE_ENV: 'production' },
      { program: join(import.meta.dirname, 'peer.js') },
    );
    const theirs = await withServers(
      [peer],
      'boardgame.io, which keeps them in memory',
      peersTable,
    );
    if (ours)
      report(
        "Our processor time on SQLite, as a share of boardgame.io's",
        percent(ours / theirs),
        '50%',
      );
  }
} finally {
  await postgres?.remove();
  rmSync(folder, { recursive: true });
}
