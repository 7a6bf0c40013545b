import type { RankBy } from '../../core/rules.js';
import type { Fetcher } from '../../element/fetcher.js';
import type { Survey } from '../../platform/storage/save-list.js';
import type { Home, Standing } from '../../runtime/home.js';
import { defineTag, gameEntries, type GameEntry, type Summary } from '../../runtime/registry.js';
import { addressOf, type GameTag } from '../game-tag.js';
import type { Listing } from './listing.js';

/** What a daily's card says of today. */
export interface TodaysGame {
  streak: number;
  /** Once today's game is finished, and no other is under way. */
  done: { score: number; isLost: boolean } | undefined;
  firstDay: string;
}

async function todayIn(entry: GameEntry): Promise<TodaysGame> {
  // A server that is away costs the card its figures, and nothing else.
  const { stats, today, daily } = (await entry.statistics().catch(() => undefined)) ?? {};
  const played = stats?.days.find(({ day, ranked }) => day === today && ranked);
  const isDone = played && !entry.isUnderWay();
  const done = isDone
    ? {
        score: played.best,
        isLost: (entry.isWonOrLost || entry.rankBy() !== 'score') && !played.won,
      }
    : undefined;
  return { streak: stats?.streak ?? 0, done, firstDay: daily?.firstDay ?? '' };
}

/** One choice in the menu: a child of the host's, or a game that the menu makes when it is chosen. */
export class Mode {
  best = 0;
  rankBy: RankBy = 'score';
  canContinue = false;
  /** What it has to go on with is a result. */
  isFinished = false;
  /** Where its player stands, in a game with a daily, attempts or a server. */
  standing: Standing | undefined;
  today: TodaysGame | undefined;
  /** What its card says has been found out. */
  isKnown = false;
  /** How its options differ from the usual ones. */
  summary: Summary | undefined;
  /** What the last choice was, for a retry. */
  wasResuming = false;
  loading: 'busy' | 'failed' | undefined;

  readonly isHosts: boolean;
  /** Counts the surveys, so that a slow one cannot replace a later one. */
  #surveys = 0;
  /** The `day` that its element had, before a calendar led it to another. */
  #ownDay: string | null | undefined;

  constructor(
    readonly listing: Listing,
    public element?: GameTag,
  ) {
    this.isHosts = element !== undefined;
  }

  get label(): string | undefined {
    return this.element?.getAttribute('label') || undefined;
  }

  get home(): Home | undefined {
    return gameEntries.get(this.element!)?.home();
  }

  /** To be called before a calendar may set its `day`. */
  keepOwnDay(): void {
    if (this.#ownDay === undefined) this.#ownDay = this.element?.getAttribute('day');
  }

  /** A card stands for today's game, whatever day a calendar or midnight has left on the board. */
  showToday(): void {
    const { element, home } = this;
    if (this.#ownDay) element?.setAttribute('day', this.#ownDay);
    else if (this.#ownDay === null) element?.removeAttribute('day');
    this.#ownDay = undefined;
    if (home?.standing.daily?.reason === 'held') home.goToToday();
  }

  /** Another player's facts do not stay while the next one's load. */
  forgetOtherPlayer(): void {
    if (!this.standing || this.standing.player === gameEntries.get(this.element!)?.player()) return;
    Object.assign(this, { standing: undefined, today: undefined, best: 0 });
    this.isKnown = this.canContinue = this.isFinished = false;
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
    const survey = ++this.#surveys;
    if (element) {
      await this.define();
      await element.ready;
      const entry = gameEntries.get(element)!;
      const today = this.home?.standing.daily && (await todayIn(entry));
      if (survey !== this.#surveys) return;
      this.best = element.best;
      this.rankBy = entry.rankBy();
      this.standing = this.home?.standing;
      this.today = today;
      // A finished daily is opened as it is, since a new game would take its result away.
      this.isFinished = (!!today || !!this.standing?.barred) && element.status === 'over';
      const hasMore = this.isFinished || (!today && this.#isPastFirstStage(element));
      this.canContinue = entry.isUnderWay() || hasMore;
      this.isKnown = true;
      // Without it, a card still has its title and its buttons.
      const summary = element.variant ? await entry.summarise().catch(() => undefined) : undefined;
      // What makes a fair daily of a game is no variant to a player, and needs no picture.
      const isMadeFair = this.today && (this.listing.daily || !this.isHosts);
      const words = this.isHosts && summary?.words;
      this.summary = isMadeFair ? (words ? { words } : undefined) : summary;
    } else {
      const latest = (await saves).find((save) => this.opens(save, saveKey));
      this.best = latest?.best ?? 0;
      this.rankBy = latest?.rankBy ?? 'score';
      this.isKnown = true;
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
