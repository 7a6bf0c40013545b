import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import axe from 'axe-core';
import puppeteer from 'puppeteer-core';
import { expect, it, onTestFinished } from 'vitest';
import { chromiumOptions } from '../../tools/browser.js';
import { ADMIN_TOKEN } from './support/client.js';
import { newDatabase, newFolder } from './support/scratch.js';
import { serve } from './support/serve.js';

const MARKUP = '<img src=x onerror=a()>';

it('the admin page lists entries, plays a replay, hides, bans and exports', async () => {
  const boards = { quiet: { game: '2048' }, busy: { game: '2048', options: { size: 3 } } };
  const server = await serve(await newDatabase('SQLite'), { boards });
  const { replay } = await (await server.newPlayer()).finish('busy', { name: MARKUP });

  const downloadPath = newFolder();
  const browser = await puppeteer.launch({
    ...chromiumOptions(),
    downloadBehavior: { policy: 'allow', downloadPath },
  });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(60_000);
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on(
    'console',
    (line) => line.text().includes('Content Security') && faults.push(line.text()),
  );
  page.on('dialog', (question) => question.accept());
  const press = (label) => page.locator(`:is(a, button)::-p-text(${label})`).click();
  const shows = (text) => page.waitForSelector(`::-p-text(${text})`);

  await page.goto(`${server.url}/admin/`);
  await page.locator('#token').fill('wrong');
  await press('Sign in');
  await shows('That is not the admin token.');
  await page.locator('#token').fill(ADMIN_TOKEN);
  await press('Sign in');
  await shows('There are no entries here.');

  await server.call('GET', '/healthz', { headers: { 'x-forwarded-for': '192.0.2.1' } });
  await press('busy');
  await shows('Requests come through a proxy');
  const name = await page.waitForSelector('.name');
  expect(await name.evaluate((cell) => [cell.textContent, cell.children.length])).toEqual([
    MARKUP,
    0,
  ]);
  expect(await page.$eval('.chart', (bars) => bars.textContent)).toContain('1 played, 1 finished');
  await page.evaluate(axe.source);
  expect(
    await page.evaluate('axe.run().then(({ violations }) => violations.map(({ id }) => id))'),
  ).toEqual([]);

  await press('Replay');
  const scrubber = await page.waitForFunction(() =>
    document.querySelector('game-2048')?.shadowRoot.querySelector('[part~=scrubber]'),
  );
  expect(await scrubber.evaluate(({ max }) => Number(max))).toBe(replay.moves.length);
  await page.locator('dialog .bar button').click();

  await press('Hide name');
  await shows('Show name');
  expect((await server.anyone.scores('busy')).entries[0].name).toBe(null);
  await press('Ban');
  await shows('Lift ban');
  expect((await server.anyone.scores('busy')).total).toBe(0);

  await page.reload();
  await press('Export CSV');
  const file = join(downloadPath, 'busy.csv');
  await expect
    .poll(() => (existsSync(file) ? readFileSync(file, 'utf8') : ''), { timeout: 60_000 })
    .toMatch(/^\ufeffid,.*onerror/s);
  expect(faults).toEqual([]);
});
