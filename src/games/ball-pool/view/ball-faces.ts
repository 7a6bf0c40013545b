import { html, render } from 'lit';
import { BODY, defineDrawing, useDrawing, type Drawing } from '../../../features/faces/drawing.js';
import { paleGroundOf } from '../../../features/faces/face-art.js';
import type { Face } from '../../../features/faces/look.js';
import type { Turning } from './look.js';
import { ringOf, sizeOf } from './picture-fit.js';
import { addBox } from './water.js';

/** The share of a ball's radius that a picture or a text may take. */
const INSIDE = 0.93;

/** One line, or two that are as even as its spaces allow. */
function linesOf(text: string): string[] {
  const middle = text.length / 2;
  const spaces = Array.from(text.matchAll(/ /g), ({ index }) => index);
  const [cut] = spaces.sort((one, other) => Math.abs(one - middle) - Math.abs(other - middle));
  return cut ? [text.slice(0, cut), text.slice(cut + 1)] : [text];
}

function putText(text: string, body: HTMLElement, mark: HTMLElement): void {
  const lines = linesOf(text);
  const pen = document.createElement('canvas').getContext('2d')!;
  pen.font = `800 100px ${getComputedStyle(body).fontFamily || 'sans-serif'}`;
  const across = Math.max(...lines.map((line) => pen.measureText(line).width)) / 100;
  const size = (2 * INSIDE) / Math.max(1.5, Math.hypot(across, lines.length));
  body.style.setProperty('--text-size', String(size));
  mark.dataset.text = lines.join('\n');
}

/** It is uncut, and as large as it can be. */
function putPicture(picture: HTMLImageElement, mark: HTMLElement): void {
  const { x, y, radius } = ringOf(picture);
  const [width, height] = sizeOf(picture);
  const share = (length: number): string => `${(50 * INSIDE * length) / radius}%`;
  const copy = Object.assign(new Image(), { src: picture.src, alt: '', decoding: 'sync' });
  Object.assign(mark.appendChild(copy).style, {
    margin: `${share(-y)} ${share(-x)}`,
    width: share(width),
    height: share(height),
  });
}

/** Puts faces on one pool's balls. */
export class BallFaces {
  /** Each drawing stands in the pool once, under this id, however many balls show it. */
  readonly #ids = new Map<Drawing, string>();

  put(face: Face, value: number, body: HTMLElement, mark: HTMLElement): Turning {
    if ('text' in face) {
      putText(face.text, body, mark);
      return /[\p{L}\p{N}]/u.test(face.text) ? 'sway' : 'mark';
    }
    if ('picture' in face) {
      body.style.setProperty('--fill', `var(--arcade-tile-${value}, ${paleGroundOf(value)})`);
      putPicture(face.picture, mark);
      return 'mark';
    }
    // A fruit is its own ball.
    body.classList.add('bare');
    const id = this.#idOf(face.drawing, body.closest('.water')!);
    const box = [-BODY, -BODY, 2 * BODY, 2 * BODY].join(' ');
    render(html`<svg viewBox=${box}>${useDrawing(id)}</svg>`, mark);
    return 'whole';
  }

  #idOf(drawing: Drawing, water: Element): string {
    if (!this.#ids.has(drawing)) {
      const { id, definition } = defineDrawing(drawing);
      render(html`<svg>${definition}</svg>`, addBox(water, 'drawing'));
      this.#ids.set(drawing, id);
    }
    return this.#ids.get(drawing)!;
  }
}
