import { setFlagsFromString } from 'node:v8';
import { Piscina } from 'piscina';
import type { Limits } from '../config/schema.js';
import { WORKER_FILE } from '../threads.js';
import { SECOND_MS } from '../time.js';
import type { Finding, Task } from './check.js';

/** `verifyReplay` stops by itself at the time limit. Rules that hang are stopped this much later. */
const HANG_MS = 3 * SECOND_MS;

/** From NODE_OPTIONS, these would override the limits of every thread. The main one keeps them. */
const HEAP_FLAGS = ['max-old-space-size', 'max-semi-space-size', 'max-heap-size'];

/** Checks replays in worker threads, with caps on time and memory. */
export class Checker {
  /** What a check has lately taken. */
  usualMs = 0;

  readonly #limits: Limits;
  readonly #pool: Piscina<Task, Finding>;

  constructor(limits: Limits, configModule: string | undefined, isNeeded: boolean) {
    for (const flag of HEAP_FLAGS) setFlagsFromString(`--${flag}=0`);
    this.#limits = limits;
    this.#pool = new Piscina({
      filename: WORKER_FILE,
      name: 'check',
      workerData: { configModule },
      minThreads: isNeeded ? 1 : 0,
      maxThreads: limits.checkThreads,
      idleTimeout: 60 * SECOND_MS,
      // At a peak, taking results in matters more than checking them.
      niceIncrement: 5,
      recordTiming: false,
      resourceLimits: {
        maxOldGenerationSizeMb: limits.checkMegabytes,
        maxYoungGenerationSizeMb: 12,
      },
    });
    // A thread that dies between checks is replaced. Unheard, it would end the process.
    this.#pool.on('error', () => {});
  }

  /** Its time starts at once, so no more are to be asked for than there are threads. */
  async check(task: Omit<Task, 'maxMs'>): Promise<Finding> {
    const { checkSeconds, checkMegabytes } = this.#limits;
    const maxMs = checkSeconds * SECOND_MS;
    const hung = new AbortController();
    const timer = setTimeout(() => hung.abort(), maxMs + HANG_MS);
    const start = performance.now();
    try {
      const finding = await this.#pool.run({ ...task, maxMs }, { signal: hung.signal });
      this.usualMs += (performance.now() - start - this.usualMs) / 5;
      return finding;
    } catch (error) {
      if (hung.signal.aborted)
        return {
          code: 'timeout',
          reason: `The check took more than the ${checkSeconds} s allowed.`,
        };
      if ((error as { code?: string }).code !== 'ERR_WORKER_OUT_OF_MEMORY') throw error;
      return {
        code: 'too-large',
        reason: `The check took more than the ${checkMegabytes} MB allowed.`,
      };
    } finally {
      clearTimeout(timer);
    }
  }

  close(): Promise<void> {
    return this.#pool.destroy();
  }
}
