// Players for tests and benchmarks. Each gives the x to drop at.

export function seededRandom(seed) {
  let state = seed * 7919 + 1;
  return () => (state = (state * 48271) % 2147483647) / 2147483647;
}

export const randomBot = (state, random) => random() * state.width;

/** The first ball that a drop at `x` would land on. */
function landing({ balls, held, height }, x) {
  const radius = { 2: 18, 4: 23, 8: 29 }[held];
  let found = { y: height - radius };
  for (const ball of balls) {
    const reach = (ball.radius + radius) ** 2 - (ball.x - x) ** 2;
    if (reach > 0 && ball.y - Math.sqrt(reach) < found.y)
      found = { ball, y: ball.y - Math.sqrt(reach) };
  }
  return { ...found, radius };
}

/** Aims as a person does, by eye: at an equal ball, else beside the next size up, and not to bury small ones. */
export function aimingBot(state) {
  let best = { worth: -Infinity };
  for (let x = 10; x < state.width; x += 10) {
    const { ball, y, radius } = landing(state, x);
    let worth = y / state.height;
    if (ball?.value === state.held) worth += 10;
    for (const other of state.balls) {
      if (Math.hypot(other.x - x, other.y - y) > other.radius + radius + 10) continue;
      worth += other.value < state.held ? -1.5 : (3 * state.held) / other.value;
    }
    if (worth > best.worth) best = { worth, x };
  }
  return best.x;
}

/** The deepest that any ball lies in another or in a wall, as a share of the smaller radius. */
export function worstOverlap({ balls, width, height }) {
  let worst = 0;
  for (const [index, { x, y, radius }] of balls.entries()) {
    worst = Math.max(worst, 1 - Math.min(x, width - x, height - y) / radius);
    for (const other of balls.slice(index + 1)) {
      const depth = radius + other.radius - Math.hypot(other.x - x, other.y - y);
      worst = Math.max(worst, depth / Math.min(radius, other.radius));
    }
  }
  return worst;
}
