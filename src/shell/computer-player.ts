// Fetched when the computer first has a move to make.
import type { ReactiveController } from 'lit';
import type { Controller } from '../core/controller.js';
import type { GameTypes } from '../core/rules.js';
import type { Adviser } from '../platform/search/adviser.js';
import type { GameElement } from './game-element.js';
import { Thinker } from './thinker.js';

/** Resolves after a time, or at once when aborted. */
function delay(ms: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, ms);
    signal.addEventListener('abort', () => {
      clearTimeout(timer);
      resolve();
    });
  });
}

/** Makes a move whenever one is due, at a pace that can be followed, and never a stale one. */
export abstract class ComputerPlayer<
  T extends GameTypes,
  Host extends GameElement<T, never>,
> implements ReactiveController {
  protected readonly host: Host;
  readonly #thinker: Thinker<T>;

  constructor(host: Host, adviser: Adviser<T>) {
    this.host = host;
    this.#thinker = new Thinker(host, adviser);
    host.addController(this);
    host.requestUpdate();
  }

  /** While this is false no search starts, and one under way is dropped. */
  protected abstract isDue(game: Controller<T>): boolean;

  protected abstract choose(game: Controller<T>, signal: AbortSignal): Promise<T['move'] | null>;

  /** The least time that this move takes, however quickly it is found. */
  protected abstract paceMs(game: Controller<T>): number;

  /** The part of the state that a move depends on. */
  protected subjectOf(state: T['state']): unknown {
    return state;
  }

  protected make(move: T['move'] | null): void {
    if (move) this.host.playAs('ai', move);
  }

  hostUpdated(): void {
    const { game } = this.host;
    if (game && this.isDue(game) && !this.#thinker.isBusy) void this.#takeTurn(game);
  }

  async #takeTurn(game: Controller<T>): Promise<void> {
    const subject = this.subjectOf(game.state);
    const paceMs = this.paceMs(game);
    const found = await this.#thinker.think(
      () => this.host.game === game && this.isDue(game) && this.subjectOf(game.state) === subject,
      (signal) => Promise.all([this.choose(game, signal), paceMs > 0 && delay(paceMs, signal)]),
    );
    if (found) this.make(found[0]);
  }
}
