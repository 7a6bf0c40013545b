import { copyFileSync, readFileSync } from 'node:fs';
import { build } from 'esbuild';

function catalogueOf({ modules }) {
  const elements = modules.flatMap(({ declarations }) => declarations);
  const names = (list = []) => list.map(({ name }) => name);
  const ofAll = (key) => [...new Set(elements.flatMap((element) => names(element[key])))];
  return {
    attributes: Object.fromEntries(elements.map((one) => [one.tagName, names(one.attributes)])),
    events: ofAll('events'),
    cssProperties: ofAll('cssProperties'),
  };
}

/** Writes dist/embed.html. Its script and styles are files of their own, for a strict CSP. */
export async function writeEmbedPage() {
  const manifest = JSON.parse(readFileSync('custom-elements.json', 'utf8'));
  await build({
    entryPoints: ['src/entries/embed.ts', 'src/embed/page.css'],
    entryNames: 'embed',
    outdir: 'dist',
    bundle: true,
    minify: true,
    sourcemap: true,
    format: 'esm',
    target: 'es2022',
    define: { CATALOGUE: JSON.stringify(catalogueOf(manifest)) },
    logLevel: 'warning',
  });
  copyFileSync('src/embed/page.html', 'dist/embed.html');
}
