// The Markdown links to files of the repository. These give their addresses on the site.
import { posix } from 'node:path';

/** The manual's page for a Markdown file. */
export function pageOf(path) {
  const name = posix.basename(path, '.md');
  return name === 'README' ? 'index.html' : `${name.toLowerCase()}.html`;
}

/** A link that is written in `folder` of the repository, as a page of the manual must have it. */
export function addressOf(link, folder) {
  if (/^(\w+:|#)/.test(link)) return link;
  const [, file, fragment] = /^([^#]*)(.*)$/.exec(link);
  const path = posix.join(folder, file);
  if (/^(docs\/[^/]+|CHANGELOG)\.md$/.test(path)) return pageOf(path) + fragment;
  if (path.startsWith('docs/')) return path.slice('docs/'.length) + fragment;
  return `../${path.replace(/^stories\/showcase\//, '')}${fragment}`;
}
