import { coloursOf } from '../../../element/styles/value-colours.js';
import { BODY, paintDrawing, REACH } from '../../../features/faces/drawing.js';
import { PALENESS } from '../../../features/faces/face-art.js';
import type { Face } from '../../../features/faces/look.js';
import {
  createSprite,
  stamp,
  type Placed,
  type Sprite,
  type Sprites,
  type Style,
} from './sprites.js';
import { circle, write, type Pen } from './pen.js';
import { drawInCircle } from './picture-fit.js';

/** The share of a ball's radius that a picture or a text may take. */
const INSIDE = 0.93;

/** Under this radius in pixels a face is painted at twice its size, so that it stays sharp when turned. */
const SMALL = 64;

/** A ball is painted again once it has turned by this angle and its rim by a pixel, too little to be seen as a step. */
const TURN = 0.03;

/** Words lean no further than this, as the digits do. */
const MOST_LEAN = 0.4;

/** One line, or two that are as even as its spaces allow. */
function linesOf(text: string): string[] {
  const middle = text.length / 2;
  const spaces = Array.from(text.matchAll(/ /g), ({ index }) => index);
  const [cut] = spaces.sort((one, other) => Math.abs(one - middle) - Math.abs(other - middle));
  return cut ? [text.slice(0, cut), text.slice(cut + 1)] : [text];
}

function paintText(pen: Pen, text: string, radius: number, { ink, font }: Style): void {
  const lines = linesOf(text);
  pen.font = `800 100px ${font}`;
  const across = Math.max(...lines.map((line) => pen.measureText(line).width)) / 100;
  const size = (2 * radius) / Math.max(1.5, Math.hypot(across, lines.length));
  pen.fillStyle = ink;
  lines.forEach((line, at) =>
    write(pen, line, font, size, 0, (at - (lines.length - 1) / 2) * size),
  );
}

function paintPicture(pen: Pen, picture: HTMLImageElement, radius: number, plain: Sprites): void {
  // A canvas gives a colour back as hex. One of the host's own is left as it is.
  pen.fillStyle = plain.style.fill;
  if (pen.fillStyle === coloursOf(Number(plain.digits))[0]) {
    circle(pen, 0, 0, radius * 0.97);
    pen.fillStyle = `rgb(255 255 255 / ${PALENESS})`;
    pen.fill();
  }
  drawInCircle(pen, picture, radius);
}

/** One ball's sprite, and the angle at which it was painted. */
interface Turned {
  sprite: Sprite;
  angle: number;
  isInUse: boolean;
}

/**
 * One face on one size of ball. Turning a sprite is several times slower than copying it, where no GPU
 * draws the canvas, so each ball keeps a copy that is turned already.
 */
export class FaceSprites {
  readonly #upright: Sprite;
  readonly #fineness: number;
  readonly #reach: number;
  /** By ball. Those in the submarine have no id, and share one. */
  readonly #balls = new Map<number | undefined, Turned>();

  constructor(
    readonly face: Face,
    readonly plain: Sprites,
  ) {
    this.#fineness = plain.pixels < SMALL ? 2 : 1;
    this.#reach = plain.pixels * ('drawing' in face ? REACH / BODY : 1);
    const radius = plain.pixels * this.#fineness;
    this.#upright = createSprite(radius, this.#reach * this.#fineness, (brush) => {
      if ('picture' in face) return paintPicture(brush, face.picture, radius * INSIDE, plain);
      if ('text' in face) return paintText(brush, face.text, radius * INSIDE, plain.style);
      brush.scale(radius / BODY, radius / BODY);
      paintDrawing(brush, face.drawing);
    });
  }

  /** Lets go of the balls that were not in the last frame. */
  beginFrame(): void {
    for (const [id, ball] of this.#balls) {
      if (ball.isInUse) ball.isInUse = false;
      else this.#balls.delete(id);
    }
  }

  draw(pen: Pen, { id, angle: rolled }: Placed): void {
    const { face } = this;
    const isWord = 'text' in face && /[\p{L}\p{N}]/u.test(face.text);
    const angle = isWord ? Math.sin(rolled) * MOST_LEAN : rolled;
    const ball = this.#balls.get(id) ?? {
      sprite: createSprite(this.#reach, this.#reach, () => {}),
      angle: Infinity,
      isInUse: true,
    };
    this.#balls.set(id, ball);
    ball.isInUse = true;
    if (Math.abs(angle - ball.angle) > Math.max(TURN, 1 / this.plain.pixels))
      this.#paint(ball.sprite, (ball.angle = angle));
    stamp(pen, ball.sprite);
  }

  #paint(sprite: Sprite, angle: number): void {
    const brush = sprite.getContext('2d')!;
    brush.resetTransform();
    brush.clearRect(0, 0, sprite.width, sprite.height);
    brush.translate(sprite.width / 2, sprite.height / 2);
    // A fruit is its own ball. Any other face lies on the plain one, whose light stays where it is.
    if (!('drawing' in this.face)) stamp(brush, this.plain.ball);
    brush.rotate(angle);
    brush.scale(1 / this.#fineness, 1 / this.#fineness);
    stamp(brush, this.#upright);
  }
}
