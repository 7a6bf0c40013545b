// The lines and marks that are drawn in the water.
import { DANGER_TICKS, radiusOf, TICKS_A_SECOND } from '../measures.js';
import type { PoolState } from '../state.js';
import { dangerOf, landingAt } from './survey.js';
import { addBox, type Piece, type Water } from './water.js';

/** From one of the aim's dots to the next. */
const AIM_STEP = 13;

/** Shows where the held ball would land, and its way there. */
export class Aim {
  readonly #dots: Piece;
  readonly #landing: Piece;
  readonly #outline: HTMLElement;

  constructor(water: Water) {
    // The dots rise from the landing place, and their box cuts them off behind the held ball.
    this.#dots = water.add('dots', addBox(water.element, 'aim'));
    this.#landing = water.add('landing');
    this.#outline = addBox(this.#landing.element, 'shape');
  }

  draw(state: PoolState, x: number, isShown: boolean): void {
    // They come and go with each drop, and so stay painted.
    this.#dots.fade(Number(isShown));
    this.#landing.fade(Number(isShown));
    if (!isShown) return;
    const radius = radiusOf(state.held, state);
    const { y } = landingAt(state, x);
    this.#dots.moveTo({ x, y: Math.floor((y - radius) / AIM_STEP) * AIM_STEP });
    this.#landing.moveTo({ x, y });
    this.#outline.style.setProperty('--reach', String(radius));
  }
}

/** The line, which glows and swells while a ball lies above it, and the seconds that are left then. */
export class DangerLine {
  readonly #glow: Piece;
  readonly #line: Piece;
  readonly #countdown: Piece;

  constructor(water: Water) {
    this.#glow = water.add('glow');
    this.#line = water.add('line');
    this.#countdown = water.add('countdown');
  }

  /** `pulse` runs up to 1. */
  draw(state: PoolState, aimX: number, pulse: number): void {
    const { line, width } = state;
    const danger = dangerOf(state);
    const left = { x: 0, y: line };
    this.#line.element.classList.toggle('alarm', danger > 0);
    this.#line.moveTo(left, danger > 0 ? `scaleY(${0.5 + pulse / 2})` : '');
    this.#glow.showIf(danger > 0);
    this.#glow.moveTo(left);
    if (danger > 0) this.#glow.fade(pulse);

    // A ball that only brushes the line for a moment needs no countdown.
    const isCounting = danger >= TICKS_A_SECOND / 4 && !state.overflowed;
    this.#countdown.showIf(isCounting);
    if (!isCounting) return;
    // In the corner that the submarine is further from, where it hides no ball.
    this.#countdown.moveTo({ x: aimX < width / 2 ? width - 38 : 38, y: 42 });
    const { dataset } = this.#countdown.element;
    const seconds = String(Math.ceil((DANGER_TICKS - danger) / TICKS_A_SECOND));
    if (dataset.text !== seconds) dataset.text = seconds;
  }
}
