import { once } from 'node:events';
import { serve } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { cors } from 'hono/cors';
import { onTestFinished } from 'vitest';
import { CHECKOUT } from './scratch.js';

/** Serves the library's files with CORS, as a sandboxed frame needs them, and gives their address. */
export async function serveDist() {
  const app = new Hono().use(cors(), serveStatic({ root: `${CHECKOUT}/dist` }));
  const server = serve({ fetch: app.fetch, hostname: '127.0.0.1', port: 0 });
  await once(server, 'listening');
  onTestFinished(() => (server.closeAllConnections(), void server.close()));
  return `http://127.0.0.1:${server.address().port}`;
}
