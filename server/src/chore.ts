import { setImmediate } from 'node:timers/promises';

/** Work that never overlaps itself. Asked for while it runs, it runs once more. */
export class Chore {
  readonly #work: () => Promise<unknown>;
  readonly #failed: (error: unknown) => void;
  #running: Promise<void> | undefined;
  #isWanted = false;
  #isStopped = false;

  /** `work` is repeated for as long as it gives something truthy. */
  constructor(work: () => Promise<unknown>, failed: (error: unknown) => void) {
    this.#work = work;
    this.#failed = failed;
  }

  readonly ask = (): void => {
    this.#isWanted = true;
    this.#running ??= this.#run();
  };

  async stop(): Promise<void> {
    this.#isStopped = true;
    await this.#running;
  }

  async #run(): Promise<void> {
    for (;;) {
      // SQLite answers without leaving the event loop, so requests must be let in between steps.
      await setImmediate();
      if (!this.#isWanted || this.#isStopped) break;
      this.#isWanted = false;
      if (await this.#work().catch(this.#failed)) this.#isWanted = true;
    }
    this.#running = undefined;
  }
}
