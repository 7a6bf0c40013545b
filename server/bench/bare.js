// A bare Hono route, to measure the top ten against.
import { serve } from '@hono/node-server';
import { Hono } from 'hono';

const app = new Hono().get('/', (exchange) => exchange.json({ ok: true }));
serve({ fetch: app.fetch, hostname: '127.0.0.1', port: 0 }, ({ port }) =>
  console.log(JSON.stringify({ url: `http://127.0.0.1:${port}` })),
);
