import { Piscina } from 'piscina';
import type { Limits } from '../config/schema.js';
import { refuse, refuseReplay } from '../refused.js';
import { SECOND_MS } from '../time.js';
import type { Checked, Finding, Task } from './worker.js';

/** `verifyReplay` stops by itself at the time limit. Rules that hang are stopped this much later. */
const HANG_MS = 3 * SECOND_MS;

const RETRY_AFTER_SECONDS = 5;

/** Checks replays in worker threads, with a bounded queue and caps on time and memory. */
export class Checker {
  readonly #limits: Limits;
  readonly #pool: Piscina<Task, Finding>;
  /** The queue is ours, so that a check's time starts with its turn. */
  readonly #waiting: (() => void)[] = [];
  #running = 0;

  constructor(limits: Limits, configModule: string | undefined) {
    this.#limits = limits;
    this.#pool = new Piscina({
      // The build puts the worker beside every other file.
      filename: new URL('./worker.js', import.meta.url).href,
      workerData: { configModule },
      minThreads: 1,
      maxThreads: limits.checkThreads,
      idleTimeout: 60 * SECOND_MS,
      recordTiming: false,
      resourceLimits: {
        maxOldGenerationSizeMb: limits.checkMegabytes,
        maxYoungGenerationSizeMb: 12,
      },
    });
    // A thread that dies between checks is replaced. Unheard, it would end the process.
    this.#pool.on('error', () => {});
  }

  /** Rejects with `busy` if the queue is full, and with the cause if the replay does not count. */
  async check(task: Omit<Task, 'maxMs'>): Promise<Checked> {
    await this.#turn();
    try {
      const finding = await this.#run(task);
      if ('code' in finding) throw refuseReplay(finding.code, finding.reason);
      return finding;
    } finally {
      const next = this.#waiting.shift();
      if (next) next();
      else this.#running--;
    }
  }

  close(): Promise<void> {
    return this.#pool.destroy();
  }

  async #turn(): Promise<void> {
    const { checkThreads, checkQueue } = this.#limits;
    if (this.#running < checkThreads) this.#running++;
    else if (this.#waiting.length < checkQueue)
      await new Promise<void>((go) => this.#waiting.push(go));
    else throw refuse('busy', 'Too many results are waiting to be checked.', RETRY_AFTER_SECONDS);
  }

  async #run(task: Omit<Task, 'maxMs'>): Promise<Finding> {
    const { checkSeconds, checkMegabytes } = this.#limits;
    const maxMs = checkSeconds * SECOND_MS;
    const hung = new AbortController();
    const timer = setTimeout(() => hung.abort(), maxMs + HANG_MS);
    try {
      return await this.#pool.run({ ...task, maxMs }, { signal: hung.signal });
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
}
