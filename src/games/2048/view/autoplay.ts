import type { Controller } from '../../../core/controller.js';
import type { Direction } from '../../../core/direction.js';
import { transact } from '../../../platform/storage/database.js';
import { readBest, type Address } from '../../../platform/storage/save-slot.js';
import { ComputerPlayer } from '../../../shell/computer-player.js';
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
export default class Autoplay extends ComputerPlayer<Types, Game2048> {
  readonly #visibility = new VisibilityController(this.host);
  /** When the next move is due, so that the pace does not drift with the time taken to draw. */
  #dueAt = 0;
  #session: object | undefined;

  constructor(host: Game2048) {
    super(host, adviser);
  }

  override hostUpdated(): void {
    const { host } = this;
    if (!host.game || !host.isDemonstrating) return;
    Object.assign(host.session!.run!.facts, { assisted: true, ranked: false });
    void this.#showBest();
    super.hostUpdated();
  }

  protected isDue(): boolean {
    const { host } = this;
    const isHeld = host.paused || host.watcher || host.dueDialog === 'confirm';
    return host.isDemonstrating === true && !isHeld && this.#visibility.isVisible;
  }

  protected async choose(game: Controller<Types>, signal: AbortSignal): Promise<Direction | null> {
    const timeMs = Math.max(LEAST_THOUGHT_MS, Math.min(this.#gapMs / 8, MOST_THOUGHT_MS));
    return game.outcome ? null : adviser.suggest(game, { timeMs }, signal);
  }

  protected paceMs({ outcome }: Controller<Types>): number {
    const now = performance.now();
    this.#dueAt = Math.min(Math.max(this.#dueAt + this.#gapMs, now), now + this.#gapMs);
    return outcome ? REST_MS : this.#dueAt - now;
  }

  protected override make(move: Direction | null): void {
    if (this.host.outcome) return this.host.newGame();
    super.make(move);
    // There is nobody to ask whether to go on after a win.
    this.host.prompt();
  }

  get #gapMs(): number {
    return 1000 / this.host.movesASecond;
  }

  /** The demonstration opens no save, but the player's best score should still be on show. */
  async #showBest(): Promise<void> {
    const { host } = this;
    const { session, variant, settings, id } = host;
    if (session === this.#session || settings.noSave) return;
    this.#session = session;
    const address: Address = [host.game!.id, settings.saveKey || id || 'default', variant, ''];
    session!.best = await transact('readonly', (store) => readBest(store, address)).catch(() => 0);
    host.requestUpdate();
  }
}
