import type { GameTypes, RankBy } from '../core/rules.js';
import { pageWide } from '../platform/page-wide.js';
import type { GameEventMap } from './events.js';
import type { Home, PlayersRecord } from './home.js';
import type { Plan } from './session.js';

/** What a menu shows of a game, beside its title. */
export interface Card {
  tagline?: string;
  /** How to play, in a few sentences. */
  about?: string;
  /** An `svg` template, in a box of 160 by 100. A narrow menu shows only the square in its middle. */
  picture?: unknown;
  /** It is played to be won, so that a card gives no tick for a loss. A game with an opponent need not say so. */
  isWonOrLost?: boolean;
}

/** How a game's options differ from the usual ones. */
export interface Summary {
  /** Empty if they do not. */
  words(): string;
  /** An `svg` template, in a box of 40 by 40. */
  picture?: unknown;
}

/** A game's `stats()`, with what it takes to draw them. Days are dates such as `2027-01-31`. */
export interface Statistics extends PlayersRecord {
  rankBy: RankBy;
  today: string;
  /** In milliseconds since 1970. */
  nextDayAt: number;
  /** No game begins then. */
  isLastGame?: boolean | undefined;
  /** For a daily: the day on the board, and the day that is number 1, or `''`. */
  daily: { day: string; firstDay: string; isWeekly?: boolean } | undefined;
}

/** What a widget can learn of a game element, beyond the surface that hosts use. */
export interface GameEntry {
  id: string;
  /** In English. */
  title: string;
  card: Card | undefined;
  optionNames: string[];
  isWonOrLost: boolean;
  /** Only once it is ready. */
  summarise(): Promise<Summary>;
  /** Absent in a game with no daily, attempts or server, and until it is ready. */
  home(): Home | undefined;
  /** Its standing's `player`, which is known while that player's game loads. */
  player(): string | undefined;
  /** Absent while it is not known which game is to be played. */
  plan(): Plan<GameTypes> | undefined;
  /** Rejects while a server that has the player's record has never answered. */
  rankBy(): RankBy;
  statistics(): Promise<Statistics>;
  /** Whether there is a run that has been played in and could go on. */
  isUnderWay(): boolean;
  /** A result that came while the score board's code was on its way, as of a run whose time ran out overnight. */
  earlyResult?: GameEventMap['game-over']['detail'] | undefined;
  /** As `newGame()`, but a run that turns out to be under way is kept. */
  newGameUnlessUnderWay(): void;
  /** Says that a widget has taken a press, whose double must not act on the game. */
  guardPresses(): void;
}

/** Every game element on the page, whatever its tag, and whichever script defined it. */
export const gameEntries = pageWide('game-entries', () => new WeakMap<Element, GameEntry>());

/** Each hears of every game whose home has a new standing. */
export const standingListeners = pageWide(
  'standing-listeners',
  () => new Set<(game: Element) => void>(),
);

/** Defines a tag, unless it is taken: by an earlier copy of this library, or by anyone else. */
export function defineTag(tag: string, element: CustomElementConstructor): void {
  const registry = globalThis.customElements as CustomElementRegistry | undefined;
  if (!registry || registry.get(tag)) return;
  // A registry takes each class once. A subclass leaves this one free for the host's own name.
  registry.define(tag, class extends element {});
}
