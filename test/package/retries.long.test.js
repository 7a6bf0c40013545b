// Firefox remembers a module that failed, and never asks for that address again.
import { afterAll, beforeAll, expect, it } from 'vitest';
import { firefoxPath } from '../../tools/browser.js';
import { chunkFiles, ready, startSite } from '../support/site.js';

let site;
beforeAll(async () => {
  site = await startSite({ browser: 'firefox', executablePath: firefoxPath(), args: [] });
}, 600_000);
afterAll(() => site.close());

function cutOff() {
  for (const path of chunkFiles()) site.files.pages.set(path, { status: 503 });
}

async function comesBack(page, hasCome) {
  await page.waitForFunction('problems.includes("load-failed")', { polling: 20 });
  site.files.pages.clear();
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await page.waitForFunction(hasCome, { polling: 50 });
  expect(page.errors).toEqual([]);
  await page.close();
}

const scriptOf = (file) => `<script type="module" src="${site.files.origin}/${file}"></script>`;

it.each(['arcade.js', 'tags/game-2048.js'])(
  'a daily and its imports come with the network, through %s',
  async (file) => {
    const page = await site.open(`${scriptOf(file)}<game-2048></game-2048>`);
    await ready(page, 'game-2048');
    cutOff();
    await page.evaluate('game.seed = "daily"');
    await comesBack(page, 'game.shadowRoot.querySelector("[part~=day]")');
  },
);

it.each(['arcade.js', 'tags/mode-menu.js'])(
  'a menu’s game comes with the network, and later its help, through %s',
  async (file) => {
    const page = await site.open(`${scriptOf(file)}<mode-menu no-save></mode-menu>`);
    await ready(page, 'mode-menu');
    cutOff();
    await page.evaluate('void game.select("reversi").catch(() => {})');
    await comesBack(
      page,
      `game.select("reversi").then(() => game.currentGame.showHelp()).then(() => true, () => false)`,
    );
  },
);

it('a tag’s own files come with the network', async () => {
  cutOff();
  const page = await site.open(`${site.loader}<game-2048></game-2048>`);
  await comesBack(page, 'document.querySelector("game-2048").state');
});
