import { paintValue } from '../../../shell/view/value-colours.js';
import { circle, withStops, write, type Pen } from './pen.js';

/** Room round a sprite for its edge to fade, in pixels. */
const MARGIN = 2;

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
    if (this.#sprites.size > 40) this.#sprites.clear();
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
    const pixels = Math.ceil(fullRadius * scale);
    const reach = (radius * (pixels + MARGIN)) / pixels;
    pen.drawImage(this.#spriteOf(fill, pixels), x - reach, y - reach, 2 * reach, 2 * reach);
    const digits = String(value);
    pen.save();
    pen.translate(x, y);
    // The digits sway as the ball rolls, but stay upright enough to read.
    pen.rotate(Math.sin(angle) * 0.45);
    pen.scale(radius / fullRadius, radius / fullRadius);
    pen.fillStyle = ink;
    write(pen, digits, this.font, fullRadius * Math.min(1.1, 2.9 / (digits.length + 1.3)), 0, 0);
    pen.restore();
  }

  #coloursOf(value: number): [string, string] {
    if (!this.#colours.has(value)) {
      paintValue(this.#probe, value);
      const { backgroundColor, color } = getComputedStyle(this.#probe);
      this.#colours.set(value, [backgroundColor, color]);
    }
    return this.#colours.get(value)!;
  }

  #spriteOf(fill: string, radius: number): HTMLCanvasElement {
    const name = `${fill} ${radius}`;
    if (!this.#sprites.has(name)) {
      const sprite = document.createElement('canvas');
      sprite.width = sprite.height = 2 * (radius + MARGIN);
      const pen = sprite.getContext('2d')!;
      pen.setTransform(radius, 0, 0, radius, radius + MARGIN, radius + MARGIN);
      paintGloss(pen, fill);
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
