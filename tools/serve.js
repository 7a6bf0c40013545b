import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { basename, extname, join, normalize } from 'node:path';

const TYPES = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.json': 'application/json',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
};

/**
 * Serves a folder on a free local port, for tests and benchmarks. `pages` maps further paths to
 * their text, or to `{ body, headers, status }`.
 */
export async function serve(folder, pages = new Map()) {
  const server = createServer(async (request, response) => {
    const { pathname, search } = new URL(request.url, 'http://localhost');
    const path = decodeURIComponent(pathname);
    // As on any static host, a folder's address gets its last slash.
    if (!path.endsWith('/') && !pages.has(path) && existsSync(join(folder, path, 'index.html')))
      return response.writeHead(302, { location: `./${basename(pathname)}/${search}` }).end();
    const file = normalize(path.endsWith('/') ? `${path}index.html` : path);
    const found =
      pages.get(path) ?? (await readFile(join(folder, file)).catch(() => ({ status: 404 })));
    const { body, headers, status = 200 } = found.length === undefined ? found : { body: found };
    const type = TYPES[extname(file)] ?? 'application/octet-stream';
    response.writeHead(status, {
      'content-type': type,
      'access-control-allow-origin': '*',
      ...headers,
    });
    response.end(body);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  return {
    origin: `http://127.0.0.1:${server.address().port}`,
    pages,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
