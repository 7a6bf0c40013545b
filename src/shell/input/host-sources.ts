import type { ReactiveController } from 'lit';
import type { InputSource } from '../../platform/input/source.js';
import type { AnyGameElement } from '../game-element.js';

/** A host's faulty source is the host's error to see, and must not stop the game. */
function guarded(action: (() => unknown) | undefined): void {
  try {
    action?.();
  } catch (error) {
    reportError(error);
  }
}

/** Keeps the sources in `inputs` connected while they are listed and the element is on a page. */
export class HostSources implements ReactiveController {
  readonly #host: AnyGameElement;
  /** The way to stop each source. */
  readonly #connections = new Map<InputSource<unknown>, (() => void) | undefined>();

  constructor(host: AnyGameElement) {
    this.#host = host;
    host.addController(this);
  }

  hostConnected(): void {
    this.hostUpdated();
  }

  hostDisconnected(): void {
    this.#keepOnly([]);
  }

  hostUpdated(): void {
    const { isConnected, inputs } = this.#host;
    this.#keepOnly(isConnected && Array.isArray(inputs) ? inputs : []);
  }

  #keepOnly(sources: InputSource<unknown>[]): void {
    const host = this.#host;
    const connections = this.#connections;
    for (const [source, stop] of connections) {
      if (!sources.includes(source) && connections.delete(source)) guarded(stop);
    }
    for (const source of sources) {
      if (connections.has(source)) continue;
      connections.set(source, undefined);
      const send = (move: unknown): boolean =>
        connections.has(source) && host.isInPlay && host.playAs('player', move);
      guarded(() => connections.set(source, source.connect(send)));
    }
  }
}
