import type { RunFacts, TimeReading } from '../core/run.js';

/**
 * The time since a run began. It never falls: it goes by the wall clock, by the page's own timer,
 * which cannot be set back, and by the last reading that was saved, whichever says most.
 */
export class Stopwatch {
  #start: { beganAt: number; onTimer: number } | undefined;
  /** A saved reading counts once, so that a clock which is put right later adds nothing. */
  #counted: TimeReading | undefined;

  /** `undefined` for a run that has not begun. */
  read({ beganAt, elapsed }: RunFacts): TimeReading | undefined {
    if (!beganAt) return undefined;
    const [at, onTimer] = [Date.now(), performance.now()];
    if (this.#start?.beganAt !== beganAt) this.#start = { beganAt, onTimer };
    const isNews = elapsed !== this.#counted && elapsed?.beganAt === beganAt;
    const bySave = isNews ? elapsed.ms + Math.max(0, at - elapsed.at) : 0;
    this.#counted = elapsed;
    const start = this.#start;
    start.onTimer = Math.min(start.onTimer, onTimer - Math.max(at - beganAt, bySave));
    return { beganAt, ms: Math.round(onTimer - start.onTimer), at };
  }
}
