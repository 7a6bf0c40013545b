import type { SVGTemplateResult } from 'lit';

export interface CardStrings {
  title: string;
  tagline: string;
  /** How to play, in a few sentences. */
  about: string;
}

/** What the menu shows of a game before it fetches the game's code. */
export interface Card {
  strings: CardStrings;
  /** Drawn in a box of 160 by 100. A narrow menu shows only the square in its middle. */
  picture: SVGTemplateResult;
  /** The variants that the game passes through with no attributes set, if there are several. */
  variants?: RegExp;
}
