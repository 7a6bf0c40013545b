import type { GameTypes } from '../../core/rules.js';
import type { Feature, GameContext } from '../../element/context.js';
import type { InputSource } from '../../platform/input/source.js';

/** A host's faulty source is the host's error to see, and must not stop the game. */
function guarded(action: (() => unknown) | undefined): void {
  try {
    action?.();
  } catch (error) {
    reportError(error);
  }
}

/** Keeps the sources in `inputs` connected while they are listed and the element is on a page. */
export class HostSources<T extends GameTypes> implements Feature<T> {
  readonly #context: GameContext<T>;
  readonly #listed: () => readonly InputSource<T['move']>[];
  /** The way to stop each source. */
  readonly #connections = new Map<InputSource<T['move']>, (() => void) | undefined>();

  constructor(context: GameContext<T>, listed: () => readonly InputSource<T['move']>[]) {
    this.#context = context;
    this.#listed = listed;
  }

  connected(signal: AbortSignal): void {
    signal.addEventListener('abort', () => this.updated());
    this.updated();
  }

  updated(): void {
    const context = this.#context;
    const connections = this.#connections;
    const sources = context.signal.aborted ? [] : this.#listed();
    for (const [source, stop] of connections) {
      if (!sources.includes(source) && connections.delete(source)) guarded(stop);
    }
    for (const source of sources) {
      if (connections.has(source)) continue;
      connections.set(source, undefined);
      const send = (move: T['move']): boolean => connections.has(source) && context.play(move);
      guarded(() => connections.set(source, source.connect(send)));
    }
  }
}
