import type { Card } from '../../runtime/registry.js';

/** A game as the menu knows it, in English. For one of ours, that is before its code is fetched. */
export interface Listing extends Card {
  id: string;
  tag: string;
  title: string;
  /** It is offered only when `games` lists it. */
  isOptIn?: true;
  /** The variants that the game passes through with no attributes set, if there are several. */
  variants?: RegExp;
  /** The attributes that make it a fair daily, if it needs any. */
  daily?: Record<string, string>;
  /** In place of a tagline that is not true of its daily. */
  dailyTagline?: string;
  /** What `choose` can name. */
  options: string[];
  load?(): Promise<CustomElementConstructor>;
}
