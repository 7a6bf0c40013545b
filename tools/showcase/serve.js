import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { preview } from 'vite';
import { createCouponServer } from '../../stories/showcase/recipes/coupon/server.js';

const HOST = '127.0.0.1';
const NOT_FOUND = '/recipes/not-found/';

const originOf = (server) => `http://${HOST}:${server.address().port}`;

/** Answers every unknown address with the 404 recipe, as a host's server would. */
function notFoundPage(folder) {
  const body = readFileSync(join(folder, NOT_FOUND, 'index.html'), 'utf8').replace(
    '<base href="./"',
    `<base href="${NOT_FOUND}"`,
  );
  function answer(request, response, next) {
    const [path] = request.url.split('?');
    if (path.endsWith('.html') && existsSync(join(folder, path))) return next();
    response.writeHead(404, { 'content-type': 'text/html; charset=utf-8' }).end(body);
  }
  return {
    name: 'not-found-page',
    configurePreviewServer: (server) => () => void server.middlewares.use(answer),
  };
}

/** Serves an assembled showcase with the coupon's server behind it, on `port` or the next free one. */
export async function serveShowcase(folder, port) {
  const coupons = createCouponServer().listen(0, HOST);
  await once(coupons, 'listening');
  const site = await preview({
    configFile: false,
    appType: 'mpa',
    build: { outDir: folder },
    plugins: [notFoundPage(folder)],
    // With CORS, the builder's snippet loads in a page from anywhere, a local file included.
    preview: {
      host: HOST,
      port,
      cors: true,
      proxy: { '/recipes/coupon/claim': originOf(coupons) },
    },
  });
  return {
    origin: originOf(site.httpServer),
    async close() {
      await site.close();
      coupons.close();
    },
  };
}
