import { existsSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { preview } from 'vite';
import { demonstrationToken } from './leaderboard.js';
import { untilBuilt } from './until-built.js';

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

/** Sends the address of a folder on to the same with a last slash, from which its links start. */
function lastSlash(folder) {
  return (request, response, next) => {
    const [, path, query] = /^([^?]*)(.*)$/.exec(request.url);
    if (path.endsWith('/') || !existsSync(join(folder, path, 'index.html'))) return next();
    response.writeHead(302, { location: `./${basename(path)}/${query}` }).end();
  };
}

/** Stands in for the site that the subscribers' recipe asks for its reader's token. */
function signIn({ url }, response, next) {
  if (url !== '/recipes/subscribers/token') return next();
  response.end(demonstrationToken());
}

/** Passes requests on to a leaderboard whose address may be a promise. */
function proxyTo(leaderboardUrl) {
  const configure = (proxy, options) =>
    Promise.resolve(leaderboardUrl).then(
      (target) => Object.assign(options, { target }),
      // Requests are then refused before they reach the proxy.
      () => {},
    );
  return { '/v1/': { configure } };
}

/**
 * Serves an assembled showcase on `port` or the next free one, with any leaderboard behind `/v1`.
 * `parts` lists what is still being built, as `{ section, name, ready }`.
 */
export async function serveShowcase(folder, port, leaderboardUrl, parts = []) {
  const earlyAnswers = {
    name: 'early-answers',
    configurePreviewServer({ middlewares }) {
      for (const part of parts) middlewares.use(untilBuilt(part));
      middlewares.use(lastSlash(folder));
      if (leaderboardUrl) middlewares.use(signIn);
    },
  };
  const site = await preview({
    configFile: false,
    appType: 'mpa',
    build: { outDir: folder },
    plugins: [earlyAnswers, notFoundPage(folder)],
    // With CORS, the builder's snippet loads in a page from anywhere, a local file included.
    preview: { host: HOST, port, cors: true, proxy: leaderboardUrl && proxyTo(leaderboardUrl) },
  });
  return { origin: originOf(site.httpServer), close: () => site.close() };
}
