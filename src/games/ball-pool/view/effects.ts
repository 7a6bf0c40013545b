import { clamp } from '../measures.js';
import type { Ball } from '../state.js';
import { addShape, type Piece, type Water } from './water.js';

const LIFE_MS = 1000;

/** The bubbles of a merge rise in flocks, the larger ones faster. These are their radii. */
const FLOCKS = [3, 5];

/** How far the wave spreads, in radii of its ball. */
const REACH = 1.8;

/** A piece that lives for a moment, and what becomes of it as its age runs from 0 to 1. */
interface Effect {
  piece: Piece;
  age: number;
  draw(age: number): void;
}

const spreadAt = (age: number): number => 1 - (1 - age) ** 4;
const opacityAt = (age: number): number => Math.min(1, 2.5 * (1 - age));

/** What a merge leaves in the water for a moment: a wave, bubbles, and the combo's name. */
export class Effects {
  readonly #water: Water;
  #effects: Effect[] = [];
  #label: Piece | undefined;

  constructor(water: Water) {
    this.#water = water;
  }

  get isRunning(): boolean {
    return this.#effects.length > 0;
  }

  addBubbles(ball: Ball): void {
    const wave = this.#add('wave', (age) => {
      wave.fade(Math.max(0, 0.8 - age * 2.4));
      if (age >= 1 / 3) return;
      wave.moveTo(ball, `scale(${(1.1 + spreadAt(age) * 0.7) / REACH})`);
    });
    addShape(wave, ball.radius * REACH);
    for (const size of FLOCKS) {
      const flock = this.#add('bubbles', (age) => {
        const place = { x: ball.x, y: ball.y - age * age * 22 * size };
        flock.moveTo(place, age < 0.7 ? `scale(${spreadAt(age)})` : '');
        flock.fade(opacityAt(age));
      });
      for (let left = 3 + Math.log2(ball.value) / 2; left >= 1; left--) {
        const angle = Math.random() * 2 * Math.PI;
        const far = ball.radius * (0.9 + Math.random() * 0.7);
        const [down, across] = [Math.sin(angle), Math.cos(angle)].map(
          (share) => `calc(${share * far} * var(--unit))`,
        );
        const { style } = addShape(flock, size - 0.5 + 2 * Math.random());
        style.margin = `${down} calc(-1 * ${across}) calc(-1 * ${down}) ${across}`;
      }
    }
  }

  addLabel({ x, y, radius }: Ball, text: string, poolWidth: number): void {
    // A chain's name counts up in place of the last, rather than over it.
    this.#label?.showIf(false);
    const label = (this.#label = this.#add('combo', (age) => {
      label.moveTo({ x: clamp(x, 70, poolWidth - 70), y: y - radius - 22 });
      label.fade(opacityAt(age));
    }));
    label.element.dataset.text = text;
  }

  passTime(ms: number): void {
    for (const effect of this.#effects) {
      effect.age += ms / LIFE_MS;
      if (effect.age >= 1) effect.piece.element.remove();
    }
    this.#effects = this.#effects.filter(({ age }) => age < 1);
  }

  clear(): void {
    this.passTime(LIFE_MS);
  }

  draw(): void {
    for (const { draw, age } of this.#effects) draw(age);
  }

  #add(name: string, draw: Effect['draw']): Piece {
    const piece = this.#water.add(name);
    this.#effects.push({ piece, age: 0, draw });
    return piece;
  }
}
