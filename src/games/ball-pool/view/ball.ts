import { html, nothing, render } from 'lit';
import { paintValue } from '../../../element/styles/value-colours.js';
import type { Face } from '../../../features/faces/look.js';
import { radiusOf, type Size } from '../measures.js';
import type { PoolLook, Turning } from './look.js';
import { addBox, type Piece, type Point } from './water.js';

/** Digits and words sway as their ball rolls, but no further than this, so that they can be read. */
const MOST_LEAN = 0.4;

/** Turns go by steps too small to be seen, so that a ball that only trembles costs nothing. */
const TURN = 0.02;

/** A mark is painted anew for each of its steps, so those of a sway are fewer. */
const SWAY = 0.05;

/** The steps in which a ring closes. Each is painted anew. */
const RING_STEPS = 60;

export interface Placed extends Point {
  /** Less than its value's while it grows. */
  radius: number;
  angle: number;
  /** How far the ring round it has closed, from 0 to 1. */
  ring: number;
}

const renderRing = (steps: number, radius: number): unknown =>
  html`<svg class="ring" viewBox="${-radius} ${-radius} ${2 * radius} ${2 * radius}">
    <circle r=${radius + 2} pathLength=${RING_STEPS} stroke-dasharray="${steps} 99" />
    <circle r=${radius + 2} pathLength=${RING_STEPS} stroke-dasharray="${steps} 99" />
  </svg>`;

/** One ball on show. It is built again only when its value or its face changes. */
export class BallPiece {
  readonly piece: Piece;

  readonly #look: PoolLook;
  #value = 0;
  #face: Face | undefined;
  #fullRadius = 0;
  #body!: HTMLElement;
  #mark!: HTMLElement;
  #turning: Turning = 'sway';
  #turn = '';
  #ringSteps = 0;

  constructor(piece: Piece, look: PoolLook) {
    this.piece = piece;
    this.#look = look;
  }

  draw(value: number, pool: Size, place: Placed): void {
    const face = this.#look.faceOf?.(value);
    const fullRadius = radiusOf(value, pool);
    if (value !== this.#value || face !== this.#face || fullRadius !== this.#fullRadius)
      this.#build(value, face, fullRadius);

    const turning = this.#turning;
    const [angle, step] =
      turning === 'sway' ? [Math.sin(place.angle) * MOST_LEAN, SWAY] : [place.angle, TURN];
    const turn = `rotate(${Math.round(angle / step) * step}rad)`;
    const growth = place.radius === fullRadius ? '' : `scale(${place.radius / fullRadius})`;
    this.piece.moveTo(place, turning === 'whole' ? growth + turn : growth);
    if (turning !== 'whole' && turn !== this.#turn) this.#mark.style.transform = this.#turn = turn;

    const steps = Math.ceil(place.ring * RING_STEPS);
    if (steps !== this.#ringSteps)
      render(steps > 0 ? renderRing(steps, fullRadius) : nothing, this.#body);
    this.#ringSteps = steps;
  }

  #build(value: number, face: Face | undefined, fullRadius: number): void {
    this.#value = value;
    this.#face = face;
    this.#fullRadius = fullRadius;
    this.#turn = '';
    this.#ringSteps = 0;
    this.#body?.remove();
    const body = (this.#body = addBox(this.piece.element, 'ball'));
    const mark = (this.#mark = addBox(body, 'mark'));
    paintValue(body, value);
    body.style.setProperty('--reach', String(fullRadius));
    this.#turning = face ? this.#look.putFace!(face, value, body, mark) : 'sway';
    if (face) return;
    const digits = (mark.dataset.text = String(value));
    body.style.setProperty('--text-size', String(Math.min(1.1, 2.9 / (digits.length + 1.3))));
  }
}
