// Gives rendered Markdown what a site needs: addresses, anchors, coloured code and games to play.
import Slugger from 'github-slugger';
import { parse } from 'node-html-parser';
import Prism from 'prismjs';
import loadLanguages from 'prismjs/components/index.js';
import { addressOf } from './addresses.js';

loadLanguages(['bash', 'json', 'tsx']);

/** For each language of a sample: its caption, and Prism's grammar. */
const LANGUAGES = {
  html: ['HTML', 'html'],
  css: ['CSS', 'css'],
  js: ['JavaScript', 'js'],
  ts: ['TypeScript', 'ts'],
  tsx: ['React', 'tsx'],
  vue: ['Vue', 'html'],
  svelte: ['Svelte', 'html'],
  json: ['JSON', 'json'],
  sh: ['Terminal', 'bash'],
};

/** A cell longer than this is prose, and a phone shows its table as a list. */
const SHORT_CELL = 40;

/** The anchors are GitHub's, so one link works there and here. */
function addAnchors(article) {
  const slugger = new Slugger();
  for (const heading of article.querySelectorAll('h2, h3, h4')) {
    const id = slugger.slug(heading.text);
    heading.setAttribute('id', id).set_content(`<a href="#${id}">${heading.innerHTML}</a>`);
  }
}

function arrangeTable(table) {
  const headings = table.querySelectorAll('th').map(({ text }) => text);
  const rows = table.querySelectorAll('tbody tr').map((row) => row.querySelectorAll('td'));
  for (const heading of table.querySelectorAll('th')) if (!heading.text) heading.tagName = 'td';
  if (rows.flat().some(({ text }) => text.length > SHORT_CELL)) {
    table.classList.add('prose');
    if (headings.length > 2)
      for (const cells of rows)
        cells.forEach((cell, column) => cell.setAttribute('data-heading', headings[column]));
  }
  table.replaceWith(`<div class="table" tabindex="0">${table}</div>`);
}

/** Every page loads the games and the kit from the site's own dist/, so a sample's way to them is dropped. */
function demonstrationOf(source) {
  const sample = parse(source);
  for (const script of sample.querySelectorAll('script[src], script[type=importmap]'))
    script.remove();
  return `<div class="live" data-pagefind-ignore>${sample}</div>`;
}

/** A sample that follows `<!-- live -->` also runs in the page. */
function showSample(block) {
  const code = block.querySelector('code');
  const language = code.classList.value[0]?.replace('language-', '');
  const [caption, grammar] = LANGUAGES[language] ?? ['Text', 'plain'];
  const source = code.text.trimEnd();
  const siblings = block.parentNode.childNodes.filter(({ rawText }) => rawText.trim());
  const isLive = siblings[siblings.indexOf(block) - 1]?.rawText.trim() === 'live';

  block.replaceWith(`<figure class="code">
    <figcaption data-pagefind-ignore>${caption} <button type="button" class="copy">Copy</button></figcaption>
    <pre tabindex="0"><code>${Prism.highlight(source, Prism.languages[grammar], grammar)}</code></pre>
  </figure>${isLive ? demonstrationOf(source) : ''}`);
}

/** `folder` is where the Markdown lies in the repository. */
export function articleOf(html, folder) {
  const article = parse(html, { comment: true, blockTextElements: { script: true, style: true } });
  for (const link of article.querySelectorAll('a'))
    link.setAttribute('href', addressOf(link.getAttribute('href'), folder));
  const sections = article.querySelectorAll('h2');
  const labels = sections.map(({ innerHTML }) => innerHTML);
  addAnchors(article);
  article.querySelectorAll('table').forEach(arrangeTable);
  article.querySelectorAll('pre').forEach(showSample);
  const title = article.querySelector('h1');
  title.classList.add('page-title');
  // So that a search in American spelling finds it too.
  if (/colour/i.test(title.text)) {
    title.setAttribute('data-spelling', 'color');
    title.setAttribute('data-pagefind-index-attrs', 'data-spelling');
  }
  return {
    title: title.innerText,
    sections: sections.map(({ id }, index) => ({ id, label: labels[index] })),
    html: article.toString(),
  };
}
