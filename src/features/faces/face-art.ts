// A face as DOM, for a tile, the strip, a result and the guide. The pool fits its own to the balls.
import { html, svg, type SVGTemplateResult, type TemplateResult } from 'lit';
import { coloursOf } from '../../element/styles/value-colours.js';
import { BODY, REACH, renderDrawing } from './drawing.js';
import type { Face } from './look.js';

/** The share of white in what lies under a picture. Most are made for a pale page, and the later values are dark. */
const PALENESS = 0.6;

/** The colour under a value's picture, unless the host gives one. */
export function paleGroundOf(value: number): string {
  return `color-mix(in srgb, ${coloursOf(value)[0]}, #fff ${100 * PALENESS}%)`;
}

/** A few words are set on a line each, and so need only the width of the longest. */
function lettersOnALine({ text, letters }: { text: string; letters: number }): number {
  const words = text.split(' ');
  const longest = Math.max(...words.map(({ length }) => length));
  return words.length === 1 || words.length > 3
    ? letters
    : Math.min(letters, Math.max(5, 1.25 * longest));
}

/** Fills its parent, which must be a container. */
export function renderFace(face: Face): TemplateResult {
  if ('drawing' in face)
    return html`<svg viewBox="0 0 100 100">${renderDrawing(face.drawing, 0, 0, 100)}</svg>`;
  if ('picture' in face)
    return html`<img src=${face.picture.src} alt="" decoding="sync" draggable="false" />`;
  return html`<span .style=${`--letters:${lettersOnALine(face)}`}>${face.text}</span>`;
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
    svg`<rect x=${x} y=${y} width=${side} height=${side} rx=${side / (isBall ? 2 : 6)} .style=${`fill:${colour}`} />`;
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
    return svg`${ground(paleGroundOf(value))}<image href=${face.picture.src} x=${left} y=${top} width=${inner} height=${inner} />`;
  const size = (side * 1.3) / (Math.max(face.letters, face.text.length / 2) + 0.4);
  return svg`${ground(fill)}<text x=${x + side / 2} y=${y + side / 2 + size * 0.36} font-size=${size} fill=${ink}>${face.text}</text>`;
}
