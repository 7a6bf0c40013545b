import { DROP_Y, radiusOf } from '../measures.js';
import type { Ball, PoolState } from '../state.js';

/** Where the held ball would first touch if it were dropped at `x`, and the ball that it would meet. */
export function landingAt(state: PoolState, x: number): { y: number; ball?: Ball } {
  const radius = radiusOf(state.held, state);
  let landing: { y: number; ball?: Ball } = { y: state.height - radius };
  for (const ball of state.balls) {
    const y = ball.y - Math.sqrt((ball.radius + radius) ** 2 - (ball.x - x) ** 2);
    const isFalling =
      ball.y - ball.motion[1] > 0.2 || (state.reloading > 0 && ball.id === state.nextId - 1);
    if (y < landing.y && !isFalling) landing = { y: Math.max(y, DROP_Y), ball };
  }
  return landing;
}

/** The balls that merging has made since an earlier state of the same run. */
export function mergedSince(before: PoolState, { balls }: PoolState): Ball[] {
  return balls.filter(({ id, combo }) => id >= before.nextId && combo > 0);
}

/** The longest that any ball has lain above the line, in ticks. */
export function dangerOf({ balls }: PoolState): number {
  return balls.reduce((longest, { danger }) => Math.max(longest, danger), 0);
}
