import { readFile } from 'node:fs/promises';
import type { App } from '../http/app-type.js';

const SCRIPT = 'text/javascript; charset=utf-8';

/** Each address, with its file in the built package and its type. The page holds no data of its own. */
const FILES = [
  ['/admin', 'index.html', 'text/html; charset=utf-8'],
  ['/admin/page.css', 'page.css', 'text/css; charset=utf-8'],
  ['/admin/page.js', 'page.js', SCRIPT],
  ['/admin/games.js', 'games.js', SCRIPT],
];

const POLICY = [
  "default-src 'self'",
  "img-src 'self' data:",
  'worker-src blob:',
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

export function adminPage(app: App): void {
  // The page's addresses are relative, so that a proxy can serve it under any path.
  app.get('/admin/', (exchange) => exchange.redirect('../admin'));
  for (const [path, file, type] of FILES) {
    app.get(path, async (exchange) => {
      const text = await readFile(new URL(`./admin/${file}`, import.meta.url), 'utf8');
      return exchange.body(text, 200, { 'content-type': type, 'content-security-policy': POLICY });
    });
  }
}
