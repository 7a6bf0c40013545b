import type { ReactiveController } from 'lit';
import { delay, Thinker } from '../../../shell/thinker.js';
import { adviser } from '../adviser.js';
import type { GameReversi } from '../element.js';
import type { Types } from '../rules.js';

// The least time before a reply: for the discs to turn over, and for a pass to be read.
const REPLY_MS = 650;
const REPLY_AFTER_PASS_MS = 1400;

/** Makes the computer's moves. */
export default class Opponent implements ReactiveController {
  readonly #host: GameReversi;
  readonly #thinker: Thinker<Types>;

  constructor(host: GameReversi) {
    this.#host = host;
    this.#thinker = new Thinker(host, adviser);
    host.addController(this);
    host.requestUpdate();
  }

  hostUpdated(): void {
    if (this.#host.awaitsComputer && !this.#thinker.isBusy) void this.#reply();
  }

  async #reply(): Promise<void> {
    const host = this.#host;
    const game = host.game!;
    const {
      state,
      options: { level },
    } = game;
    const found = await this.#thinker.think(
      () => host.awaitsComputer && host.game === game && game.state === state,
      (signal) =>
        Promise.all([
          adviser.suggest(game, { level }, signal),
          delay(state.passed ? REPLY_AFTER_PASS_MS : REPLY_MS, signal),
        ]),
    );
    if (found?.[0]) host.playAs('ai', found[0]);
  }
}
