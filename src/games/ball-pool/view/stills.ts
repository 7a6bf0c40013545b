import { pixelRatios, type Pen } from './pen.js';
import { createSprite, type Sprite } from './sprites.js';

/** A drawing that only moves about. It reaches `across` and `down` from its origin, in the pool's units. */
export interface Still {
  /** Tells it from every drawing that looks different. */
  name: string;
  across: number;
  down: number;
  paint(pen: Pen): void;
}

/** Keeps such drawings as sprites. Where no GPU draws the canvas, a copy is far quicker than a path. */
export class Stills {
  readonly #sprites = new Map<string, Sprite>();

  /** `length` leaves off what lies further than that below its top. */
  draw(
    pen: Pen,
    { name, across, down, paint }: Still,
    x: number,
    y: number,
    length = Infinity,
  ): void {
    const transform = pen.getTransform();
    const scale = transform.a;
    const key = `${name} ${scale}`;
    const sprite =
      this.#sprites.get(key) ??
      createSprite(across * scale, down * scale, (brush) => {
        pixelRatios.set(brush, pixelRatios.get(pen));
        // A thin line through a pixel's middle keeps its full colour.
        brush.translate(0.5, 0.5);
        brush.scale(scale, scale);
        paint(brush);
      });
    this.#sprites.set(key, sprite);
    const { width, height } = sprite;
    const shown = Math.min(height, Math.ceil(length * scale));
    const [left, top] = [x * scale - width / 2, y * scale - height / 2].map(Math.floor);
    pen.resetTransform();
    pen.drawImage(sprite, 0, 0, width, shown, left, top, width, shown);
    pen.setTransform(transform);
  }

  clear(): void {
    this.#sprites.clear();
  }
}
