import assert from 'node:assert/strict';
import { get } from 'node:http';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { createGame } from '../../../lib/headless.js';

/**
 * Follows a match's events as a page does: `match` is the last one with all the moves so far. With
 * `after`, an earlier follower, it resumes from there. Rejects with the status and code of a refusal.
 */
export function follow({ url, token, runId }, { after, headers, onEvent } = {}) {
  const all = {
    authorization: `Bearer ${token}`,
    ...(after?.lastId && { 'last-event-id': after.lastId }),
    ...headers,
  };
  return new Promise((resolve, reject) => {
    const request = get(
      `${url}/v1/runs/${runId}/events`,
      { headers: all, agent: false },
      async (response) => {
        if (response.statusCode !== 200)
          return reject(Error(`${response.statusCode} ${JSON.parse(await text(response)).code}`));
        const follower = {
          match: after?.match,
          lastId: after?.lastId,
          comments: 0,
          isOpen: true,
          close: () => request.destroy(),
        };
        let id;
        response.on('close', () => (follower.isOpen = false));
        createInterface(response)
          .on('error', () => {})
          .on('line', (line) => {
            if (line.startsWith(':')) follower.comments++;
            if (line.startsWith('id: ')) id = line.slice(4);
            if (!line.startsWith('data: ')) return;
            const event = JSON.parse(line.slice(6));
            const { from, moves, ...rest } = event;
            const known = follower.match?.moves ?? [];
            assert.equal(from, known.length);
            Object.assign(follower, {
              lastId: id,
              match: { ...rest, moves: [...known, ...moves] },
            });
            onEvent?.(event);
            resolve(follower);
          });
      },
    ).on('error', reject);
  });
}

/** Plays Reversi to its end, with `pick(count)` choosing among the legal moves. Gives each move with its seat. */
export function scriptOf(options, pick) {
  const game = createGame('reversi', options);
  const first = game.state.turn;
  const script = [];
  while (!game.outcome) {
    const moves = game.legalMoves();
    const move = moves[pick(moves.length, script.length)];
    script.push({ seat: Number(game.state.turn !== first), move });
    game.play(move);
  }
  const [own, other] = [first, first === 'black' ? 'white' : 'black'].map(
    (colour) => game.state.discs[colour],
  );
  return { script, winner: own === other ? null : Number(other > own) };
}

/** A game in which someone has to pass. */
export function scriptWithPass(options, seed = 0) {
  for (let step = seed; ; step++) {
    const played = scriptOf(options, (count, made) => (step + made * made * (step >> 2)) % count);
    if (played.script.some(({ seat }, at) => seat === played.script[at + 1]?.seat)) return played;
  }
}

export const moveAt = (version, move) => ({ version, from: version, moves: [move] });

/** Starts a match, and has the second player accept it. */
export async function pair(host, guest, board) {
  const run = await host.run(board);
  assert.deepEqual((await guest.accept(run)).body, { runId: run.runId, seat: 1 });
  return run;
}
