import { paintValue } from '../../../element/styles/value-colours.js';
import type { PoolLook } from './look.js';
import type { Pen } from './pen.js';
import { Sprites, stamp, TILTS, type Placed, type Style } from './sprites.js';

/** Draws balls from sprites, which are painted again only when a size or the host's styles change. */
export class BallArt {
  font = 'sans-serif';

  readonly #tank: HTMLElement;
  readonly #look: PoolLook;
  /** An element for each value, which turns the host's properties into colours for a canvas. */
  readonly #probes = new Map<number, HTMLElement>();
  /** By value and size, as the pool has two resolutions. */
  readonly #sprites = new Map<string, Sprites>();

  constructor(tank: HTMLElement, look: PoolLook) {
    this.#tank = tank;
    this.#look = look;
  }

  /** The host's styles may have changed. */
  refresh(): void {
    this.font = getComputedStyle(this.#tank).fontFamily || this.font;
    for (const [key, { digits, style }] of this.#sprites) {
      if (JSON.stringify(style) !== JSON.stringify(this.#styleOf(Number(digits))))
        this.#sprites.delete(key);
    }
  }

  clear(): void {
    this.#sprites.clear();
  }

  /** `fullRadius` is the size that the ball is growing to, and `scale` the pixels in a unit. */
  draw(pen: Pen, scale: number, value: number, fullRadius: number, place: Placed): void {
    const { x, y, radius, angle } = place;
    const sprites = this.#spritesOf(value, fullRadius * scale);
    const growth = radius / fullRadius;
    // Copying whole pixels is several times quicker than resampling, where no GPU draws the canvas.
    pen.setTransform(growth, 0, 0, growth, Math.round(x * scale), Math.round(y * scale));
    if (!this.#look.drawBall?.(pen, value, sprites, place)) {
      stamp(pen, sprites.ball);
      // The digits sway as the ball rolls, but stay upright enough to read.
      stamp(pen, sprites.labelAt(Math.round(Math.sin(angle) * TILTS)));
    }
    pen.setTransform(scale, 0, 0, scale, 0, 0);
  }

  #spritesOf(value: number, pixels: number): Sprites {
    const key = `${value} ${pixels}`;
    if (!this.#sprites.has(key))
      this.#sprites.set(key, new Sprites(String(value), pixels, this.#styleOf(value)));
    return this.#sprites.get(key)!;
  }

  #styleOf(value: number): Style {
    if (!this.#probes.has(value)) {
      const probe = this.#tank.appendChild(document.createElement('i'));
      paintValue(probe, value);
      this.#probes.set(value, probe);
    }
    const { backgroundColor, color } = getComputedStyle(this.#probes.get(value)!);
    return { fill: backgroundColor, ink: color, font: this.font };
  }
}
