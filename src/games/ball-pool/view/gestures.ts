import { claimDrags } from '../../../platform/input/drags.js';

/** Screen pixels that a press may wander and still count as still. */
const WANDER = 8;

/** A press shows its progress after the first of these, and shakes at the second. */
const HOLD_SHOWN_MS = 300;
const HOLD_DONE_MS = 1100;

export interface GestureTarget {
  isInPlay(): boolean;
  canShake(): boolean;
  /** Takes the pointer's place across the board, from 0 to 1. */
  aim(share: number): void;
  drop(): void;
  shake(): void;
}

interface Press {
  start: PointerEvent;
  heldMs: number;
  hasMoved: boolean;
  fingers: number;
}

/** A mouse or finger steers, and release drops. A long press or a two-finger tap shakes. */
export class Gestures {
  readonly #target: GestureTarget;
  #press: Press | undefined;

  constructor(surface: HTMLElement, target: GestureTarget) {
    this.#target = target;
    const aim = ({ clientX }: PointerEvent): void => {
      const { left, width } = surface.getBoundingClientRect();
      target.aim((clientX - left) / width);
    };
    surface.addEventListener('pointerdown', (event) => {
      if (!target.isInPlay() || event.button !== 0) return;
      if (!event.isPrimary) {
        if (this.#press) this.#press.fingers++;
        return;
      }
      this.#press = { start: event, heldMs: 0, hasMoved: false, fingers: 1 };
      if (event.isTrusted) surface.setPointerCapture(event.pointerId);
      aim(event);
    });
    surface.addEventListener('pointermove', (event) => {
      const press = this.#press;
      if (!event.isPrimary || !target.isInPlay()) return;
      if (press) {
        press.hasMoved ||=
          Math.hypot(event.clientX - press.start.clientX, event.clientY - press.start.clientY) >
          WANDER;
      }
      if (!press || press.fingers === 1) aim(event);
    });
    surface.addEventListener('pointerup', () => {
      const press = this.#press;
      this.#press = undefined;
      if (!press || !target.isInPlay()) return;
      if (press.fingers === 1) target.drop();
      else if (press.fingers === 2 && !press.hasMoved) target.shake();
    });
    surface.addEventListener('pointercancel', () => this.cancel());
    claimDrags(surface, target.isInPlay);
    // A long press would otherwise open the browser's own menu.
    surface.addEventListener('contextmenu', (event) => this.#press && event.preventDefault());
  }

  get isHolding(): boolean {
    const press = this.#press;
    return press?.fingers === 1 && !press.hasMoved && this.#target.canShake();
  }

  /** How far a long press has come, from 0 to 1. */
  get progress(): number {
    return this.isHolding
      ? Math.max(0, this.#press!.heldMs - HOLD_SHOWN_MS) / (HOLD_DONE_MS - HOLD_SHOWN_MS)
      : 0;
  }

  passTime(ms: number): void {
    if (!this.isHolding) return;
    this.#press!.heldMs += ms;
    if (this.progress < 1) return;
    this.cancel();
    this.#target.shake();
  }

  cancel(): void {
    this.#press = undefined;
  }
}
