// The time from asking for a page until it can be played, on a slow phone, beside the original 2048.
// A first visit has an empty cache and empty storage, and the pages take turns.
import { dirname } from 'node:path';
import puppeteer from 'puppeteer-core';
import { chromiumOptions } from '../../tools/browser.js';
import { peerFile } from './peers.js';
import { serveRealPages } from './real-pages.js';
import { median, report, whole } from './report.js';
import { serveGzipped } from './serve-gzipped.js';
import { SLOW_PHONE } from './slow-phone.js';
import { watchingTab } from './until-playable.js';

const ROUNDS = Number(process.env.ROUNDS ?? 21);

/** Each visit is in a new tab, once the last has fetched and stored all that it wanted. */
async function timesOfVisits(browser, { address, sign, returns }) {
  const context = await browser.createBrowserContext();
  const times = [];
  while (times.length < (returns ? 2 : 1)) {
    const page = await watchingTab(context, sign);
    await page.goto(address, { waitUntil: 'domcontentloaded' });
    times.push(await page.evaluate('playable'));
    if (returns) await page.waitForNetworkIdle({ idleTime: 200 });
    await page.close();
  }
  await context.close();
  return times;
}

const peerPage = peerFile('gabrielecirulli/2048', 'index.html');
if (peerPage) {
  const peer = await serveGzipped(dirname(peerPage));
  const ours = await serveRealPages();
  const { plain, ownScript, german, fruit, server } = ours.pages;
  const original = { address: `${peer.origin}/index.html`, sign: '.tile' };
  const rows = [
    { name: 'gabrielecirulli/2048', ...original, returns: true },
    { name: 'The plain <game-2048>', ...plain, returns: true, targets: [1.1, 0.8] },
    { name: 'The same through its own script', ...ownScript, targets: [1] },
    { name: 'A German daily with Share and statistics', ...german, targets: [1.4] },
    { name: 'The fruit pool with a clock and a start screen', ...fruit, targets: [1.6] },
    { name: 'A server’s timed daily with its score board', ...server, targets: [1.6] },
  ].map((row) => ({ ...row, rounds: [] }));
  const browser = await puppeteer.launch(chromiumOptions());
  for (let round = 0; round < ROUNDS; round++)
    for (const row of rows) row.rounds.push(await timesOfVisits(browser, row));
  await browser.close();
  peer.close();
  await ours.close();

  console.log(`${SLOW_PHONE}; the median of ${ROUNDS} loads`);
  for (const row of rows)
    for (const visit of row.rounds[0].keys()) {
      const [time, peers] = [row, rows[0]].map(({ rounds }) =>
        median(rounds.map((times) => times[visit])),
      );
      const figure = `${whole(time)} ms, a ratio of ${(time / peers).toFixed(2)}`;
      report(`${row.name}${visit ? ', on a return visit' : ''}`, figure, row.targets?.[visit]);
    }
}
