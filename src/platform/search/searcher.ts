import type { Engine, Search } from '../../core/search.js';
import { asLoadFailure } from '../load-failure.js';
import { runSearch, type EngineFactory, type FromWorker, type ToWorker } from './messages.js';

/** The ways to fetch a game's engine. A page needs the worker or the engine, never both. */
export interface EngineCode<Made extends Engine> {
  worker(): Promise<{ default: new () => Worker }>;
  engine(): Promise<{ createEngine: EngineFactory<Made> }>;
  tables?(): Promise<{ tables: unknown }>;
}

interface Runner {
  run(name: string, request: unknown, signal?: AbortSignal): Promise<unknown>;
  close?(): void;
}

type ResultOf<Job> = Job extends (...args: never[]) => Search<infer Result> ? Result : never;

/** Rejects where workers are missing or forbidden: WebKit throws, and the others fire `error`. */
async function inWorker(code: EngineCode<Engine>): Promise<Runner> {
  const [{ default: EngineWorker }, loaded] = await Promise.all([code.worker(), code.tables?.()]);
  const worker = new EngineWorker();
  const ask = (message: ToWorker): Promise<unknown> =>
    new Promise((resolve, reject) => {
      worker.onmessage = ({ data }: MessageEvent<FromWorker>) =>
        'error' in data ? reject(data.error) : resolve(data.result);
      worker.onerror = (event) => {
        event.preventDefault();
        reject(Error(`The worker failed: ${event.message}`));
      };
      worker.postMessage(message);
    });
  const cancel = (): void => worker.postMessage('cancel');
  const close = (): void => worker.terminate();
  await ask({ tables: loaded?.tables }).catch((error: unknown) => {
    close();
    throw error;
  });
  return {
    run(name, request, signal) {
      signal?.addEventListener('abort', cancel);
      return ask({ name, request }).finally(() => signal?.removeEventListener('abort', cancel));
    },
    close,
  };
}

async function inSlices(code: EngineCode<Engine>): Promise<Runner> {
  const [{ createEngine }, loaded] = await Promise.all([code.engine(), code.tables?.()]);
  const engine = await createEngine(loaded?.tables);
  return { run: (name, request, signal) => runSearch(engine, name, request, signal) };
}

/** Runs one game's searches in turn: in a worker where there can be one, else in short slices. */
export class Searcher<Made extends Engine> {
  readonly #code: EngineCode<Made>;
  readonly #users = new Set<AbortSignal>();
  #runner: Promise<Runner> | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(code: EngineCode<Made>) {
    this.#code = code;
  }

  /** Keeps the engine alive between searches, until this signal is aborted. */
  holdUntil(user: AbortSignal): void {
    if (this.#users.has(user) || user.aborted) return;
    this.#users.add(user);
    user.addEventListener('abort', () => this.#letGo(user));
  }

  #letGo(user: AbortSignal): void {
    this.#users.delete(user);
    this.#queue = this.#queue.then(() => {
      if (this.#users.size > 0) return;
      this.#runner?.then(
        (runner) => runner.close?.(),
        () => {},
      );
      this.#runner = undefined;
    });
  }

  /** Rejects with the signal's reason if it is aborted. */
  run<Name extends keyof Made & string>(
    name: Name,
    request: Parameters<Made[Name]>[0],
    signal?: AbortSignal,
  ): Promise<ResultOf<Made[Name]>> {
    const search = this.#queue.then(async () => {
      signal?.throwIfAborted();
      const runner = await (this.#runner ??= this.#start());
      signal?.throwIfAborted();
      return runner.run(name, request, signal).finally(() => signal?.throwIfAborted());
    });
    this.#queue = search.catch(() => {});
    return search as Promise<ResultOf<Made[Name]>>;
  }

  async #start(): Promise<Runner> {
    const code = this.#code;
    try {
      return await (typeof Worker === 'undefined'
        ? inSlices(code)
        : inWorker(code).catch(() => inSlices(code)));
    } catch (error) {
      // The next search fetches it again.
      this.#runner = undefined;
      return asLoadFailure(error);
    }
  }
}
