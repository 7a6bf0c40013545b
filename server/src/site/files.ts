// The files that the build has put beside the server's code, compressed beforehand.
import { fileURLToPath } from 'node:url';
import { serveStatic } from '@hono/node-server/serve-static';
import type { MiddlewareHandler } from 'hono';
import { etag } from 'hono/etag';
import type { App, Env } from '../http/app-type.js';

const FOR_GOOD = 'public, max-age=31536000, immutable';

/** Serves a folder of the build under its own name. What is in `chunks/` is named for its contents. */
export function serveFolder(app: App, folder: string): void {
  const root = fileURLToPath(new URL('.', import.meta.url));
  const caching: MiddlewareHandler<Env> = async (call, next) => {
    await next();
    if (call.res.status >= 400) return;
    const { headers } = call.res;
    headers.set('cache-control', call.req.path.includes('/chunks/') ? FOR_GOOD : 'no-cache');
    headers.set('vary', 'Accept-Encoding');
    // npm gives the files of every release the same date.
    headers.delete('last-modified');
  };
  app.get(`/${folder}/*`, caching, etag(), serveStatic({ root, precompressed: true }));
}

/** The library, for the pages of any site. */
export function libraryFiles(app: App): void {
  app.use('/arcade/*', (call, next) => {
    call.env.outgoing.setHeader('access-control-allow-origin', '*');
    call.env.outgoing.setHeader('cross-origin-resource-policy', 'cross-origin');
    return next();
  });
  serveFolder(app, 'arcade');
}
