import type { ReactiveController } from 'lit';
import type { Controller } from '../../../../core/controller.js';
import { delay, Thinker } from '../../../../shell/thinker.js';
import { VisibilityController } from '../../../../shell/visibility.js';
import { adviser } from '../adviser.js';
import type { Race2048 } from '../element.js';
import type { Types } from '../rules.js';

/** Milliseconds between the rival's moves, by level. A quick person makes about four a second. */
const PACE_MS = [1600, 1100, 700, 350, 120];

/** Makes the rival's moves, from the player's first until the race is paused, over or out of sight. */
export default class Rival implements ReactiveController {
  readonly #host: Race2048;
  readonly #thinker: Thinker<Types>;
  readonly #visibility: VisibilityController;

  constructor(host: Race2048) {
    this.#host = host;
    this.#visibility = new VisibilityController(host);
    this.#thinker = new Thinker(host, adviser);
    host.addController(this);
  }

  hostUpdated(): void {
    const { game } = this.#host;
    if (game && this.#isRacing(game) && !this.#thinker.isBusy) void this.#step(game);
  }

  #isRacing(game: Controller<Types>): boolean {
    const host = this.#host;
    return (
      host.game === game && game.progress.played > 0 && host.isInPlay && this.#visibility.isVisible
    );
  }

  async #step(game: Controller<Types>): Promise<void> {
    const {
      state,
      options: { level },
    } = game;
    const found = await this.#thinker.think(
      () => this.#isRacing(game) && game.state.rival === state.rival,
      (signal) =>
        Promise.all([
          adviser.suggest(game, { level }, signal, 'rival'),
          delay(PACE_MS[level - 1], signal),
        ]),
    );
    if (found?.[0]) this.#host.playAs('ai', { rival: found[0] });
  }
}
