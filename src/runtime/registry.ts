import type { RunResult, Stats } from '../core/stats.js';
import { pageWide } from '../platform/page-wide.js';
import type { ServedBoard } from './served-board.js';

/** What a menu shows of a game, beside its title. */
export interface Card {
  tagline?: string;
  /** How to play, in a few sentences. */
  about?: string;
  /** An `svg` template, in a box of 160 by 100. A narrow menu shows only the square in its middle. */
  picture?: unknown;
}

/** How a game's options differ from the usual ones. */
export interface Summary {
  /** Empty if they do not. */
  words(): string;
  /** An `svg` template, in a box of 40 by 40. */
  picture?: unknown;
}

/** A game's `stats()`, with what it takes to draw them. Days are dates such as `2027-01-31`. */
export interface Statistics {
  stats: Stats;
  /** The earliest first. */
  results: RunResult[];
  today: string;
  /** In milliseconds since 1970. */
  nextDayAt: number;
  /** For a daily: the day on the board, and the day that is number 1, or `''`. */
  daily: { day: string; firstDay: string; hasArchive: boolean } | undefined;
}

/** What a widget can learn of a game element, beyond the surface that hosts use. */
export interface GameEntry {
  id: string;
  /** In English. */
  title: string;
  card: Card | undefined;
  optionNames: string[];
  /** Only once it is ready. */
  summarise(): Promise<Summary>;
  isDaily(): boolean;
  server(): ServedBoard | undefined;
  statistics(): Promise<Statistics>;
  /** Whether there is a run that has been played in and could go on. */
  isUnderWay(): boolean;
  /** As `newGame()`, but a run that turns out to be under way is kept. */
  newGameUnlessUnderWay(): void;
  /** Says that a widget has taken a press, whose double must not act on the game. */
  guardPresses(): void;
}

/** Every game element on the page, whatever its tag, and whichever script defined it. */
export const gameEntries = pageWide('game-entries', () => new WeakMap<Element, GameEntry>());

/** Defines a tag, unless it is taken: by an earlier copy of this library, or by anyone else. */
export function defineTag(tag: string, element: CustomElementConstructor): void {
  const registry = globalThis.customElements as CustomElementRegistry | undefined;
  if (!registry || registry.get(tag)) return;
  // A registry takes each class once. A subclass leaves this one free for the host's own name.
  registry.define(tag, class extends element {});
}
