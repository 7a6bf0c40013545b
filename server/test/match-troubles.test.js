// Whatever befalls a match, both players end with the same board, and no acknowledged move is lost.
import { once } from 'node:events';
import { request } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { describe, expect, it, onTestFinished } from 'vitest';
import { createGame } from '../../lib/headless.js';
import { times } from '../../test/support/depth.js';
import { follow, moveAt, scriptWithPass } from './support/matches.js';
import { spawnServer } from './support/process.js';
import { ENGINES, newDatabase, writeConfig } from './support/scratch.js';

const config = { boards: { duel: { game: 'reversi', options: { size: 6 }, seats: 2 } } };

const TROUBLES = ['none', 'double tap', 'two tabs', 'cut request', 'cut stream'];

/** A match on a board of 6 has at most 32 moves. */
const plans = fc.record({
  game: fc.nat(1000),
  troubles: fc.array(fc.constantFrom(...TROUBLES), { minLength: 32, maxLength: 32 }),
  stopAt: fc.nat(8),
  delayMs: fc.nat(25),
});

const eventually = (read) => expect.poll(read, { timeout: 60_000, interval: 5 });

/** Sends a move, and hangs up without reading the answer. */
async function sendAndHangUp({ url }, token, { runId }, body, delayMs) {
  const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
  const sending = request(`${url}/v1/runs/${runId}/moves`, {
    method: 'POST',
    headers,
    agent: false,
  });
  await once(sending.on('error', () => {}).end(JSON.stringify(body)), 'finish');
  await sleep(delayMs);
  sending.destroy();
}

describe.each(ENGINES)('a troubled match on %s', (engine) => {
  it('leaves both with every acknowledged move, through taps, tabs, cuts and a kill', async () => {
    const [path, env] = [writeConfig(config), { DATABASE_URL: await newDatabase(engine) }];
    const start = () => spawnServer(['--config', path], env);
    const servers = await Promise.all(engine === 'SQLite' ? [start()] : [start(), start()]);
    onTestFinished(() => Promise.all(servers.map((server) => server.stop())));
    const serverOf = (seat) => servers[seat % servers.length];

    async function playOut({ game, troubles, stopAt, delayMs }) {
      const [host, ...guests] = await Promise.all([0, 1, 2].map((at) => serverOf(at).newPlayer()));
      const run = await host.run('duel');
      const accepted = await Promise.all(guests.map((guest) => guest.accept(run)));
      expect(accepted.map(({ status }) => status).sort()).toEqual([200, 409]);
      const tokens = [host.token, guests[accepted.findIndex(({ status }) => status === 200)].token];
      const watch = (seat, after) =>
        follow({ url: serverOf(seat).url, token: tokens[seat], runId: run.runId }, { after });
      const followers = [await watch(0), await watch(1)];
      const { script } = scriptWithPass(run.options, game);
      const board = createGame('reversi', run.options);

      for (let version = 0; !board.outcome; version++) {
        const seat = Number(board.state.turn === 'white');
        await eventually(() => followers[seat].match).toMatchObject({ turn: seat, version });
        const send = (move, via = seat) =>
          serverOf(via).as(tokens[seat]).move(run, moveAt(version, move));
        const legal = board.legalMoves();
        let move = legal.includes(script[version]?.move) ? script[version].move : legal[0];
        const trouble = version === stopAt ? 'kill' : troubles[version];

        if (trouble === 'double tap') {
          const answers = await Promise.all([send(move), send(move, 1 - seat)]);
          expect(answers.map(({ status }) => status)).toEqual([200, 200]);
        } else if (trouble === 'two tabs' && legal.length > 1) {
          const rivals = [move, legal.find((other) => other !== move)];
          const statuses = (await Promise.all([send(rivals[0]), send(rivals[1], 1 - seat)])).map(
            ({ status }) => status,
          );
          expect(statuses.toSorted()).toEqual([200, 409]);
          move = rivals[statuses.indexOf(200)];
        } else if (trouble === 'cut request') {
          await sendAndHangUp(serverOf(seat), tokens[seat], run, moveAt(version, move), delayMs);
        } else if (trouble === 'cut stream') {
          followers[1 - seat].close();
          await eventually(() => followers[1 - seat].isOpen).toBe(false);
        } else if (trouble === 'kill') {
          const sending = send(move).then(
            ({ status }) => status === 200,
            () => false,
          );
          await sleep(delayMs);
          await serverOf(seat).stop('SIGKILL');
          servers[seat % servers.length] = await start();
          const stored = await serverOf(seat).as(tokens[seat]).log(run);
          const acknowledged = [...board.replay().moves, ...((await sending) ? [move] : [])];
          expect(stored.moves.slice(0, acknowledged.length)).toEqual(acknowledged);
        }
        expect((await send(move)).body).toEqual({ version: version + 1 });
        board.play(move);
        for (const one of [0, 1])
          if (!followers[one].isOpen) followers[one] = await watch(one, followers[one]);
      }

      const { black, white } = board.state.discs;
      const end = {
        moves: board.replay().moves,
        winner: black === white ? null : Number(white > black),
        endedBy: 'play',
      };
      for (const follower of followers) await eventually(() => follower.match).toMatchObject(end);
      for (const follower of followers) follower.close();
    }

    await fc.assert(fc.asyncProperty(plans, playOut), {
      numRuns: times(1, 25),
      endOnFailure: true,
    });
    expect(JSON.stringify(servers.map(({ log }) => log))).not.toMatch(/deadlock|"level":50/);

    // An open stream does not hold up a stop, and its invitation is in no log.
    const [server] = servers;
    const player = await server.newPlayer();
    const { runId, invite } = await player.run('duel');
    await player.accept({ invite });
    const follower = await follow({ url: server.url, token: player.token, runId });
    let status;
    void server.stop('SIGTERM').then((exit) => (status = exit));
    // This is well short of the minute after which answers in hand are cut off.
    await expect.poll(() => [status, follower.isOpen], { timeout: 40_000 }).toEqual([0, false]);
    expect(JSON.stringify(server.log)).not.toContain(invite);
  });
});
