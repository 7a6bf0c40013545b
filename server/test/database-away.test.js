import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import Sqlite from 'libsql';
import { expect, inject, it, onTestFinished } from 'vitest';
import { postgresUrl, startPostgres } from '../../tools/postgres.js';
import { refusalOf } from './support/client.js';
import { play } from './support/plays.js';
import { newDatabase } from './support/scratch.js';
import { serve } from './support/serve.js';

async function readyToSend(databaseUrl) {
  const server = await serve(databaseUrl, { boards: { free: { game: '2048' } } });
  const player = await server.newPlayer();
  const run = await player.run('free');
  return { server, player, send: () => player.send(run, { replay: play('2048', run).replay() }) };
}

function expectUnavailable(answers) {
  const told = answers.map((answer) => `${refusalOf(answer)} ${answer.headers.get('retry-after')}`);
  expect(told).toEqual(answers.map(() => '503 unavailable 5'));
}

it('answers 503 while PostgreSQL is down, and resumes when it is back', async () => {
  const postgres = await startPostgres();
  onTestFinished(() => postgres.remove());
  const { server, player, send } = await readyToSend(postgresUrl(postgres.folder, 'postgres'));
  const { runId } = await player.finish('free');

  // It goes down in the middle of transactions.
  const others = await Promise.all(Array.from({ length: 10 }, server.newPlayer));
  const starts = others.flatMap((other) => [1, 2, 3, 4].map(() => other.start('free')));
  await Promise.race(starts);
  await postgres.stop();
  for (const { status } of await Promise.all(starts)) expect([201, 503]).toContain(status);

  expectUnavailable(
    await Promise.all([
      send(),
      player.start('free'),
      player.erase(),
      server.call('POST', '/v1/players'),
      server.admin('GET', 'boards'),
      ...['/healthz', '/v1/boards/free/scores', `/v1/entries/${runId}/replay`].map(
        server.anyone.get,
      ),
    ]),
  );

  await postgres.start();
  expect((await send()).status).toBe(200);
  expect((await server.anyone.get('/healthz')).status).toBe(200);
  expect((await server.admin('GET', 'boards/free/entries')).body.entries.length).toBe(2);
});

it('answers 503 while another program holds the SQLite file, and resumes', async () => {
  const url = await newDatabase('SQLite');
  const { player, send } = await readyToSend(url);
  const other = new Sqlite(url);
  other.exec('begin immediate');
  expectUnavailable([await send(), await player.erase()]);
  expect((await player.scores('free')).total).toBe(0);
  other.exec('rollback');
  other.close();
  expect((await send()).body).toMatchObject({ rank: 1, total: 1 });
  expect((await player.erase()).status).toBe(204);
});

// It has to wait for the timeouts, which take half a minute.
it.runIf(process.env.FULL_TESTS)(
  'answers 503 when the network falls silent in a transaction, and resumes',
  async () => {
    const { pathname } = new URL(await newDatabase('PostgreSQL'));
    let isSilent = false;
    let fallsSilent = false;
    const sockets = [];
    const relay = createServer((near) => {
      const far = connect(join(inject('postgres'), '.s.PGSQL.5432'));
      sockets.push(far);
      let isCut = false;
      near.on('data', (data) => {
        if (fallsSilent && data.includes('insert into "tallies"')) isSilent = true;
        // The database never hears that this connection has gone, and is left inside the transaction.
        isCut ||= isSilent;
        if (!isCut) far.write(data);
      });
      near.on('close', () => isCut || far.destroy()).on('error', () => {});
      far.on('error', () => {}).pipe(near);
    });
    await once(relay.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => {
      for (const socket of sockets) socket.destroy();
      relay.close();
    });

    const { server, send } = await readyToSend(
      `postgres://arcade@127.0.0.1:${relay.address().port}${pathname}`,
    );
    fallsSilent = true;
    expectUnavailable([await send(), await server.anyone.get('/healthz')]);
    fallsSilent = isSilent = false;
    await expect
      .poll(async () => (await send()).body, { timeout: 60_000 })
      .toMatchObject({ rank: 1, total: 1 });
  },
);
