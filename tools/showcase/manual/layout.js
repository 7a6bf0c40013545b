import { framedPage } from '../frame.js';
import { pageOf } from './addresses.js';
import { articleOf } from './article.js';

// Pagefind's script finds its index only if it is not a module.
const HEAD = `<link rel="stylesheet" href="../dist/arcade.css" />
    <link rel="stylesheet" href="pagefind/pagefind-component-ui.css" />
    <link rel="stylesheet" href="layout.css" />
    <link rel="stylesheet" href="article.css" />
    <link rel="stylesheet" href="front.css" />
    <script type="importmap">{ "imports": { "arcade-elements/kit": "../dist/arcade.kit.js" } }</script>
    <script type="module" src="../dist/arcade.js"></script>
    <script type="module" src="manual.js"></script>
    <script type="module" src="questions.js"></script>
    <script defer src="pagefind/pagefind-component-ui.js"></script>`;

/** The open page also lists its sections. */
function entry({ title, address }, current, sections) {
  if (address !== current) return `<li><a href="${address}">${title}</a></li>`;
  const links = sections.map(({ id, label }) => `<li><a href="#${id}">${label}</a></li>`);
  return `<li><a href="${address}" aria-current="page">${title}</a><ul>${links.join('')}</ul></li>`;
}

function neighbours(contents, current) {
  const pages = contents.flatMap((group) => group.pages);
  const index = pages.findIndex(({ address }) => address === current);
  const link = (page, rel, label) =>
    page ? `<a href="${page.address}" rel="${rel}"><small>${label}</small> ${page.title}</a>` : '';
  return link(pages[index - 1], 'prev', 'Previous') + link(pages[index + 1], 'next', 'Next');
}

/** A whole page of the manual, from Eleventy's data for it. */
export function layout({ content, page, folder = 'docs' }, contents) {
  const current = pageOf(page.inputPath);
  const { title, sections, html } = articleOf(content, folder);
  const groups = contents.map(
    ({ heading, pages }) =>
      `<p>${heading}</p><ul>${pages.map((one) => entry(one, current, sections)).join('')}</ul>`,
  );
  return framedPage({
    section: 'manual',
    title,
    head: HEAD,
    body: `<div class="manual column">
      <aside aria-label="Find a page">
        <a class="skip" href="#article">Skip to the text</a>
        <pagefind-config excerpt-length="16"></pagefind-config>
        <pagefind-modal-trigger placeholder="Search the manual"></pagefind-modal-trigger>
        <pagefind-modal reset-on-close></pagefind-modal>
        <button type="button" popovertarget="contents">Contents</button>
        <nav id="contents" aria-label="Contents" popover>${groups.join('')}</nav>
      </aside>
      <main id="article">
        <article ${current === 'index.html' ? 'class="front"' : 'data-pagefind-body'}>${html}</article>
        <nav class="neighbours" aria-label="Previous and next">${neighbours(contents, current)}</nav>
      </main>
    </div>`,
  });
}
