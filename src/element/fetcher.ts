import type { ReactiveElement } from 'lit';
import { messageOf } from '../core/values.js';
import type { GameEvents } from '../runtime/events.js';
import { whileConnected } from './connection.js';

const FIRST_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 30_000;

export interface FetchOptions {
  /** Gives up, with a rejection. */
  signal?: AbortSignal;
  /** Hears of the first failure. */
  onFailure?(error: unknown): void;
  /** The element does not count as drawn until the first try is over. */
  isNeededToDraw?: boolean;
  /** The game is whole without it, so only the host is told of a failure. */
  isOptional?: boolean;
}

/** Fetches what an element needs later. What fails is reported once, and tried again until it comes. */
export class Fetcher {
  readonly #host: ReactiveElement;
  readonly #events: GameEvents;
  readonly #needed = new Set<Promise<unknown>>();
  /** For each fetch that has failed, the way to try it again. */
  readonly #failed = new Map<object, () => void>();
  readonly #optional = new WeakSet<object>();
  #timer: number | undefined;

  constructor(host: ReactiveElement, events: GameEvents) {
    this.#host = host;
    this.#events = events;
    whileConnected(host, (signal) => {
      addEventListener('online', this.retry, { signal });
      signal.addEventListener('abort', () => clearTimeout(this.#timer));
      this.retry();
    });
  }

  get hasFailed(): boolean {
    return [...this.#failed.keys()].some((fetch) => !this.#optional.has(fetch));
  }

  /** Settles once all that the drawing needs has been tried. `undefined` if nothing is on its way. */
  get drawable(): Promise<unknown> | undefined {
    return this.#needed.size > 0 ? Promise.allSettled(this.#needed) : undefined;
  }

  readonly retry = (): void => {
    for (const tryAgain of this.#failed.values()) tryAgain();
  };

  readonly fetch = async <Result>(
    load: () => Promise<Result>,
    { signal, onFailure, isNeededToDraw, isOptional }: FetchOptions = {},
  ): Promise<Result> => {
    const host = this.#host;
    const first = load();
    if (isNeededToDraw) this.#needed.add(first);
    if (isOptional) this.#optional.add(first);
    try {
      for (let attempt = first, waitMs = FIRST_WAIT_MS; ; attempt = load(), waitMs *= 2) {
        try {
          return await attempt;
        } catch (error) {
          signal?.throwIfAborted();
          if (attempt === first) {
            this.#needed.delete(first);
            const message = `Part of <${host.localName}> did not load: ${messageOf(error)}`;
            this.#events.error('load-failed', message);
            onFailure?.(error);
          }
        }
        await this.#nextChance(first, Math.min(waitMs, LONGEST_WAIT_MS), signal);
        signal?.throwIfAborted();
      }
    } finally {
      this.#needed.delete(first);
      if (this.#failed.delete(first)) host.requestUpdate();
    }
  };

  /** For a caller that is waiting: it rejects at the first failure, while the tries go on. */
  readonly fetchOrReject = <Result>(load: () => Promise<Result>): Promise<Result> =>
    new Promise((resolve, onFailure) => void this.fetch(load, { onFailure }).then(resolve));

  #nextChance(fetch: object, waitMs: number, signal?: AbortSignal): Promise<void> {
    clearTimeout(this.#timer);
    if (this.#host.isConnected) this.#timer = setTimeout(this.retry, waitMs);
    this.#host.requestUpdate();
    return new Promise((resolve) => {
      this.#failed.set(fetch, resolve);
      signal?.addEventListener('abort', () => resolve());
    });
  }
}
