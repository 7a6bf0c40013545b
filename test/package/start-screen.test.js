import { afterAll, beforeAll, expect, it } from 'vitest';
import { startSite } from '../support/site.js';

let site;
beforeAll(async () => void (site = await startSite()));
afterAll(() => site.close());

it('shows the whole picture, clear of the words, in a low and wide box', async () => {
  const page = await site.open(`${site.loader}<game-2048 start-screen no-save></game-2048>`);
  await page.setViewport({ width: 1000, height: 600 });
  await page.waitForSelector('game-2048 >>> [part=poster] g', { visible: true });
  for (const [width, height] of [
    [500, 300],
    [640, 360],
    [844, 390],
    [900, 250],
  ]) {
    const [picture, words, box] = await page.$eval(
      'game-2048',
      async (game, style) => {
        game.style = style;
        await new Promise(requestAnimationFrame);
        const parts = ['poster', 'dialog'].map((part) =>
          game.shadowRoot.querySelector(`[part=${part}]`),
        );
        return [...parts, game].map((one) => one.getBoundingClientRect().toJSON());
      },
      `width: ${width}px; height: ${height}px`,
    );
    expect(picture.width / picture.height).toBeCloseTo(1.6, 1);
    expect(picture.height).toBeGreaterThan(100);
    expect(picture.bottom <= words.top + 1 || picture.right <= words.left + 1).toBe(true);
    expect(picture.top >= box.top && words.bottom <= box.bottom).toBe(true);
  }
});
