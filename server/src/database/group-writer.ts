import { setTimeout as sleep } from 'node:timers/promises';

/** The pause between two writes, in which the next one's jobs gather. */
const GATHER_MS = 30;

/** Small enough that no list waits long for SQLite. */
const MOST_JOBS = 64;
const MOST_CHARACTERS = 1_000_000;

export interface Job {
  /** No group has two jobs with one key, and such jobs keep their order. */
  key: string;
  characters: number;
}

interface Waiting<Work, Result> {
  job: Work;
  done(result: Result): void;
  failed(error: unknown): void;
}

/** Lets the jobs that come together share one transaction, as a commit for each would take all the server's time. */
export class GroupWriter<Work extends Job, Result> {
  readonly #write: (jobs: Work[]) => Promise<(Result | Error)[]>;
  #waiting: Waiting<Work, Result>[] = [];
  #isWriting = false;

  /** `write` gives each job's result or refusal. */
  constructor(write: (jobs: Work[]) => Promise<(Result | Error)[]>) {
    this.#write = write;
  }

  add(job: Work): Promise<Result> {
    return new Promise((done, failed) => {
      this.#waiting.push({ job, done, failed });
      if (!this.#isWriting) void this.#writeAll();
    });
  }

  async #writeAll(): Promise<void> {
    this.#isWriting = true;
    while (this.#waiting.length > 0) {
      const group = this.#takeGroup();
      try {
        const results = await this.#write(group.map(({ job }) => job));
        for (const [index, result] of results.entries()) {
          if (result instanceof Error) group[index].failed(result);
          else group[index].done(result);
        }
      } catch (error) {
        // While the database is away, each further group would wait as long for the same answer.
        for (const { failed } of [...group, ...this.#waiting.splice(0)]) failed(error);
      }
      await sleep(group.length === MOST_JOBS ? 0 : GATHER_MS);
    }
    this.#isWriting = false;
  }

  #takeGroup(): Waiting<Work, Result>[] {
    const group = new Map<string, Waiting<Work, Result>>();
    let characters = 0;
    this.#waiting = this.#waiting.filter((one) => {
      if (group.has(one.job.key) || group.size === MOST_JOBS || characters > MOST_CHARACTERS)
        return true;
      group.set(one.job.key, one);
      characters += one.job.characters;
      return false;
    });
    return [...group.values()];
  }
}
