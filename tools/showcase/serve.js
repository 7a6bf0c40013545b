import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { preview } from 'vite';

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

/** Serves an assembled showcase on `port` or the next free one, with any leaderboard behind `/v1`. */
export async function serveShowcase(folder, port, leaderboardUrl) {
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
      proxy: leaderboardUrl && { '/v1/': leaderboardUrl },
    },
  });
  return { origin: originOf(site.httpServer), close: () => site.close() };
}
