import { createGame } from 'arcade-elements/headless';
import { loadSource } from '../../tools/load-source.js';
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

/** Shakes the full pool and drops into it, and gives the time that each of 360 frames took. */
async function frameGaps(text) {
  const { game } = window;
  const found = [];
  await game.importSave(text);
  game.play('shake');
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

const site = await startSite();
for (const skin of ['numbers', 'fruit']) {
  const page = await site.open(
    `<meta name="viewport" content="width=device-width">${site.loader}<ball-pool skin="${skin}"></ball-pool>`,
  );
  await page.setViewport({ width: 390, height: 800, deviceScaleFactor: 2 });
  await ready(page, 'ball-pool');
  const fresh = JSON.parse(await page.evaluate('game.exportSave()'));
  const save = JSON.stringify({ ...fresh, seed: '1', ...full.progress });
  await page.emulateCPUThrottling(4);

  // The first round also pays for compiling the code and painting the sprites.
  const gapsByRound = [];
  for (let round = 0; round < 6; round++) gapsByRound.push(await page.evaluate(frameGaps, save));
  await page.close();
  for (const [when, gaps] of [
    ['just loaded', gapsByRound[0]],
    ['from then on', gapsByRound.slice(1).flat()],
  ]) {
    report(
      `Frames a second, ${full.state.balls.length} balls as ${skin}, 4x CPU throttling, ${when}`,
      `${(1000 / mean(gaps)).toFixed(1)}; 95% of frames within ${quantile(gaps, 0.95).toFixed(1)} ms`,
      '60',
    );
  }
}
await site.close();
