import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { openScreens, screens, serveFonts } from '../support/screens.js';
import { startSite } from '../support/site.js';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');
const timeout = 180_000;

describe('every screen, under a strict CSP', { timeout }, () => {
  let site, fonts, page;
  beforeAll(async () => {
    [site, fonts] = await Promise.all([startSite(), serveFonts()]);
    const policy = `default-src 'self' ${site.files.origin} ${fonts.origin}; worker-src blob:; img-src data:`;
    page = await openScreens(site, fonts, screens, { policy });
  }, timeout);
  afterAll(() => (fonts.close(), site.close()));

  it('is reached with no violation', async () => {
    expect([await page.evaluate('violations'), page.errors]).toEqual([[], []]);
  });

  // They share one shadow root, so a class of both would get the styles of both.
  it('has no class both on a board and in what lies round it', async () => {
    const shared = await page.$$eval('[data-screen] > * >>> .card:has(.board)', (cards) =>
      cards.flatMap((card) => {
        const classesOf = (query) =>
          [...card.querySelectorAll(query)].flatMap(({ classList }) => [...classList]);
        const own = classesOf('.board *');
        return classesOf('.veil, .veil *, .toolbar *').filter((name) => own.includes(name));
      }),
    );
    // A face, and a button with its count, are meant to look the same everywhere.
    expect([...new Set(shared)].sort()).toEqual(['count', 'face', 'tool']);
  });

  it('hides the board behind a start screen’s picture', async () => {
    const seen = await page.$$eval('[data-screen$=start] > * >>> .play', (all) =>
      all.map((play) => [
        play.querySelector('.board').checkVisibility({ opacityProperty: true }),
        play.querySelector('[part~=poster] g').getBoundingClientRect().height > 100,
      ]),
    );
    expect(seen.length).toBeGreaterThan(6);
    expect(seen).toEqual(seen.map(() => [false, true]));
  });

  it.each(['light', 'dark'])('passes axe in the %s theme', async (value) => {
    await page.emulateMediaFeatures([
      { name: 'prefers-reduced-motion', value: 'reduce' },
      { name: 'prefers-color-scheme', value },
    ]);
    await page.evaluate(AXE);
    // Many copies of one game on a page have the same name.
    const { violations } = await page.evaluate(
      "axe.run('[data-screen]', { resultTypes: ['violations'], rules: { 'landmark-unique': { enabled: false } } })",
    );
    expect(
      violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`)),
    ).toEqual([]);
  });
});
