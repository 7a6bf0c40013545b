import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { serve } from '../../tools/serve.js';

/** Serves a folder and some further pages, with all text compressed beforehand. */
export function serveGzipped(folder, pages = {}) {
  const files = readdirSync(folder, { recursive: true })
    .filter((file) => /\.(html|css|js)$/.test(file))
    .map((file) => [`/${file.replaceAll('\\', '/')}`, readFileSync(join(folder, file))]);
  const answers = [...files, ...Object.entries(pages)].map(([path, text]) => [
    path,
    { body: gzipSync(text), headers: { 'content-encoding': 'gzip' } },
  ]);
  return serve(folder, new Map(answers));
}
