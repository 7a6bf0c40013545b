import { aimingBot, randomBot, worstOverlap } from '../games/ball-pool/bots.js';
import { playGame, stockWorld } from './ball-pool/scenes.js';
import { mean, percent, report, whole } from './report.js';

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
