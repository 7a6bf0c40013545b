import { clamp } from '../measures.js';

// In shares of the pool's width.
const TAP_STEP = 0.025;
const SPEED_A_MS = 0.0009;

/** A key has to be down this long before it steers on, so that a tap is one exact step. */
const HOLD_DELAY_MS = 140;

/** Where the submarine is aimed, and how it is being steered. */
export class Helm {
  /** Across the pool, from 0 to 1. */
  share = 0.5;
  /** 1 if it last went right, -1 if left. */
  facing = 1;

  #held: number[] = [];
  #heldMs = 0;

  get isSteering(): boolean {
    return this.#held.length > 0;
  }

  aim(share: number): void {
    if (Math.abs(share - this.share) > 0.004) this.facing = Math.sign(share - this.share);
    this.share = clamp(share, 0, 1);
  }

  hold(way: number): void {
    this.#held.push(way);
    this.#heldMs = 0;
    this.aim(this.share + way * TAP_STEP);
  }

  /** Lets go of one way, or of both. */
  release(way?: number): void {
    this.#held = this.#held.filter((held) => way !== undefined && held !== way);
  }

  passTime(ms: number): void {
    if (!this.isSteering) return;
    this.#heldMs += ms;
    const throttle = clamp((this.#heldMs - HOLD_DELAY_MS) / 200, 0, 1);
    this.aim(this.share + this.#held.at(-1)! * throttle * SPEED_A_MS * ms);
  }
}
