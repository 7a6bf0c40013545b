import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { serve } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { cors } from 'hono/cors';
import { onTestFinished } from 'vitest';
import { CHECKOUT } from './scratch.js';

/** Serves the library's files with CORS, for a sandboxed embed that may call one origin. Gives their address. */
export async function serveDist(origin) {
  const root = `${CHECKOUT}/dist`;
  const embed = readFileSync(`${root}/embed.html`, 'utf8').replace(
    /(?<=name="arcade-origins" content=")/,
    origin,
  );
  const app = new Hono()
    .get('/embed.html', (exchange) => exchange.html(embed))
    .use(cors(), serveStatic({ root }));
  const server = serve({ fetch: app.fetch, hostname: '127.0.0.1', port: 0 });
  await once(server, 'listening');
  onTestFinished(() => (server.closeAllConnections(), void server.close()));
  return `http://127.0.0.1:${server.address().port}`;
}
