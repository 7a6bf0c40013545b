// A face as DOM, for a tile, the strip, a result and the guide. The pool paints its own.
import { html, svg, type SVGTemplateResult, type TemplateResult } from 'lit';
import { coloursOf } from '../../element/styles/value-colours.js';
import { BODY, REACH, renderDrawing } from './drawing.js';
import type { Face } from './look.js';

/** Fills its parent, which must be a container. */
export function renderFace(face: Face): TemplateResult {
  if ('drawing' in face)
    return html`<svg viewBox="0 0 100 100">${renderDrawing(face.drawing, 0, 0, 100)}</svg>`;
  if ('picture' in face)
    return html`<img src=${face.picture.src} alt="" decoding="sync" draggable="false" />`;
  return html`<span .style=${`--letters:${face.letters}`}>${face.text}</span>`;
}

/** A ball or a tile with its face, in a square of an `svg` template. */
export function sketchFace(
  face: Face,
  value: number,
  [x, y, side]: [number, number, number],
  on: 'ball' | 'tile',
): SVGTemplateResult {
  const isBall = on === 'ball';
  const [fill, ink] = coloursOf(value);
  const ground = (colour: string): SVGTemplateResult =>
    svg`<rect x=${x} y=${y} width=${side} height=${side} rx=${side / (isBall ? 2 : 6)} fill=${colour} />`;
  const inner = side * (isBall ? 0.7 : 0.86);
  const [left, top] = [x + (side - inner) / 2, y + (side - inner) / 2];
  if ('drawing' in face) {
    // A fruit is its own ball, and its stalk stands out above.
    const stalk = (side * (REACH - BODY)) / (2 * BODY);
    return isBall
      ? renderDrawing(face.drawing, x - stalk / 2, y - stalk, side + stalk)
      : svg`${ground(face.ground[0])}${renderDrawing(face.drawing, left, top, inner)}`;
  }
  if ('picture' in face)
    return svg`${ground(fill)}<image href=${face.picture.src} x=${left} y=${top} width=${inner} height=${inner} />`;
  const size = (side * 1.3) / (Math.max(face.letters, face.text.length / 2) + 0.4);
  return svg`${ground(fill)}<text x=${x + side / 2} y=${y + side / 2 + size * 0.36} font-size=${size} fill=${ink}>${face.text}</text>`;
}
