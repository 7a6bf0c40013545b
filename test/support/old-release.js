import { readFileSync } from 'node:fs';

/** Puts the classic script of 0.2.0, as it was built then, on a site. Gives its script tag. */
export function releasedScript(site) {
  const body = readFileSync(new URL('../fixtures/0.2.0/arcade.classic.js.gz', import.meta.url));
  site.files.pages.set('/0.2.0.js', { body, headers: { 'content-encoding': 'gzip' } });
  return `<script src="${site.files.origin}/0.2.0.js"></script>`;
}
