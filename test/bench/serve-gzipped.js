import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { serve } from '../../tools/serve.js';

/** As the manual advises. A page is always asked for again, and a file with no hash lasts ten minutes. */
function lifetimeOf(path) {
  if (path.endsWith('.html')) return 'no-cache';
  return path.startsWith('/chunks/') ? 'public, max-age=31536000, immutable' : 'max-age=600';
}

/** Serves a folder and some further pages, with all text compressed beforehand. */
export function serveGzipped(folder, pages = {}) {
  const files = readdirSync(folder, { recursive: true })
    .filter((file) => /\.(html|css|js|woff)$/.test(file))
    .map((file) => [`/${file.replaceAll('\\', '/')}`, readFileSync(join(folder, file))]);
  const answers = [...files, ...Object.entries(pages)].map(([path, text]) => [
    path,
    {
      body: gzipSync(text),
      headers: { 'content-encoding': 'gzip', 'cache-control': lifetimeOf(path) },
    },
  ]);
  return serve(folder, new Map(answers));
}
