import { coloursOf } from '../../../element/styles/value-colours.js';
import { BODY, paintDrawing, REACH } from '../../../features/faces/drawing.js';
import { PALENESS } from '../../../features/faces/face-art.js';
import type { Face } from '../../../features/faces/look.js';
import { createSprite, stamp, type Sprite, type Sprites } from './ball-art.js';
import { circle, write, type Pen } from './pen.js';
import { drawInCircle } from './picture-fit.js';

/** The share of a ball's radius that a picture or a text may take. */
const INSIDE = 0.93;

/** Under this radius in pixels a face is painted at twice its size, so that it stays sharp when turned. */
const SMALL = 64;

/** A ball that has kept its angle for this many frames is taken to be at rest. */
const RESTING_FRAMES = 3;

/** Words lean no further than this, as the digits do. */
const MOST_LEAN = 0.4;

/** One line, or two that are as even as its spaces allow. */
function linesOf(text: string): string[] {
  const middle = text.length / 2;
  const spaces = Array.from(text.matchAll(/ /g), ({ index }) => index);
  const [cut] = spaces.sort((one, other) => Math.abs(one - middle) - Math.abs(other - middle));
  return cut ? [text.slice(0, cut), text.slice(cut + 1)] : [text];
}

function paintText(pen: Pen, text: string, radius: number, { ink, font }: Sprites['style']): void {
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

interface Turn {
  frames: number;
  lastFrame: number;
  sprite?: Sprite;
}

/**
 * One face on one size of ball. Turning a sprite is several times slower than copying it, where no GPU
 * draws the canvas, so a ball at rest gets a copy that is turned already.
 */
export class FaceSprites {
  readonly #upright: Sprite;
  readonly #fineness: number;
  readonly #reach: number;
  /** By the pixels that the rim has turned. */
  readonly #turns = new Map<number, Turn>();
  #frame = 0;

  constructor(
    readonly face: Face,
    readonly plain: Sprites,
  ) {
    this.#fineness = plain.pixels < SMALL ? 2 : 1;
    this.#reach = plain.pixels * ('drawing' in face ? REACH / BODY : 1);
    const radius = plain.pixels * this.#fineness;
    const reach = this.#reach * this.#fineness;
    this.#upright = createSprite(reach, reach, (brush) => {
      if ('picture' in face) return paintPicture(brush, face.picture, radius * INSIDE, plain);
      if ('text' in face) return paintText(brush, face.text, radius * INSIDE, plain.style);
      brush.scale(radius / BODY, radius / BODY);
      paintDrawing(brush, face.drawing);
    });
  }

  /** Lets go of the angles that no ball had in the last frame. */
  beginFrame(): void {
    for (const [step, { lastFrame }] of this.#turns)
      if (lastFrame < this.#frame) this.#turns.delete(step);
    this.#frame++;
  }

  draw(pen: Pen, angle: number): void {
    const { face, plain } = this;
    const isWord = 'text' in face && /[\p{L}\p{N}]/u.test(face.text);
    const step = Math.round((isWord ? Math.sin(angle) * MOST_LEAN : angle) * plain.pixels);
    const turn = this.#turns.get(step) ?? { frames: 0, lastFrame: -1 };
    if (turn.lastFrame < this.#frame) turn.frames++;
    turn.lastFrame = this.#frame;
    this.#turns.set(step, turn);
    const paint = (brush: Pen): void => this.#paint(brush, step / plain.pixels);
    if (turn.frames < RESTING_FRAMES) return paint(pen);
    stamp(pen, (turn.sprite ??= createSprite(this.#reach, this.#reach, paint)));
  }

  #paint(pen: Pen, angle: number): void {
    // A fruit is its own ball. Any other face lies on the plain one, whose light stays where it is.
    if (!('drawing' in this.face)) stamp(pen, this.plain.ball);
    pen.rotate(angle);
    pen.scale(1 / this.#fineness, 1 / this.#fineness);
    stamp(pen, this.#upright);
  }
}
