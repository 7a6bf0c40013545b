// Fetched with a game's AI.
import type { ReactiveController } from 'lit';
import type { GameTypes } from '../core/rules.js';
import type { Adviser } from '../platform/search/adviser.js';
import type { GameElement } from './game-element.js';

/** Each element's busy thinkers: a hint and an opponent may be at work at once. */
const atWork = new WeakMap<object, Set<object>>();

/** Runs one search at a time for an element, and drops it as soon as its answer would be stale. */
export class Thinker<T extends GameTypes> implements ReactiveController {
  readonly #host: GameElement<T, never>;
  readonly #adviser: Adviser<T>;
  #search: { abort: AbortController; isWanted(): boolean } | undefined;

  constructor(host: GameElement<T, never>, adviser: Adviser<T>) {
    this.#host = host;
    this.#adviser = adviser;
    host.addController(this);
  }

  get isBusy(): boolean {
    return this.#search !== undefined;
  }

  /** Gives `null` if `isWanted` stops being true, or the search fails; the host is told of a failure. */
  async think<Result>(
    isWanted: () => boolean,
    search: (signal: AbortSignal) => Promise<Result>,
  ): Promise<Result | null> {
    const host = this.#host;
    if (!host.isConnected) return null;
    this.#cancel();
    const abort = new AbortController();
    const { signal } = abort;
    const own = (this.#search = { abort, isWanted });
    this.#adviser.searcher.hold(this);
    this.#showThinking();
    const searching = search(signal).catch((error: unknown) =>
      signal.aborted ? null : Promise.reject(error),
    );
    const result = await host.load(searching).catch(() => null);
    const isFresh = !signal.aborted && isWanted();
    if (this.#search === own) this.#cancel();
    return isFresh ? result : null;
  }

  hostUpdated(): void {
    if (this.#search?.isWanted() === false) this.#cancel();
  }

  hostDisconnected(): void {
    this.#cancel();
    this.#adviser.searcher.letGo(this);
  }

  #cancel(): void {
    this.#search?.abort.abort();
    this.#search = undefined;
    this.#showThinking();
  }

  #showThinking(): void {
    const host = this.#host;
    const thinkers = atWork.get(host) ?? new Set();
    thinkers[this.isBusy ? 'add' : 'delete'](this);
    atWork.set(host, thinkers);
    host.states[thinkers.size > 0 ? 'add' : 'delete']('thinking');
  }
}
