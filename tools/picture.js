// Makes docs/games.png, the README's picture of the games in mid-play, from the dist/ that is there.
import { readFileSync, statSync } from 'node:fs';
import puppeteer from 'puppeteer-core';
import sharp from 'sharp';
import { suggest } from '../lib/ai.js';
import { createGame } from '../lib/headless.js';
import { chromiumOptions } from './browser.js';
import { loadSource } from './load-source.js';
import { serve } from './serve.js';

const { playAhead } = await loadSource('stories/players.js');

const FILE = 'docs/games.png';
const FONT = 'node_modules/@fontsource-variable/noto-sans/files/noto-sans-latin-wght-normal.woff2';
const MOST_BYTES = 200_000;
const VIEWPORT = { width: 1950, height: 640, deviceScaleFactor: 1.1 };

/** The engine plays this one: the simple player does not last until the richer colours. */
async function playWell(game) {
  while (game.status === 'playing' && game.score < 11_200)
    game.play(await suggest(game, { level: 4 }));
}

const playing = (plan) => (game) => playAhead(game, plan);

const SCENES = [
  { tag: 'triple-tiles', id: 'triple-tiles', options: { level: 2 }, play: playing({ turns: 14 }) },
  { tag: 'game-2048', id: '2048', play: playWell },
  { tag: 'ball-pool', id: 'ball-pool', play: playing({ turns: 225 }) },
  {
    tag: 'game-sudoku',
    id: 'sudoku',
    play: playing({ turns: 22 }),
    times: { best: 407_000, playedMs: 154_000 },
  },
  { tag: 'game-reversi', id: 'reversi', play: playing({ turns: 30 }) },
  { tag: 'race-2048', id: 'race-2048', options: { target: 256 }, play: playing({ turns: 84 }) },
];

const PAGE = `<!doctype html><html lang="en" style="overflow: hidden"><script type="module" src="/arcade.js"></script>
<style>
  @font-face { font-family: Picture; font-weight: 100 900; src: url(/font.woff2); }
  body { display: flex; justify-content: center; align-items: center; gap: 16px; height: 100vh; margin: 12px 0 0;
    background: #0b5372; --arcade-font: Picture; }
  figure { margin: 0; width: 296px; }
  figure:has(ball-pool) { width: 340px; }
  figure > :first-child { height: var(--height); }
  game-2048 { --height: 420px; }
  game-reversi { --height: 454px; }
  triple-tiles, race-2048 { --height: 500px; }
  game-sudoku { --height: 540px; }
  ball-pool { --height: 574px; }
  figcaption { color: #ffc94a; font: 600 19px/2.4 ui-monospace, monospace; text-align: center; }
  ::part(caption), ::part(notice) { visibility: hidden; }
</style><body></body>`;

/** Runs in the page. */
async function addScene(tag, options, progress, { best = progress.state.score, ...facts } = {}) {
  const figure = document.body.appendChild(document.createElement('figure'));
  const game = figure.appendChild(document.createElement(tag));
  figure.appendChild(document.createElement('figcaption')).textContent = `<${tag}>`;
  await customElements.whenDefined(tag);
  Object.assign(game, options, { noSave: true, theme: 'light' });
  await game.ready;
  const save = JSON.parse(await game.exportSave());
  await game.importSave(
    JSON.stringify({ ...save, ...progress, best, facts: { ...save.facts, ...facts } }),
  );
}

const server = await serve(
  'dist',
  new Map([
    ['/', PAGE],
    ['/font.woff2', { body: readFileSync(FONT) }],
  ]),
);
const browser = await puppeteer.launch(chromiumOptions());
try {
  const page = await browser.newPage();
  await page.setViewport(VIEWPORT);
  await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
  await page.goto(server.origin);
  for (const { tag, id, options, play, times } of SCENES) {
    const seeded = { seed: 'picture', ...options };
    const game = createGame(id, seeded);
    await play(game);
    if (game.status === 'over') throw Error(`The game of <${tag}> ended too soon for the picture.`);
    await page.evaluate(addScene, tag, seeded, game.progress, times);
  }
  await page.waitForNetworkIdle();
  await sharp(await page.screenshot())
    .png({ palette: true, dither: 0 })
    .toFile(FILE);
} finally {
  await browser.close();
  server.close();
}

const { size } = statSync(FILE);
console.log(`${FILE}: ${size} bytes, of at most ${MOST_BYTES}.`);
if (size > MOST_BYTES) process.exit(1);
