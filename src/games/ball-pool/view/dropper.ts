import { clamp } from '../measures.js';
import { sizeOf } from './picture-fit.js';
import { PORTHOLE_RADIUS } from './submarine.js';
import { addShape, type Piece, type Point, type Water } from './water.js';

// The box that the picture must fit, in the pool's units. It ends just under the top of the smallest ball.
const WIDTH = 104;
const HEIGHT = 74;
const FOOT = 78;

const BUBBLE = PORTHOLE_RADIUS + 4;

/** A host's picture in place of the submarine. It is never mirrored, as it may have words on it. */
export class Dropper {
  readonly #piece: Piece;
  readonly #width: number;
  readonly #height: number;

  constructor(
    water: Water,
    readonly picture: HTMLImageElement,
  ) {
    const natural = sizeOf(picture);
    const fit = Math.min(WIDTH / natural[0], HEIGHT / natural[1]);
    [this.#width, this.#height] = natural.map((side) => side * fit);
    this.#piece = water.add('dropper');
    water.element.querySelector('.held')!.before(this.#piece.element);
    const shape = addShape(this.#piece, this.#width / 2, this.#height / 2);
    shape.append(Object.assign(new Image(), { src: picture.src, alt: '', decoding: 'sync' }));
  }

  /** Gives the middle of the bubble in which the next ball waits. */
  draw(aimX: number, poolWidth: number): Point {
    const half = this.#width / 2;
    const x = clamp(aimX, half, poolWidth - half);
    this.#piece.moveTo({ x, y: FOOT - this.#height / 2 });
    const aside = half + BUBBLE + 2;
    return { x: x + aside + BUBBLE < poolWidth ? x + aside : x - aside, y: BUBBLE + 10 };
  }

  remove(): void {
    this.#piece.element.remove();
  }
}
