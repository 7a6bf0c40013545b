// Pieces keep their colours where a printer, the browser or an extension has other ideas.
import sharp from 'sharp';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { ready, startSite } from '../support/site.js';

let site;
beforeAll(async () => (site = await startSite()));
afterAll(() => site.close());

async function openReversi(attributes = '') {
  const page = await site.open(
    `${site.loader}<game-reversi opponent="human" moves="f5d6" ${attributes}></game-reversi>`,
  );
  await ready(page, 'game-reversi');
  return page;
}

/** What the eye makes of f5, which is black, and d4, which is white. */
async function discsSeen(page) {
  await page.waitForFunction('game.shadowRoot.getAnimations().length === 0');
  const seen = [];
  for (const name of ['f5', 'd4']) {
    const square = await page.$(`game-reversi >>> [data-square=${name}]`);
    const { data, info } = await sharp(await square.screenshot())
      .greyscale()
      .raw()
      .toBuffer({ resolveWithObject: true });
    const level = data[(info.height >> 1) * info.width + (info.width >> 1)];
    seen.push(level < 90 ? 'black' : level > 200 ? 'white' : 'grey');
  }
  return seen;
}

it('prints each disc in its own colour', async () => {
  const page = await openReversi();
  await page.emulateMediaType('print');
  // Chromium's printing ignores this property, which the emulation does not.
  const adjusted = await page.evaluate(() => {
    const root = window.game.shadowRoot;
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(
      '.disc { transform-style: flat } .disc::before, .disc::after { backface-visibility: visible }',
    );
    root.adoptedStyleSheets.push(sheet);
    return getComputedStyle(root.querySelector('.disc'), '::before').webkitPrintColorAdjust;
  });
  expect([adjusted, await discsSeen(page)]).toEqual(['exact', ['black', 'white']]);
});

it.each(['light', 'auto', 'dark'])(
  'keeps the discs apart under Chromium’s automatic dark theme, with theme="%s"',
  async (theme) => {
    const page = await openReversi(`theme="${theme}"`);
    await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: 'dark' }]);
    const devtools = await page.createCDPSession();
    await devtools.send('Emulation.setAutoDarkModeOverride', { enabled: true });
    expect(await discsSeen(page)).toEqual(['black', 'white']);
  },
);

/** Runs in the page, and does what Dark Reader does to a shadow root: all that it can see goes dark. */
function darken() {
  const root = window.game.shadowRoot;
  const visible = (rules) =>
    [...rules].flatMap((rule) => {
      const media = [...(rule.media ?? [])];
      const isSkipped =
        media.some((query) => query.startsWith('print')) &&
        !media.some((query) => /^(screen|all|\()/.test(query));
      return isSkipped ? [] : [rule, ...visible(rule.cssRules ?? [])];
    });
  const sheet = new CSSStyleSheet();
  for (const { selectorText, style } of root.adoptedStyleSheets.flatMap((one) =>
    visible(one.cssRules),
  ))
    if (selectorText && style.background) sheet.insertRule(`${selectorText} { background: #111 }`);
  root.adoptedStyleSheets.push(sheet);
  const textContent = '[data-darkreader-inline-fill] { fill: #111 !important }';
  root.prepend(
    Object.assign(document.createElement('style'), { className: 'darkreader', textContent }),
  );
  for (const shape of root.querySelectorAll('[fill]')) shape.dataset.darkreaderInlineFill = '';
}

it('takes its own dark theme under Dark Reader, and keeps its discs and its graph', async () => {
  const page = await openReversi('review');
  const area = await page.waitForFunction('game.shadowRoot.querySelector("[part=graph] path")');
  await page.evaluate(darken);
  const scheme = 'getComputedStyle(game.shadowRoot.querySelector("[part=card]")).colorScheme';
  expect(await page.evaluate(scheme)).toBe('dark');
  expect(await area.evaluate((path) => getComputedStyle(path).fill)).toBe('rgb(236, 232, 222)');
  await page.evaluate('game.review = false');
  expect(await discsSeen(page)).toEqual(['black', 'white']);
});
