import type { PublicGame } from '../public-game.js';
import type { Listing } from './listing.js';

/** One choice in the menu: a child of the host's, or a game that the menu makes when it is chosen. */
export class Mode {
  best = 0;
  canContinue = false;
  /** What the last choice was, for a retry. */
  wasResuming = false;
  loading: 'busy' | 'failed' | undefined;

  readonly #isHosts: boolean;

  constructor(
    readonly listing: Listing,
    public element?: PublicGame,
  ) {
    this.#isHosts = element !== undefined;
  }

  get label(): string | undefined {
    return this.element?.getAttribute('label') || undefined;
  }

  async define(): Promise<void> {
    const { tag } = this.listing;
    if (!customElements.get(tag)) await this.listing.define();
  }

  /** Learns its best score and whether it has a game to go on with: from its element, else from storage. */
  async survey(saveKey: string | undefined): Promise<void> {
    const { element, listing } = this;
    if (element) {
      await this.define();
      await element.ready;
      const { moves, origin } = element.replay() ?? {};
      this.best = element.best;
      this.canContinue =
        element.status === 'playing' &&
        (Boolean(moves?.length || origin) || this.#isUnderWay(element.variant));
    } else if (saveKey) {
      const { listSaves } = await import('../../platform/storage/save-list.js');
      const saves = await listSaves({ game: listing.id, key: saveKey, seed: null });
      const latest = saves.find(({ variant }) => (listing.card.variants ?? /^$/).test(variant));
      this.best = latest?.best ?? 0;
      this.canContinue =
        latest?.status === 'playing' &&
        (latest.moves + latest.score > 0 || this.#isUnderWay(latest.variant));
    }
  }

  /** A game of ours that has left its first variant has progress, though its present run may have no move. */
  #isUnderWay(variant: string): boolean {
    return !this.#isHosts && variant !== '';
  }
}
