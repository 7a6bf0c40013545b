import { clamp } from '../measures.js';

/** Frames in one judgement of the pace. */
const SAMPLE = 12;

/** Slower than this on average, and frames are being missed. */
const LATE_MS = 18;

/** The frames until the next trial, if halving helped and if it did not. Each trial doubles them. */
const TERMS = { helped: 900, failed: 60 };

/**
 * How finely the pool is drawn while it moves. When frames run late it tries half the resolution,
 * and keeps that for a term only if it helps: a phone that is saving power is slow at any.
 */
export class Resolution {
  #isMoving = false;
  #isHalved = false;
  #gaps: number[] = [];
  #fullPace = 0;
  #trials = 0;
  #termLeft = 0;

  /** Canvas pixels to a CSS pixel. Halving stops at one. */
  ratioFor(isMoving: boolean): number {
    this.#isMoving = isMoving;
    return devicePixelRatio / (isMoving && this.#isHalved ? clamp(devicePixelRatio, 1, 2) : 1);
  }

  noteFrame(ms: number): void {
    if (!this.#isMoving) return;
    if (this.#termLeft > 0) {
      if (--this.#termLeft === 0) this.#isHalved = false;
    } else if (ms > 0 && this.#gaps.push(ms) === SAMPLE) {
      // The longest says little: it may have painted the sprites, or made the first sound.
      const sum = this.#gaps.reduce((sum, gap) => sum + gap) - Math.max(...this.#gaps);
      this.#gaps = [];
      this.#judge(sum / (SAMPLE - 1));
    }
  }

  #judge(pace: number): void {
    if (this.#isHalved) {
      this.#isHalved = pace < this.#fullPace * 0.95;
      this.#termLeft = (this.#isHalved ? TERMS.helped : TERMS.failed) * 2 ** this.#trials++;
    } else if (pace > LATE_MS) {
      this.#isHalved = true;
      this.#fullPace = pace;
    }
  }
}
