// Our own art is a list of shapes, which is drawn as inline SVG. A strict CSP would block it as an image.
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

let idsMade = 0;

function renderShape({ path, fill = 'none', line, place }: Shape): SVGTemplateResult {
  if (typeof fill === 'object') {
    const id = `glow-${idsMade++}`;
    const { centre, radius, colours } = fill;
    return svg`<radialGradient id=${id} gradientUnits="userSpaceOnUse" cx=${centre[0]} cy=${centre[1]} r=${radius}>
        ${colours.map((colour, index) => svg`<stop offset=${offsetOf(index, colours)} stop-color=${colour} />`)}
      </radialGradient>${renderShape({ path, fill: `url(#${id})`, line, place })}`;
  }
  const transform =
    place && `translate(${place[0]} ${place[1]}) rotate(${place[2]}) scale(${place[3]})`;
  return svg`<path d=${path} fill=${fill} stroke=${line?.[0] ?? 'none'} stroke-width=${line?.[1] ?? 0} transform=${transform ?? nothing} />`;
}

/**
 * A browser keeps a marker as one picture. As plain shapes, each that has a place of its own would
 * be sorted into layers again in every frame in which anything on the page moves.
 */
export function defineDrawing(drawing: Drawing): { id: string; definition: SVGTemplateResult } {
  const id = `drawing-${idsMade++}`;
  const definition = svg`<marker id=${id} markerUnits="userSpaceOnUse" markerWidth=${2 * REACH} markerHeight=${2 * REACH}
      viewBox="${-REACH} ${-REACH} ${2 * REACH} ${2 * REACH}" overflow="visible">${drawing.map(renderShape)}</marker>`;
  return { id, definition };
}

/** Shows a drawing that has been defined, round the origin of an `svg` template. */
export const useDrawing = (id: string): SVGTemplateResult =>
  svg`<path d="M0 0h1" fill="none" marker-start="url(#${id})" />`;

/** A drawing, whole, in a square of an `svg` template. */
export function renderDrawing(
  drawing: Drawing,
  x: number,
  y: number,
  side: number,
): SVGTemplateResult {
  const { id, definition } = defineDrawing(drawing);
  const scale = side / (BODY + REACH);
  return svg`<g transform="translate(${x + side / 2} ${y + REACH * scale}) scale(${scale})">${definition}${useDrawing(id)}</g>`;
}
