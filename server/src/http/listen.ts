import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { messageOf } from '../../../src/core/values.js';
import { SetupError } from '../setup-error.js';
import { SECOND_MS } from '../time.js';
import type { App } from './app-type.js';

/**
 * Longer than proxies keep an idle connection, so that none sends on one that is just closing.
 * Caddy keeps one for 2 minutes, and some load balancers for 10.
 */
const KEEP_ALIVE_MS = 620 * SECOND_MS;

/** Time for the longest replay on a slow line. */
const REQUEST_MS = 180 * SECOND_MS;

/** What is still in hand after this long is cut off. */
const CLOSING_MS = 60 * SECOND_MS;

export interface Listener {
  url: string;
  /** Takes no new request, and resolves once those in hand are answered. */
  close(): Promise<void>;
}

export async function listen(app: App, port: number, host: string | undefined): Promise<Listener> {
  const answer = getRequestListener(app.fetch, {
    errorHandler: () =>
      Response.json(
        { code: 'bad-request', message: 'The address or Host is not valid.' },
        { status: 400 },
      ),
  });
  const inHand = new Set<Promise<void>>();
  const timeouts = { requestTimeout: REQUEST_MS, keepAliveTimeout: KEEP_ALIVE_MS };
  const server = createServer(timeouts, (request, response) => {
    if (!server.listening) response.setHeader('connection', 'close');
    const answering = answer(request, response).finally(() => inHand.delete(answering));
    inHand.add(answering);
  });
  await once(server.listen(port, host), 'listening').catch((error: unknown) => {
    throw new SetupError(`Port ${port} cannot be listened on: ${messageOf(error)}`);
  });

  const name = host?.includes(':') ? `[${host}]` : (host ?? 'localhost');
  return {
    url: `http://${name}:${(server.address() as AddressInfo).port}`,
    async close() {
      const sweeper = setInterval(() => server.closeIdleConnections(), 50);
      const deadline = setTimeout(() => server.closeAllConnections(), CLOSING_MS);
      await once(server.close(), 'close');
      clearInterval(sweeper);
      clearTimeout(deadline);
      // A result is still stored if its sender has hung up.
      await Promise.allSettled(inHand);
    },
  };
}
