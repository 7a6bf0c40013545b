// The time from asking for a page until its first tile is painted, on a slow phone, beside the
// original 2048. Every load has an empty cache and empty storage, and the pages take turns.
import { dirname } from 'node:path';
import puppeteer from 'puppeteer-core';
import { chromiumOptions } from '../../tools/browser.js';
import { peerFile } from './peers.js';
import { median, report, whole } from './report.js';
import { serveGzipped } from './serve-gzipped.js';
import { SLOW_PHONE, slowPhone } from './slow-phone.js';

const ROUNDS = Number(process.env.ROUNDS ?? 21);

const pageWith = (script) =>
  `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>2048</title><link rel="icon" href="data:,">
<script type="module" src="${script}"></script><game-2048></game-2048>`;

/** Runs in the page before its own scripts. */
function watchForTile() {
  const hasTile = () =>
    document.querySelector('.tile') ??
    document.querySelector('game-2048')?.shadowRoot?.querySelector('[part~=tile]');
  window.firstTile = new Promise((resolve) => {
    // An observer of sizes is called after every animation callback of its frame, and a task
    // queued from there runs once that frame has been painted.
    const afterPaint = new MessageChannel();
    afterPaint.port1.onmessage = () => resolve(performance.now());
    const endOfFrame = new ResizeObserver(() => {
      endOfFrame.disconnect();
      if (hasTile()) afterPaint.port2.postMessage(0);
      else requestAnimationFrame(look);
    });
    const look = () => endOfFrame.observe(document.documentElement);
    const begin = () => requestAnimationFrame(document.body ? look : begin);
    begin();
  });
}

async function timeToFirstTile(browser, address) {
  const context = await browser.createBrowserContext();
  const page = await context.newPage();
  await slowPhone(page, { hasSlowNetwork: true });
  await page.evaluateOnNewDocument(watchForTile);
  await page.goto(address);
  const time = await page.evaluate('firstTile');
  await context.close();
  return time;
}

const peerPage = peerFile('gabrielecirulli/2048', 'index.html');
if (peerPage) {
  const peer = await serveGzipped(dirname(peerPage));
  const ours = await serveGzipped('dist', {
    '/loader.html': pageWith('/arcade.js'),
    '/tag.html': pageWith('/tags/game-2048.js'),
  });
  const pages = [
    ['gabrielecirulli/2048', `${peer.origin}/index.html`],
    ['arcade.js', `${ours.origin}/loader.html`, '1.1'],
    ['tags/game-2048.js', `${ours.origin}/tag.html`, '0.85'],
  ];
  const browser = await puppeteer.launch(chromiumOptions());
  const times = pages.map(() => []);
  for (let round = 0; round < ROUNDS; round++)
    for (const [index, [, address]] of pages.entries())
      times[index].push(await timeToFirstTile(browser, address));
  await browser.close();
  peer.close();
  ours.close();

  console.log(`${SLOW_PHONE}; the median of ${ROUNDS} loads`);
  for (const [index, [name, , target]] of pages.entries()) {
    const time = median(times[index]);
    const ratio = target ? `, a ratio of ${(time / median(times[0])).toFixed(2)}` : '';
    report(`The first tile through ${name}`, `${whole(time)} ms${ratio}`, target);
  }
}
