// Shows the 404 page in place of any page that is missing or cannot be reached.
const CACHE = 'not-found-page';
const PAGE = new URL('./', location).href;
const SCRIPT = new URL('../../dist/arcade.classic.js', location).href;

async function keepFiles() {
  const cache = await caches.open(CACHE);
  await cache.addAll([PAGE, SCRIPT]);
}

async function keptPage(cause, status) {
  const kept = await caches.match(PAGE);
  if (!kept) return Response.error();
  const html = (await kept.text())
    .replace('<base href="./"', `<base href="${PAGE}"`)
    .replace('data-cause="missing"', `data-cause="${cause}"`);
  return new Response(html, { status, headers: { 'content-type': 'text/html; charset=utf-8' } });
}

async function navigate(request) {
  const response = await fetch(request).catch(() => null);
  if (!response) return keptPage('offline', 503);
  return response.status === 404 ? keptPage('missing', 404) : response;
}

/** The network comes first, so the kept script is never older than the last visit. */
async function script(request) {
  const cache = await caches.open(CACHE);
  const response = await fetch(request).catch(() => null);
  if (!response?.ok) return cache.match(SCRIPT);
  await cache.put(SCRIPT, response.clone());
  return response;
}

addEventListener('install', (event) => event.waitUntil(keepFiles()));
addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.mode === 'navigate') event.respondWith(navigate(request));
  else if (request.url === SCRIPT) event.respondWith(script(request));
});
