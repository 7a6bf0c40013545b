/* global game */
import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { RELEASE } from '../../src/platform/page-wide.ts';
import { releasedScript } from '../support/old-release.js';
import { ready, startSite } from '../support/site.js';

let site;
beforeAll(async () => (site = await startSite()));
afterAll(() => site.close());

it('what copies of the library share is kept under the package’s version', () => {
  expect(RELEASE).toBe(JSON.parse(readFileSync('package.json', 'utf8')).version);
});

it('two releases play on one page, and neither reads the other’s state', async () => {
  const page = await site.newTab();
  const warnings = [];
  page.on('console', (line) => line.type() === 'warn' && warnings.push(line.text()));
  const tags = `${site.files.origin}/tags`;
  await page.goto(
    site.publish(`${releasedScript(site)}
      <script>
        const keysNow = () => Object.getOwnPropertySymbols(window).filter((key) => /arcade/.test(key.description));
        // From here on, a look at what the old release shares is noted.
        window.looks = [];
        for (const key of keysNow()) {
          const value = window[key];
          Object.defineProperty(window, key, { get() {
            if (!Error().stack.split('\\n')[2].includes('0.2.0.js')) looks.push(key.description);
            return value;
          } });
        }
        window.oldKeys = keysNow().length;
      </script>
      <script type="module">
        import { Game2048 } from '${tags}/game-2048.js';
        import { ScoreBoard } from '${tags}/score-board.js';
        customElements.define('new-2048', class extends Game2048 {});
        customElements.define('new-scores', class extends ScoreBoard {});
      </script>
      <game-2048 id="old"></game-2048><score-board for="old"></score-board>
      <new-2048 id="new"></new-2048><new-scores for="new"></new-scores>
      <new-scores for="old"></new-scores>`),
  );
  for (const [id, board] of [
    ['old', 'score-board'],
    ['new', 'new-scores'],
  ]) {
    await ready(page, `#${id}`);
    await page.evaluate('game.focus()');
    for (const key of ['ArrowLeft', 'ArrowDown', 'ArrowRight']) await page.keyboard.press(key);
    await page.evaluate(() => game.end());
    await page.waitForSelector(`${board} >>> [part~=entry]`, { visible: true });
  }
  expect(await page.evaluate('oldKeys')).toBeGreaterThan(10);
  expect([await page.evaluate('[looks, problems]'), page.errors]).toEqual([[[], []], []]);
  expect(warnings).toEqual([expect.stringContaining('<game-2048>, which is of another release')]);
});
