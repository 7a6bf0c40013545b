import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { addressOf } from './addresses.js';

/** The manual's groups and their pages, in order: the headings and table rows of its README.md. */
export function readContents(docs) {
  const [, ...sections] = readFileSync(join(docs, 'README.md'), 'utf8').split(/^## /m);
  return sections.map((section) => ({
    heading: section.split(/\r?\n/)[0],
    pages: [...section.matchAll(/^\| \[(.+?)\]\((.+?)\)/gm)].map(([, title, link]) => ({
      title,
      address: addressOf(link, 'docs'),
    })),
  }));
}
