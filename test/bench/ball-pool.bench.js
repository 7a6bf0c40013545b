import { createGame } from 'arcade-elements/headless';
import Matter from 'matter-js';
import { loadSource } from '../../tools/load-source.js';
import { aimingBot, randomBot, seededRandom, worstOverlap } from '../games/ball-pool/bots.js';
import { ready, startSite } from '../support/site.js';
import { mean, median, percent, quantile, report, whole } from './report.js';

const { advance, newBall } = await loadSource('src/games/ball-pool/simulation.ts');
const FRAME_MS = 1000 / 60;

/** Drops every 0.8 s, shakes every 60 drops, and lets the pile come to rest every 25. */
function playGame(bot, seed, until = () => false) {
  const game = createGame('ball-pool', { seed });
  const random = seededRandom(seed);
  const result = { game, dropped: 0, escapes: 0, resting: [] };
  const pass = (tenths) => {
    for (let step = 0; step < tenths; step++) {
      game.advance(100);
      result.escapes += game.state.balls.filter(
        ({ x, y }) => !(x > 0 && x < 400 && y > 0 && y < 600),
      ).length;
    }
  };
  for (let drops = 1; game.status === 'playing' && !until(game); drops++) {
    const { held } = game.state;
    if (game.play({ drop: bot(game.state, random) })) result.dropped += held;
    pass(8);
    if (drops % 60 === 0 && game.play('shake')) pass(20);
    if (drops % 25 > 0) continue;
    while (game.state.unrest > 0 && game.status === 'playing') pass(1);
    if (game.status === 'playing') result.resting.push(game.state);
  }
  return result;
}

/** The same balls in matter-js as it comes: polygons, 60 Hz, default settings. */
function stockWorld({ balls, width, height }) {
  const { Engine, Bodies, Composite } = Matter;
  const engine = Engine.create();
  const bodies = balls.map(({ x, y, radius }) => Bodies.circle(x, y, radius));
  const wall = (...box) => Bodies.rectangle(...box, { isStatic: true });
  const walls = [
    wall(-50, 0, 100, 4 * height),
    wall(width + 50, 0, 100, 4 * height),
    wall(width / 2, height + 50, 2 * width, 100),
  ];
  Composite.add(engine.world, [...walls, ...bodies]);
  return {
    run: (frames) => Array.from({ length: frames }, () => Engine.update(engine, FRAME_MS)),
    state: () => ({
      width,
      height,
      balls: bodies.map(({ position, circleRadius }) => ({ ...position, radius: circleRadius })),
    }),
  };
}

const results = [];
for (const [name, bot] of Object.entries({ Random: randomBot, Aiming: aimingBot })) {
  const games = Array.from({ length: 50 }, (_, seed) => playGame(bot, seed));
  const scores = games.map(({ game }) => game.score);
  const wins = games.filter(({ game }) => game.outcome === 'won').length;
  report(
    `${name} bot, 50 games`,
    `mean score ${whole(mean(scores))} (${whole(Math.min(...scores))} to ${whole(Math.max(...scores))}), 2048 in ${wins}`,
  );
  results.push(...games);
}
const total = ({ state }) => state.balls.reduce((sum, { value }) => sum + value, 0);
report(
  'Balls out of the pool',
  results.reduce((sum, { escapes }) => sum + escapes, 0),
  '0',
);
report(
  'Games whose values do not add up',
  results.filter(({ game, dropped }) => total(game) !== dropped).length,
  '0',
);
const piles = results.flatMap(({ resting }) => resting);
report(
  `Worst resting overlap in ${piles.length} piles`,
  percent(Math.max(...piles.map(worstOverlap)), 1),
  '4%',
);
const stockOverlaps = results.map(({ resting }) => {
  const world = stockWorld(resting.at(-1));
  world.run(600);
  return worstOverlap(world.state());
});
report('Stock matter-js, on each game’s last pile', percent(Math.max(...stockOverlaps), 1));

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
  const start = process.cpuUsage();
  run(300);
  return process.cpuUsage(start).user / 1000 / 300;
}
const rounds = Array.from({ length: 7 }, () => [msAFrame(runOurs), msAFrame(stock.run)]).slice(2);
const [ours, theirs] = [0, 1].map((side) => median(rounds.map((round) => round[side])));
report(
  'Physics for 1/60 s at 150 balls',
  `${ours.toFixed(2)} ms, stock ${theirs.toFixed(2)} ms, ratio ${(ours / theirs).toFixed(2)}`,
  '0.6',
);

const { game: full } = playGame(randomBot, 1, (game) =>
  game.state.balls.some(({ y, radius, age }) => age > 300 && y - radius < 190),
);
const site = await startSite();
const page = await site.open(
  `<meta name="viewport" content="width=device-width">${site.loader}<ball-pool></ball-pool>`,
);
await page.setViewport({ width: 390, height: 800, deviceScaleFactor: 2 });
await ready(page, 'ball-pool');
const fresh = JSON.parse(await page.evaluate('game.exportSave()'));
await page.evaluate(
  (save) => window.game.importSave(save),
  JSON.stringify({ ...fresh, seed: '1', ...full.progress }),
);
await page.emulateCPUThrottling(4);
const gaps = await page.evaluate(async () => {
  const { game } = window;
  const found = [];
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
});
report(
  `Frames a second, ${full.state.balls.length} balls, 4x CPU throttling`,
  `${(1000 / mean(gaps)).toFixed(1)}; 95% of frames within ${quantile(gaps, 0.95).toFixed(1)} ms`,
  '60',
);
await site.close();
