import type { Look } from '../../../features/faces/look.js';
import type { Pen } from './pen.js';
import type { Placed, Sprites } from './sprites.js';

/** Where the pool lets pictures take the place of its own art. */
export interface PoolLook extends Look {
  /** What is on show in place of the submarine. */
  dropper?: HTMLImageElement;
  beginFrame?(): void;
  /** Draws a ball round the origin, in pixels, and says whether it did. */
  drawBall?(pen: Pen, value: number, plain: Sprites, place: Placed): boolean;
  /** Draws what holds the ball at `aimX`, and gives the place of the next ball. Nothing leaves the submarine. */
  drawDropper?(pen: Pen, aimX: number, width: number): { x: number; y: number } | undefined;
}
