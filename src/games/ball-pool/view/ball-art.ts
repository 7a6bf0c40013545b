import { paintValue } from '../../../shell/view/value-colours.js';
import { circle, withStops, write, type Pen } from './pen.js';

/** Room round a sprite for its edge to fade, in pixels. */
const MARGIN = 2;

/** The digits lean in this many steps each way, up to this angle. */
const TILTS = 8;
const MOST_TILT = 0.4;

/** Light falls at the edges only, so the digits keep the contrast of the plain colour. */
function paintGloss(pen: Pen, fill: string): void {
  circle(pen, 0, 0, 1);
  pen.fillStyle = fill;
  pen.fill();
  pen.fillStyle = withStops(pen.createRadialGradient(-0.14, -0.2, 0, -0.08, -0.12, 1.16), {
    0.62: '#00142800',
    1: '#00142859',
  });
  pen.fill();
  circle(pen, 0, 0, 0.975);
  pen.lineWidth = 0.05;
  pen.strokeStyle = withStops(pen.createLinearGradient(-0.5, -1, 0.5, 1), {
    0: '#fffb',
    0.5: '#fff3',
    1: '#c8f6ff88',
  });
  pen.stroke();
  pen.beginPath();
  pen.ellipse(-0.36, -0.64, 0.3, 0.13, -0.55, 0, 2 * Math.PI);
  pen.fillStyle = '#ffffff8c';
  pen.fill();
}

/** Draws balls from sprites, which are painted once for each value, size and set of colours. */
export class BallArt {
  font = 'sans-serif';

  readonly #probe: HTMLElement;
  readonly #sprites = new Map<string, HTMLCanvasElement>();
  readonly #colours = new Map<number, [fill: string, ink: string]>();

  /** `probe` turns the host's custom properties into colours that a canvas understands. */
  constructor(probe: HTMLElement) {
    this.#probe = probe;
  }

  /** The host's styles may have changed. */
  refresh(): void {
    this.#colours.clear();
    this.font = getComputedStyle(this.#probe).fontFamily || this.font;
    if (this.#sprites.size > 300) this.#sprites.clear();
  }

  /** `fullRadius` is the size that the ball is growing to, and `scale` the pixels in a unit. */
  draw(
    pen: Pen,
    scale: number,
    value: number,
    fullRadius: number,
    { x, y, radius, angle }: Placed,
  ): void {
    const [fill, ink] = this.#coloursOf(value);
    const pixels = fullRadius * scale;
    const digits = String(value);
    const size = pixels * Math.min(1.1, 2.9 / (digits.length + 1.3));
    // The digits sway as the ball rolls, but stay upright enough to read.
    const tilt = Math.round(Math.sin(angle) * TILTS);
    const ball = this.#sprite(`${fill} ${pixels}`, pixels, pixels, (brush) => {
      brush.scale(pixels, pixels);
      paintGloss(brush, fill);
    });
    const reach = size * (0.2 + 0.38 * digits.length);
    const label = this.#sprite(
      `${digits} ${ink} ${size} ${tilt} ${this.font}`,
      reach,
      (size + reach) / 2,
      (brush) => {
        brush.rotate((tilt / TILTS) * MOST_TILT);
        brush.fillStyle = ink;
        write(brush, digits, this.font, size, 0, 0);
      },
    );

    // Copying whole pixels is several times quicker than resampling, where no GPU draws the canvas.
    pen.resetTransform();
    for (const sprite of [ball, label]) {
      const [width, height] = [sprite.width, sprite.height].map(
        (side) => side * (radius / fullRadius),
      );
      pen.drawImage(
        sprite,
        Math.round(x * scale) - width / 2,
        Math.round(y * scale) - height / 2,
        width,
        height,
      );
    }
    pen.scale(scale, scale);
  }

  #coloursOf(value: number): [string, string] {
    if (!this.#colours.has(value)) {
      paintValue(this.#probe, value);
      const { backgroundColor, color } = getComputedStyle(this.#probe);
      this.#colours.set(value, [backgroundColor, color]);
    }
    return this.#colours.get(value)!;
  }

  /** `paint` draws round the origin, and no further from it than `across` and `down`. */
  #sprite(
    name: string,
    across: number,
    down: number,
    paint: (brush: Pen) => void,
  ): HTMLCanvasElement {
    if (!this.#sprites.has(name)) {
      const sprite = document.createElement('canvas');
      sprite.width = 2 * Math.ceil(across + MARGIN);
      sprite.height = 2 * Math.ceil(down + MARGIN);
      const brush = sprite.getContext('2d')!;
      brush.translate(sprite.width / 2, sprite.height / 2);
      paint(brush);
      this.#sprites.set(name, sprite);
    }
    return this.#sprites.get(name)!;
  }
}

export interface Placed {
  x: number;
  y: number;
  radius: number;
  angle: number;
}
