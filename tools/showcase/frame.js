// The site's further pages take their header and footer from the first page, so these stand once.
import { readFileSync } from 'node:fs';
import { parse } from 'node-html-parser';

/** An element of the first page, for a page from which the site's top is at `root`. */
export function partOfFirstPage(selector, root) {
  const part = parse(readFileSync('stories/showcase/index.html', 'utf8')).querySelector(selector);
  for (const name of ['href', 'src'])
    for (const element of part.querySelectorAll(`[${name}]`))
      element.setAttribute(name, root + element.getAttribute(name).replace(/^\.\//, ''));
  return part;
}

/** A whole page in the site's `section`, such as `manual`. The title, head and body are HTML. */
export function framedPage({ section, root = '../', title, head = '', body }) {
  const header = partOfFirstPage('.masthead', root);
  header.querySelector(`nav [href="${root}${section}/"]`)?.setAttribute('aria-current', 'true');
  return `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <title>${title} | Arcade Elements</title>
    <link rel="icon" href="${root}art/logo.svg" />
    <link rel="stylesheet" href="${root}styles/base.css" />
    <link rel="stylesheet" href="${root}styles/frame.css" />
    <link rel="stylesheet" href="${root}styles/code.css" />
    ${head}
  </head>
  <body>
    <div class="band">${header}</div>
    ${body}
    ${partOfFirstPage('body > footer', root)}
  </body>
</html>
`;
}
