import type { ReactiveController } from 'lit';
import type { Controller } from '../../../core/controller.js';
import { transact } from '../../../platform/storage/database.js';
import { readBest, type Address } from '../../../platform/storage/save-slot.js';
import { delay, Thinker } from '../../../shell/thinker.js';
import { VisibilityController } from '../../../shell/visibility.js';
import { adviser } from '../adviser.js';
import type { Game2048 } from '../element.js';
import type { Types } from '../rules.js';

/** How long a finished board stays on show before the next game. */
const REST_MS = 3000;

// A decoration should leave the device cool, so it thinks for only a share of the time between moves.
const LEAST_THOUGHT_MS = 3;
const MOST_THOUGHT_MS = 25;

/** Plays an element's game while `autoplay` is set and it can be seen. */
export default class Autoplay implements ReactiveController {
  readonly #host: Game2048;
  readonly #thinker: Thinker<Types>;
  readonly #visibility: VisibilityController;
  /** When the next move is due, so that the pace does not drift with the time taken to draw. */
  #dueAt = 0;
  #session: object | undefined;

  constructor(host: Game2048) {
    this.#host = host;
    this.#visibility = new VisibilityController(host);
    this.#thinker = new Thinker(host, adviser);
    host.addController(this);
  }

  hostUpdated(): void {
    const { game } = this.#host;
    if (!game || !this.#host.isDemonstrating) return;
    Object.assign(this.#host.session!.run!.facts, { assisted: true, ranked: false });
    void this.#showBest();
    if (this.#isRunning && !this.#thinker.isBusy) void this.#step(game);
  }

  /** The demonstration opens no save, but the player's best score should still be on show. */
  async #showBest(): Promise<void> {
    const host = this.#host;
    const { session, variant, settings, id } = host;
    if (session === this.#session || settings.noSave) return;
    this.#session = session;
    const address: Address = [host.game!.id, settings.saveKey || id || 'default', variant, ''];
    session!.best = await transact('readonly', (store) => readBest(store, address)).catch(() => 0);
    host.requestUpdate();
  }

  get #isRunning(): boolean {
    const host = this.#host;
    const isHeld = host.paused || host.watcher || host.dueDialog === 'confirm';
    return host.isDemonstrating === true && !isHeld && this.#visibility.isVisible;
  }

  async #step(game: Controller<Types>): Promise<void> {
    const host = this.#host;
    const { state } = game;
    const gap = 1000 / host.movesASecond;
    const now = performance.now();
    this.#dueAt = Math.min(Math.max(this.#dueAt + gap, now), now + gap);
    const timeMs = Math.max(LEAST_THOUGHT_MS, Math.min(gap / 8, MOST_THOUGHT_MS));
    const move = await this.#thinker.think(
      () => this.#isRunning && host.game === game && game.state === state,
      async (signal) => {
        if (game.outcome) return delay(REST_MS, signal).then(() => 'again' as const);
        const wait = gap > 0 && delay(this.#dueAt - now, signal);
        return (await Promise.all([adviser.suggest(game, { timeMs }, signal), wait]))[0];
      },
    );
    if (move === 'again') return host.newGame();
    if (!move) return;
    host.playAs('ai', move);
    // There is nobody to ask whether to go on after a win.
    host.prompt();
  }
}
