import { once } from 'node:events';
import express from 'express';

/**
 * Serves a folder on a free local port, for tests and benchmarks. `pages` maps further paths to
 * their text, or to `{ body, headers, status }`.
 */
export async function serve(folder, pages = new Map()) {
  const app = express().set('etag', false);
  app.use((request, response, next) => {
    response.set('access-control-allow-origin', '*');
    const path = decodeURIComponent(request.path);
    if (!pages.has(path)) return next();
    const page = pages.get(path);
    const { body, headers = {}, status = 200 } = typeof page === 'string' ? { body: page } : page;
    response
      .status(status)
      .type(path.endsWith('/') ? 'html' : path.split('/').at(-1))
      .set(headers)
      .end(body);
  });
  app.use(express.static(folder, { etag: false, lastModified: false, cacheControl: false }));

  const server = app.listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    origin: `http://127.0.0.1:${server.address().port}`,
    pages,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
