import { html, render } from 'lit';
import { clamp } from '../measures.js';
import { addShape, type Piece, type Point, type Water } from './water.js';

export const PORTHOLE_RADIUS = 13;

const DEPTH = 40;
const REACH = 56;

/** The length of the cable's art, which is stretched to what is needed. */
const CABLE = 30;

const AMBER = '#e8930c';
const STEEL = '#35506b';

const hull = html`<svg viewBox="-56 -40 112 80">
  <linearGradient id="hull" x2="0" y2="1">
    <stop stop-color="#ffe680" />
    <stop offset=".45" stop-color="#ffcb2e" />
    <stop offset="1" stop-color="#f0a010" />
  </linearGradient>
  <path fill=${STEEL} d="M-53-2h12v4h-12zM3-22v-10q0-4 4-4h8v5H7.5v9z" />
  <path fill=${AMBER} d="M-30-10l-9-10h-7l3 20-3 20h7l9-10zM-13-16l3-11q1-2 3-2h16q2 0 3 2l4 11z" />
  <path
    fill="url(#hull)"
    d="M-45-5C-34-15-18-20 4-20 32-20 49-12 49 0S32 20 4 20C-18 20-34 15-45 5z"
  />
  <path fill="#ffffff80" d="M20-16c9 1 16 4 20 8-6-2-12-4-20-5z" />
  <path fill=${AMBER} d="M-29-14q-3 14 0 28l3 1q-3-15 0-30z" />
  <circle cx="32" cy="1" r="5" fill="#c9f3fb" stroke=${AMBER} stroke-width="2.5" />
</svg>`;

/** The submarine, with the cable from which its ball hangs. */
export class Submarine {
  readonly #cable: Piece;
  readonly #hull: Piece;
  readonly #propeller: Piece;

  constructor(water: Water, [under, over]: Element[]) {
    this.#cable = water.add('cable', under);
    this.#hull = water.add('hull', over);
    render(hull, addShape(this.#hull, REACH, DEPTH));
    this.#propeller = water.add('propeller', this.#hull.element);
  }

  /** The middle of its porthole, where the next ball waits. */
  static seatFor(aimX: number, poolWidth: number): Point {
    return { x: clamp(aimX, REACH, poolWidth - REACH), y: DEPTH };
  }

  /** `facing` runs from -1 to 1 as it turns round, and `spin` is the propeller's angle. */
  draw(seat: Point, hook: Point, facing: number, spin: number): void {
    const stretch = Math.sign(facing || 1) * Math.max(0.45, Math.abs(facing));
    this.#hull.moveTo(seat, `scaleX(${stretch})`);
    this.#propeller.moveTo({ x: -52, y: 0 }, `scaleY(${0.2 + 0.8 * Math.abs(Math.cos(spin))})`);
    this.#cable.moveTo({ x: hook.x, y: DEPTH }, `scaleY(${Math.max(0, hook.y - DEPTH) / CABLE})`);
  }
}
