import assert from 'node:assert/strict';
import { play } from './plays.js';

export const ADMIN_TOKEN = 'the-admin-token-of-the-tests';

/**
 * Calls a server as a page would. `inspect` sees every answer. With `isPatient` a request that gets
 * 503 is sent once more, as on a loaded machine it can wait too long for a connection. A result
 * that is being checked is asked about until it has its verdict.
 */
export function clientOf(url, { inspect = () => {}, isPatient = false } = {}) {
  async function callOnce(method, path, { token, body, headers } = {}) {
    const response = await fetch(url + path, {
      method,
      headers: {
        ...(token && { authorization: `Bearer ${token}` }),
        ...(body !== undefined && { 'content-type': 'application/json' }),
        ...headers,
      },
      body: typeof body === 'string' ? body : JSON.stringify(body),
    });
    const text = await response.text();
    const isJson = text && response.headers.get('content-type')?.includes('json');
    const answer = {
      status: response.status,
      headers: response.headers,
      body: isJson ? JSON.parse(text) : text,
    };
    inspect(method, path, answer);
    return answer;
  }

  async function call(...request) {
    let answer = await callOnce(...request);
    while (isPatient && answer.body.code === 'checking') answer = await callOnce(...request);
    return isPatient && answer.status === 503 ? callOnce(...request) : answer;
  }

  /** The body of an answer that must be a success. */
  async function must(answering) {
    const { status, body } = await answering;
    assert.ok(status < 300, `${status} ${JSON.stringify(body)}`);
    return body;
  }

  function as(token) {
    const player = {
      token,
      get: (path) => call('GET', path, { token }),
      board: (name) => must(player.get(`/v1/boards/${name}`)),
      scores: (name, query = '') => must(player.get(`/v1/boards/${name}/scores?${query}`)),
      stats: (name, query = '') => must(player.get(`/v1/boards/${name}/stats?${query}`)),
      start: (name, headers, body) =>
        call('POST', `/v1/boards/${name}/runs`, { token, headers, body }),
      run: (name, body) => must(player.start(name, {}, body)),
      move: ({ runId }, body) => call('POST', `/v1/runs/${runId}/moves`, { token, body }),
      log: ({ runId }) => must(player.get(`/v1/runs/${runId}`)),
      accept: ({ invite }) => call('POST', `/v1/invites/${invite}`, { token }),
      rename: (name) => call('PUT', '/v1/players/me', { token, body: { name } }),
      send: ({ runId }, body) => call('PUT', `/v1/runs/${runId}`, { token, body }),
      erase: () => call('DELETE', '/v1/players/me', { token }),
      /** Plays 2048 for some moves or to its end, and hands the run in. */
      async finish(board, { moves, ...fields } = {}) {
        const run = await player.run(board);
        const replay = play('2048', run, moves).replay();
        return { ...run, replay, ...(await must(player.send(run, { replay, ...fields }))) };
      },
    };
    return player;
  }

  return {
    url,
    call,
    as,
    anyone: as(),
    newPlayer: async () => as((await must(call('POST', '/v1/players'))).token),
    admin: (method, path, body) => call(method, `/v1/admin/${path}`, { token: ADMIN_TOKEN, body }),
  };
}

/** An answer's status and code, as in `403 no-attempts`. */
export const refusalOf = ({ status, body }) => `${status} ${body.code}`;
