import { circle, withStops, write, type Pen } from './pen.js';

/** Room round a sprite for its edge to fade, in pixels. */
const MARGIN = 2;

/** The digits lean in this many steps each way, up to this angle. */
export const TILTS = 8;
const MOST_TILT = 0.4;

export type Sprite = HTMLCanvasElement;

export interface Style {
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

export interface Placed {
  id?: number;
  x: number;
  y: number;
  radius: number;
  angle: number;
}
