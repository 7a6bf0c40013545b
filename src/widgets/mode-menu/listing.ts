import type { Card, CardStrings } from '../../shell/card.js';
import type { Language } from '../../shell/language.js';

/** A game of the catalogue, as the menu knows it before its code is fetched. */
export interface Listing {
  id: string;
  tag: string;
  card: Card;
  locales: Record<Language, () => Promise<{ card: CardStrings }>>;
  /** Fetches the game and defines its tag. */
  define(): Promise<unknown>;
}
