import type { Replay } from '../../core/game.js';
import type { GameTypes } from '../../core/rules.js';
import type {
  Action,
  ElementContext,
  Feature,
  FeatureSpec,
  GameContext,
} from '../../element/context.js';

export interface WatchMethods<T extends GameTypes> {
  /** Plays a replay on the board, with no game events. Rejects with the cause if it is not sound. */
  watch(replay: Replay<T> | string): Promise<void>;
  /** While a replay is watched: shows the board after this many moves, and holds it there. */
  seek(move: number): void;
  /** Puts the player's own run back on the board. */
  stopWatching(): void;
}

class Watching<T extends GameTypes> implements Feature<T>, WatchMethods<T> {
  readonly #element: ElementContext<T>;
  #context: GameContext<T> | undefined;
  /** Stops a `watch` that has yet to reach the board. */
  #loading: AbortController | undefined;

  constructor(element: ElementContext<T>) {
    this.#element = element;
  }

  async watch(replay: Replay<T> | string): Promise<void> {
    const { fetchOrReject } = this.#element;
    this.#loading?.abort();
    const { signal } = (this.#loading = new AbortController());
    const { watch } = await fetchOrReject(() => import('./watcher.js'));
    await watch(this.#element, replay, signal);
  }

  seek(move: number): void {
    this.#context?.viewing?.seek(move);
  }

  stopWatching(): void {
    this.#loading?.abort();
    this.#context?.viewing?.stop();
  }

  before({ kind }: Action<T>): void {
    if (kind === 'new-game') this.stopWatching();
  }

  changed(_: unknown, context: GameContext<T>): void {
    this.#context = context;
  }
}

/**
 * @csspart scrubber - The slider of a replay that is being watched.
 * @csspart watch-pause - The button that pauses and plays a replay.
 * @csspart watch-previous - The button that steps a replay back.
 * @csspart watch-next - The button that steps a replay on.
 * @csspart watch-speed - The button that speeds a replay up.
 * @csspart watch-stop - The button that closes a replay.
 */
export function replays<T extends GameTypes>(): FeatureSpec<T, unknown, WatchMethods<T>> {
  return { methods: ['watch', 'seek', 'stopWatching'], create: (element) => new Watching(element) };
}
