import type { Strings } from '../languages/table.js';

export type Blanks = Record<string, string | number>;

/** Gives a text by its key in the player's language, with each `{name}` filled in. */
export interface Text<Key extends string = string> {
  (key: Key, blanks?: Blanks): string;
  /** The page's language tag, for `Intl`. */
  readonly tag: string;
  number(value: number): string;
  /** The same, knowing more English texts: those of code that was fetched later. */
  with<More extends Strings>(english: More): Text<Key | (keyof More & string)>;
}
