import type { Fetcher } from '../../element/fetcher.js';
import type { Survey } from '../../platform/storage/save-list.js';
import { defineTag, gameEntries, type GameEntry, type Summary } from '../../runtime/registry.js';
import { addressOf, type GameTag } from '../game-tag.js';
import type { Listing } from './listing.js';

async function todayIn({ statistics }: GameEntry): Promise<Mode['today']> {
  const { stats, today } = await statistics();
  return { streak: stats.streak, score: stats.days.find(({ day }) => day === today)?.best };
}

/** One choice in the menu: a child of the host's, or a game that the menu makes when it is chosen. */
export class Mode {
  best = 0;
  canContinue = false;
  /** What it has to go on with is a result. */
  isFinished = false;
  /** A new run could be begun. */
  hasAttempts = true;
  /** For a daily: its streak, and today's score once that game is finished. */
  today: { streak: number; score: number | undefined } | undefined;
  /** How its options differ from the usual ones. */
  summary: Summary | undefined;
  /** What the last choice was, for a retry. */
  wasResuming = false;
  loading: 'busy' | 'failed' | undefined;

  readonly isHosts: boolean;

  constructor(
    readonly listing: Listing,
    public element?: GameTag,
  ) {
    this.isHosts = element !== undefined;
  }

  get label(): string | undefined {
    return this.element?.getAttribute('label') || undefined;
  }

  async define(): Promise<void> {
    const { tag, load } = this.listing;
    if (load && !customElements.get(this.element?.localName ?? tag)) defineTag(tag, await load());
  }

  /** Gives `false` at the first failure, while the tries go on. `redraw` hears how it is going. */
  async fetchCode({ fetch }: Fetcher, redraw: () => void): Promise<boolean> {
    const note = (loading: Mode['loading']): void => {
      this.loading = loading;
      redraw();
    };
    note('busy');
    await new Promise((onFailure) => {
      const define = (): Promise<void> => this.define().then(() => note(undefined));
      void fetch(define, { onFailure }).then(onFailure);
    });
    if (this.loading) note('failed');
    return !this.loading;
  }

  /** Whether a save is the one that this mode opens. `saveKey` is the menu's. */
  opens({ game, key, variant, seed }: Survey, saveKey: string): boolean {
    const { element, listing } = this;
    if (element)
      return (
        gameEntries.has(element) &&
        String(addressOf(element)) === String([game, key, variant, seed])
      );
    return (
      game === listing.id &&
      key === saveKey &&
      seed === null &&
      (listing.variants ?? /^$/).test(variant)
    );
  }

  /** Learns its best score and whether it has a game to go on with: from its element, else from the saves. */
  async survey(saves: Promise<Survey[]>, saveKey: string): Promise<void> {
    const { element } = this;
    if (element) {
      await this.define();
      await element.ready;
      const entry = gameEntries.get(element)!;
      this.best = element.best;
      this.hasAttempts = element.attemptsLeft > 0;
      this.today = entry.isDaily() ? await todayIn(entry).catch(() => undefined) : undefined;
      // A finished daily is opened as it is, since a new game would take its result away.
      const hasMore = this.today ? element.status === 'over' : this.#isPastFirstStage(element);
      this.canContinue = entry.isUnderWay() || hasMore;
      this.isFinished = !!this.today && element.status === 'over';
      // Without it, a card still has its title and its buttons.
      const summary = element.variant ? await entry.summarise().catch(() => undefined) : undefined;
      // What makes a fair daily of a game is no variant to a player, and needs no picture.
      const isMadeFair = this.today && (this.listing.daily || !this.isHosts);
      const words = this.isHosts && summary?.words;
      this.summary = isMadeFair ? (words ? { words } : undefined) : summary;
    } else {
      const latest = (await saves).find((save) => this.opens(save, saveKey));
      this.best = latest?.best ?? 0;
      this.canContinue =
        !!latest &&
        ((latest.isBegun && latest.status === 'playing') || this.#isPastFirstStage(latest));
    }
  }

  /** A game of ours that has left its first variant has progress, though its present run may have no move. */
  #isPastFirstStage({ variant, status }: Pick<Survey, 'variant' | 'status'>): boolean {
    const isLater = variant.split('&').some((part) => part && this.listing.variants?.test(part));
    return !this.isHosts && isLater && status === 'playing';
  }
}
