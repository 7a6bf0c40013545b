// Our own art is a list of shapes, which SVG and a canvas can both draw. A strict CSP would block it as an image.
import { nothing, svg, type SVGTemplateResult } from 'lit';

/** A drawing's body is a circle of this radius round the origin. */
export const BODY = 100;

/** No stalk or leaf is further from the origin than this, and none is wider than the body. */
export const REACH = 136;

/** Colours at even steps from a point out to a radius. */
export interface Glow {
  centre: [x: number, y: number];
  radius: number;
  colours: string[];
}

export interface Shape {
  path: string;
  fill?: string | Glow;
  line?: [colour: string, width: number];
  place?: [x: number, y: number, degrees: number, scale: number];
}

export type Drawing = Shape[];

const offsetOf = (index: number, { length }: string[]): number => index / (length - 1);

export function paintDrawing(pen: CanvasRenderingContext2D, drawing: Drawing): void {
  function gradientOf({ centre, radius, colours }: Glow): CanvasGradient {
    const gradient = pen.createRadialGradient(...centre, 0, ...centre, radius);
    colours.forEach((colour, index) => gradient.addColorStop(offsetOf(index, colours), colour));
    return gradient;
  }
  pen.lineCap = pen.lineJoin = 'round';
  for (const { path, fill, line, place: [x, y, degrees, scale] = [0, 0, 0, 1] } of drawing) {
    const outline = new Path2D(path);
    pen.save();
    pen.translate(x, y);
    pen.rotate((degrees * Math.PI) / 180);
    pen.scale(scale, scale);
    if (fill) {
      pen.fillStyle = typeof fill === 'string' ? fill : gradientOf(fill);
      pen.fill(outline);
    }
    if (line) {
      [pen.strokeStyle, pen.lineWidth] = line;
      pen.stroke(outline);
    }
    pen.restore();
  }
}

let glowsMade = 0;

function renderShape({ path, fill = 'none', line, place }: Shape): SVGTemplateResult {
  if (typeof fill === 'object') {
    const id = `glow-${glowsMade++}`;
    const { centre, radius, colours } = fill;
    return svg`<radialGradient id=${id} gradientUnits="userSpaceOnUse" cx=${centre[0]} cy=${centre[1]} r=${radius}>
        ${colours.map((colour, index) => svg`<stop offset=${offsetOf(index, colours)} stop-color=${colour} />`)}
      </radialGradient>${renderShape({ path, fill: `url(#${id})`, line, place })}`;
  }
  const transform =
    place && `translate(${place[0]} ${place[1]}) rotate(${place[2]}) scale(${place[3]})`;
  return svg`<path d=${path} fill=${fill} stroke=${line?.[0] ?? 'none'} stroke-width=${line?.[1] ?? 0} transform=${transform ?? nothing} />`;
}

/** A drawing, whole, in a square of an `svg` template. */
export function renderDrawing(
  drawing: Drawing,
  x: number,
  y: number,
  side: number,
): SVGTemplateResult {
  const scale = side / (BODY + REACH);
  return svg`<g transform="translate(${x + side / 2} ${y + REACH * scale}) scale(${scale})">${drawing.map(renderShape)}</g>`;
}
