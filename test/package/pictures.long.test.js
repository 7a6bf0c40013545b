import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { ready, startSite } from '../support/site.js';

const PICTURE =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><path d="M0 0h1v1H0z" fill="#f0f"/></svg>';

let site;
beforeAll(async () => {
  site = await startSite();
  const headers = { 'access-control-allow-origin': 'null', 'cache-control': 'no-store' };
  site.files.pages.set('/bun.svg', { body: PICTURE, headers });
});
afterAll(() => site.close());

const shows = (page, query) =>
  page.waitForFunction((wanted) => window.game.shadowRoot.querySelector(wanted), {}, query);

describe('pictures on a host’s page', () => {
  it('come from an origin without CORS', async () => {
    const faces = ['2', '4', '8'].map((value) => `${site.files.origin}/bun.svg?${value}`);
    const page = await site.open(`${site.loader}<ball-pool faces="${faces}"></ball-pool>`);
    await ready(page, 'ball-pool');
    await shows(page, '.strip li:nth-child(3) img');
    await page.waitForFunction(
      () => window.game.shadowRoot.querySelector('.held img')?.naturalWidth,
    );
    expect([page.errors, await page.evaluate('problems')]).toEqual([[], []]);
  });

  it('leave the number while they are slow, and are not fetched again at each move', async () => {
    const page = await site.newTab();
    const src = `${site.files.origin}/bun.svg`;
    await page.setRequestInterception(true);
    let isHeld = true;
    const held = new Promise((resolve) =>
      page.on('request', (one) => (isHeld && one.url() === src ? resolve(one) : one.continue())),
    );
    const markup = `${site.loader}<game-2048 seed="a" faces="${src}"></game-2048>`;
    await page.goto(site.publish(markup), { waitUntil: 'domcontentloaded' });
    await ready(page, 'game-2048');
    const request = await held;
    await shows(page, '[part~=tile-2]:not(:has(.face))');
    isHeld = false;
    await request.continue();
    await shows(page, '[part~=tile-2] img');
    for (let move = 0; move < 8; move++)
      await page.evaluate('game.play(game.legalMoves()[0]), game.updateComplete');
    expect(page.requests.filter((url) => url === src)).toHaveLength(1);
    expect(await page.evaluate('problems')).toEqual([]);
  });

  it('and fruit are drawn under a strict CSP', async () => {
    site.host.pages.set('/bun.svg', PICTURE);
    const page = await site.newTab();
    await page.evaluateOnNewDocument(() => {
      addEventListener('securitypolicyviolation', (event) =>
        window.problems.push(event.effectiveDirective),
      );
    });
    const policy = "default-src 'self'; require-trusted-types-for 'script'; trusted-types lit-html";
    const body = `<!doctype html><script type="module" src="/arcade.js"></script>
      <game-2048 skin="fruit" faces='{"4": "bun.svg", "8": "Tea"}'></game-2048>
      <ball-pool skin="fruit" dropper="bun.svg" backdrop="bun.svg"></ball-pool>`;
    site.host.pages.set('/strict.html', { body, headers: { 'content-security-policy': policy } });
    await page.goto(`${site.host.origin}/strict.html`);
    for (const tag of ['game-2048', 'ball-pool']) {
      await ready(page, tag);
      await shows(page, '.strip svg path');
      await shows(page, 'img');
      await page.evaluate('game.showHelp()');
      await shows(page, '.help image');
    }
    expect([page.errors, await page.evaluate('problems')]).toEqual([[], []]);
  });
});
