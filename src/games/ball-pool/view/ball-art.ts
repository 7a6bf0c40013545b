import { paintValue } from '../../../element/styles/value-colours.js';
import type { PoolLook } from './look.js';
import { circle, withStops, write, type Pen } from './pen.js';

/** Room round a sprite for its edge to fade, in pixels. */
const MARGIN = 2;

/** The digits lean in this many steps each way, up to this angle. */
const TILTS = 8;
const MOST_TILT = 0.4;

export type Sprite = HTMLCanvasElement;

interface Style {
  fill: string;
  ink: string;
  font: string;
}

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

/** `paint` draws round the origin, and no further from it than `across` and `down`. */
export function createSprite(across: number, down: number, paint: (brush: Pen) => void): Sprite {
  const sprite = document.createElement('canvas');
  sprite.width = 2 * Math.ceil(across + MARGIN);
  sprite.height = 2 * Math.ceil(down + MARGIN);
  const brush = sprite.getContext('2d')!;
  brush.translate(sprite.width / 2, sprite.height / 2);
  paint(brush);
  return sprite;
}

/** Draws a sprite round the origin. */
export function stamp(pen: Pen, sprite: Sprite): void {
  pen.drawImage(sprite, -sprite.width / 2, -sprite.height / 2);
}

/** One value's ball at one size, with its digits at each tilt that has been needed. */
export class Sprites {
  readonly ball: Sprite;
  readonly #labels = new Map<number, Sprite>();

  constructor(
    readonly digits: string,
    readonly pixels: number,
    readonly style: Style,
  ) {
    this.ball = createSprite(pixels, pixels, (brush) => {
      brush.scale(pixels, pixels);
      paintGloss(brush, style.fill);
    });
  }

  labelAt(tilt: number): Sprite {
    if (!this.#labels.has(tilt)) {
      const { digits, pixels, style } = this;
      const size = pixels * Math.min(1.1, 2.9 / (digits.length + 1.3));
      const reach = size * (0.2 + 0.38 * digits.length);
      const label = createSprite(reach, (size + reach) / 2, (brush) => {
        brush.rotate((tilt / TILTS) * MOST_TILT);
        brush.fillStyle = style.ink;
        write(brush, digits, style.font, size, 0, 0);
      });
      this.#labels.set(tilt, label);
    }
    return this.#labels.get(tilt)!;
  }
}

/** Draws balls from sprites, which are painted again only when a size or the host's styles change. */
export class BallArt {
  font = 'sans-serif';

  readonly #tank: HTMLElement;
  readonly #look: PoolLook;
  /** An element for each value, which turns the host's properties into colours for a canvas. */
  readonly #probes = new Map<number, HTMLElement>();
  readonly #sprites = new Map<number, Sprites>();

  constructor(tank: HTMLElement, look: PoolLook) {
    this.#tank = tank;
    this.#look = look;
  }

  /** The host's styles may have changed. */
  refresh(): void {
    this.font = getComputedStyle(this.#tank).fontFamily || this.font;
    for (const [value, { style }] of this.#sprites) {
      if (JSON.stringify(style) !== JSON.stringify(this.#styleOf(value)))
        this.#sprites.delete(value);
    }
  }

  /** `fullRadius` is the size that the ball is growing to, and `scale` the pixels in a unit. */
  draw(
    pen: Pen,
    scale: number,
    value: number,
    fullRadius: number,
    { x, y, radius, angle }: Placed,
  ): void {
    const sprites = this.#spritesOf(value, fullRadius * scale);
    const growth = radius / fullRadius;
    // Copying whole pixels is several times quicker than resampling, where no GPU draws the canvas.
    pen.setTransform(growth, 0, 0, growth, Math.round(x * scale), Math.round(y * scale));
    if (!this.#look.drawBall?.(pen, value, sprites, angle)) {
      stamp(pen, sprites.ball);
      // The digits sway as the ball rolls, but stay upright enough to read.
      stamp(pen, sprites.labelAt(Math.round(Math.sin(angle) * TILTS)));
    }
    pen.setTransform(scale, 0, 0, scale, 0, 0);
  }

  #spritesOf(value: number, pixels: number): Sprites {
    if (this.#sprites.get(value)?.pixels !== pixels)
      this.#sprites.set(value, new Sprites(String(value), pixels, this.#styleOf(value)));
    return this.#sprites.get(value)!;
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

export interface Placed {
  x: number;
  y: number;
  radius: number;
  angle: number;
}
