// The manual as the site has it. docs.test.js checks its Markdown.
import { readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { afterAll, afterEach, beforeAll, expect, it } from 'vitest';
import { checkLinks } from '../../tools/showcase/links.js';
import { buildManual } from '../../tools/showcase/manual/build.js';
import { pageOf } from '../../tools/showcase/manual/addresses.js';
import { isLongRun } from '../support/depth.js';
import { faults, shown, startShowcase, textOf } from '../support/showcase.js';

const AXE = createRequire(import.meta.url).resolve('axe-core/axe.min.js');
const PAGES = [...readdirSync('docs').filter((file) => file.endsWith('.md')), 'CHANGELOG.md'].map(
  pageOf,
);

let showcase;
beforeAll(async () => {
  showcase = await startShowcase();
  await buildManual(showcase.folder);
});
afterEach(() => showcase.closeTabs());
afterAll(() => showcase.close());

async function open(name, width, scheme = 'light') {
  const page = await showcase.site.newTab();
  await page.setViewport({ width, height: 800 });
  await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: scheme }]);
  await page.goto(`${showcase.address}manual/${name}`);
  return page;
}

it('finds a page by a word in it, and plays that page’s sample', async () => {
  const page = await open('', 390);
  await page.click('pagefind-modal-trigger button');
  await (await shown(page, 'pagefind-modal input')).type('greengrocer');
  const result = await shown(page, 'pagefind-results a');
  await Promise.all([page.waitForNavigation(), result.click()]);
  expect(page.url()).toBe(`${showcase.address}manual/campaign.html`);
  expect(await textOf(page, '#contents [aria-current]')).toBe('Run a campaign');
  await shown(page, '.live ball-pool >>> [part~=start]');
  expect([page.errors, await page.evaluate(faults)]).toEqual([[], []]);
});

it('finds the page on colours by the American spelling', async () => {
  const page = await open('', 390);
  await page.click('pagefind-modal-trigger button');
  await (await shown(page, 'pagefind-modal input')).type('color');
  await shown(page, 'pagefind-results a[href*="theming.html"]');
});

it.each([
  ['how do I change the colours', 'theming'],
  ['How can my readers play with a friend?', 'friends'],
  ['does it work on WordPress?', 'wordpress'],
])('answers “%s” with its page among the first', async (question, name) => {
  const page = await open('', 390);
  await page.click('pagefind-modal-trigger button');
  const field = await shown(page, 'pagefind-modal input');
  await field.focus();
  await page.keyboard.sendCharacter(question);
  const firstPages = () =>
    page.$$eval('pagefind-results a', (all) =>
      [...new Set(all.map(({ pathname }) => pathname.split('/').at(-1)))].slice(0, 3),
    );
  await expect.poll(firstPages, { timeout: 20_000 }).toContain(`${name}.html`);
  expect(await field.evaluate(({ value }) => value)).toBe(question);
});

it('has the whole site in its header on a small phone', async () => {
  const page = await open('', 320);
  const links = await page.$$eval('.masthead nav a', (all) =>
    all
      .filter((one) => one.offsetWidth && one.getBoundingClientRect().right <= 320)
      .map((one) => one.text),
  );
  expect(links).toEqual(['Builder', 'Recipes', 'Manual', 'Storybook']);
});

if (isLongRun) {
  it('has no broken link, here or elsewhere on the site', async () => {
    await expect(checkLinks(showcase.folder)).resolves.toBeUndefined();
  });

  it.each([
    ...PAGES.map((name) => [name, 320, 'dark']),
    ...['index.html', 'start.html', 'elements.html'].map((name) => [name, 1280, 'light']),
  ])('%s fits %i px, and passes axe in the %s theme', async (name, width, scheme) => {
    const page = await open(name, width, scheme);
    await page.waitForFunction('!document.querySelector(".live :not(:defined)")');
    await page.addScriptTag({ path: AXE });
    // The games have checks of their own.
    const { violations } = await page.evaluate('axe.run({ exclude: ".live" })');
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(width);
    expect([page.errors, await page.evaluate(faults)]).toEqual([[], []]);
  });
}
