import { clamp } from '../measures.js';
import { circle, type Pen } from './pen.js';
import { scaled, sizeOf } from './picture-fit.js';
import { PORTHOLE_RADIUS } from './submarine-art.js';

// The box that the picture must fit, in the pool's units. It ends just under the top of the smallest ball.
const WIDTH = 104;
const HEIGHT = 74;
const FOOT = 78;

const BUBBLE = PORTHOLE_RADIUS + 4;

/** A host's picture in place of the submarine. It is never mirrored, as it may have words on it. */
export class DropperArt {
  #sprite: HTMLCanvasElement | undefined;
  #scale = 0;

  constructor(readonly picture: HTMLImageElement) {}

  /** Gives the middle of the bubble in which the next ball waits. */
  draw(pen: Pen, aimX: number, poolWidth: number): { x: number; y: number } {
    const { a: scale } = pen.getTransform();
    const natural = sizeOf(this.picture);
    const fit = Math.min(WIDTH / natural[0], HEIGHT / natural[1]);
    const [width, height] = natural.map((side) => side * fit);
    if (scale !== this.#scale) this.#sprite = scaled(this.picture, width * scale, height * scale);
    this.#scale = scale;

    const x = clamp(aimX, width / 2, poolWidth - width / 2);
    const corner = [x - width / 2, FOOT - height].map((place) => Math.round(place * scale));
    pen.save();
    pen.resetTransform();
    pen.drawImage(this.#sprite!, corner[0], corner[1]);
    pen.restore();

    const aside = width / 2 + BUBBLE + 2;
    const bubble = { x: x + aside + BUBBLE < poolWidth ? x + aside : x - aside, y: BUBBLE + 10 };
    circle(pen, bubble.x, bubble.y, BUBBLE);
    pen.fillStyle = '#fffb';
    pen.strokeStyle = '#0005';
    pen.lineWidth = 1;
    pen.fill();
    pen.stroke();
    return bubble;
  }
}
