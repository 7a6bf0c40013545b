import { setTimeout as after } from 'node:timers/promises';
import { framedPage } from './frame.js';

/** How long a browser's tab is left loading before it is told why. */
const PATIENCE_MS = 1000;

const NOTICES = {
  building: ['is being built', 'This page opens by itself when it is ready.'],
  failed: ['could not be built', 'The terminal that runs <code>npm start</code> has the cause.'],
};

function noticePage({ section, name }, state) {
  const [heading, advice] = NOTICES[state];
  return framedPage({
    section,
    root: '/',
    title: `${name} ${heading}`,
    body: `<main class="column plain-page">
      <h1 class="page-title">${name} ${heading}</h1>
      <p class="lead">${advice}</p>
    </main>`,
  });
}

/**
 * Holds requests for a section of the site until its `ready` has resolved. A person who opens a page
 * meanwhile gets a notice that reloads itself.
 */
export function untilBuilt(part) {
  const ended = part.ready.then(
    () => 'built',
    () => 'failed',
  );
  return async (request, response, next) => {
    if (request.url.split(/[/?]/)[1] !== part.section) return next();
    const isPage = request.headers.accept?.includes('text/html');
    const state = await (isPage ? Promise.race([ended, after(PATIENCE_MS, 'building')]) : ended);
    if (state === 'built') return next();
    if (!isPage) return response.writeHead(503).end(`${part.name} ${NOTICES.failed[0]}.`);
    const headers = { 'content-type': 'text/html; charset=utf-8', 'cache-control': 'no-store' };
    if (state === 'building') headers.refresh = '2';
    response.writeHead(503, headers).end(noticePage(part, state));
  };
}
