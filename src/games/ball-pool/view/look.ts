import type { Face, Look } from '../../../features/faces/look.js';
import type { Point, Water } from './water.js';

/** What happens as a ball rolls: its mark sways, or its mark rolls under a light that stays, or all of it rolls. */
export type Turning = 'sway' | 'mark' | 'whole';

/** Where the pool lets pictures take the place of its own art. */
export interface PoolLook extends Look {
  /** What is on show in place of the submarine. */
  dropper?: HTMLImageElement;
  /** What is on show in place of the water. */
  backdrop?: HTMLImageElement;
  faceOf?(value: number): Face | undefined;
  /** Dresses a ball's `body` and the `mark` on it. */
  putFace?(face: Face, value: number, body: HTMLElement, mark: HTMLElement): Turning;
  /** Draws what holds the ball at `aimX`, and gives the place of the next ball. Nothing leaves the submarine. */
  drawDropper?(water: Water, aimX: number, width: number): Point | undefined;
}
