import { createGame } from 'arcade-elements/headless';
import Matter from 'matter-js';
import { seededRandom } from '../../games/ball-pool/bots.js';

const FRAME_MS = 1000 / 60;

/** Drops every 0.8 s, shakes every 60 drops, and lets the pile come to rest every 25. */
export function playGame(bot, seed, until = () => false) {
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
export function stockWorld({ balls, width, height }) {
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
