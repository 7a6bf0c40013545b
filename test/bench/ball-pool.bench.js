import { createGame } from 'arcade-elements/headless';
import { loadSource } from '../../tools/load-source.js';
import { serve } from '../../tools/serve.js';
import { randomBot, seededRandom } from '../games/ball-pool/bots.js';
import { ready, startSite } from '../support/site.js';
import { playGame, stockWorld } from './ball-pool/scenes.js';
import { cpuClock, mean, median, quantile, report } from './report.js';

const { advance, newBall } = await loadSource('src/games/ball-pool/simulation.ts');

// 150 small balls of different values, so that none merges, in a pile that is kept awake.
const random = seededRandom(1);
const balls = Array.from({ length: 150 }, (_, index) =>
  newBall(
    index + 1,
    3 + index,
    20 + (index % 11) * 35 + random() * 4,
    580 - Math.floor(index / 11) * 35,
    11 + random() * 6,
  ),
);
let state = { ...createGame('ball-pool').state, balls, line: 0 };
const stock = stockWorld(state);
const runOurs = (frames) =>
  Array.from({ length: frames }, () => void ([state] = advance({ ...state, unrest: 99 }, 4)));
function msAFrame(run) {
  const start = cpuClock();
  run(60);
  return (cpuClock() - start) / 60;
}
// Short turns, so that a machine whose speed varies slows both sides alike.
const rounds = Array.from({ length: 70 }, () => [msAFrame(runOurs), msAFrame(stock.run)]).slice(10);
const [ours, theirs] = [0, 1].map((side) => median(rounds.map((round) => round[side])));
report(
  'Physics for 1/60 s at 150 balls',
  `${ours.toFixed(2)} ms, stock ${theirs.toFixed(2)} ms, ratio ${(ours / theirs).toFixed(2)}`,
  '0.6',
);

const { game: full } = playGame(randomBot, 1, (game) =>
  game.state.balls.some(({ y, radius, age }) => age > 300 && y - radius < 190),
);

/** Shakes the pool and drops into it, and gives the time that each of 360 frames took. */
async function frameGaps() {
  const { game } = window;
  const found = [];
  if (!game.play('shake')) throw Error('The pool cannot be shaken.');
  for (
    let last = await new Promise(requestAnimationFrame);
    found.length < 360 && game.status === 'playing';
  ) {
    if (found.length % 50 === 0) game.play({ drop: found.length });
    const now = await new Promise(requestAnimationFrame);
    found.push(now - last);
    last = now;
  }
  return found;
}

/** Tells the page that each frame came on time, so that a busy machine has it draw the same frames. */
function steadyFrames() {
  const request = requestAnimationFrame;
  let [count, last] = [0, 0];
  window.requestAnimationFrame = (callback) =>
    request((time) => {
      if (time !== last) count++;
      last = time;
      callback((count * 1000) / 60);
    });
}

const ROUNDS = Number(process.env.ROUNDS ?? 5);
const site = await startSite();
const browser = await site.browser.target().createCDPSession();
// BEFORE names the `dist` folder of another build, which then takes turns with this one.
const before = process.env.BEFORE && (await serve(process.env.BEFORE));
const builds = Object.entries({ '': site.files, ...(before && { ', before': before }) });

/** Gives each build's name and what `measure` found in each of its rounds, on a phone's screen. */
async function takeTurns(skin, measure, prepare = () => {}) {
  const pools = [];
  for (const [name, { origin }] of builds) {
    const page = await site.open(
      `<meta name="viewport" content="width=device-width"><script type="module" src="${origin}/arcade.js"></script>
      <ball-pool skin="${skin}"></ball-pool>`,
    );
    await page.setViewport({ width: 390, height: 800, deviceScaleFactor: 2 });
    await ready(page, 'ball-pool');
    await page.evaluate(prepare);
    const fresh = JSON.parse(await page.evaluate('game.exportSave()'));
    const save = JSON.stringify({ ...fresh, seed: '1', ...full.progress });
    pools.push({ name, page, save, rounds: [] });
  }
  // The first round also pays for compiling the code.
  for (let round = 0; round <= ROUNDS; round++) {
    for (const { page, save, rounds } of pools) {
      await page.evaluate((text) => window.game.importSave(text), save);
      rounds.push(await measure(page));
      await page.evaluate('game.newGame()');
    }
  }
  for (const { page } of pools) await page.close();
  return pools.map(({ name, rounds }) => [name, rounds]);
}

async function throttledGaps(page) {
  await page.emulateCPUThrottling(4);
  const gaps = await page.evaluate(frameGaps);
  await page.emulateCPUThrottling(null);
  return gaps;
}

/** Of all processes, and of the page's thread. Throttling keeps a core spinning, so there is none. */
async function cpuMsAFrame(page) {
  const session = await page.createCDPSession();
  await session.send('Performance.enable');
  async function seconds() {
    const { processInfo } = await browser.send('SystemInfo.getProcessInfo');
    const { metrics } = await session.send('Performance.getMetrics');
    return [
      processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0),
      metrics.find(({ name }) => name === 'ThreadTime').value,
    ];
  }
  const start = await seconds();
  const { length } = await page.evaluate(frameGaps);
  const end = await seconds();
  await session.detach();
  return end.map((time, at) => (1000 * (time - start[at])) / length);
}

for (const skin of ['numbers', 'fruit']) {
  const title = `${full.state.balls.length} balls as ${skin}`;
  for (const [name, [first, ...later]] of await takeTurns(skin, throttledGaps)) {
    for (const [when, gaps] of [
      ['just loaded', first],
      ['from then on', later.flat()],
    ]) {
      report(
        `Frames a second, ${title}${name}, 4x CPU throttling, ${when}`,
        `${(1000 / mean(gaps)).toFixed(1)}; 95% of frames within ${quantile(gaps, 0.95).toFixed(1)} ms`,
        '60',
      );
    }
  }
  for (const [name, [, ...later]] of await takeTurns(skin, cpuMsAFrame, steadyFrames)) {
    const [all, main] = [0, 1].map((at) => median(later.map((round) => round[at])).toFixed(2));
    report(
      `CPU time for a frame, ${title}${name}`,
      `${all} ms in all of the browser's processes, ${main} ms of it on the page's thread`,
    );
  }
}
await site.close();
before?.close();
