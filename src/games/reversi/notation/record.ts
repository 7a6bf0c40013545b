import type { Colour } from '../board.js';

export const PASS = 'pass';

/** A move as it was written, not yet checked against the rules. */
export interface WrittenMove {
  /** A square in lower case, or `PASS`. */
  square: string;
  /** Where the text says whose move it is. */
  colour?: Colour | undefined;
}

/** What a text says about a game. */
export interface GameRecord {
  size?: number | undefined;
  /** In the canonical form of the `position` option. */
  position?: string | undefined;
  moves: WrittenMove[];
}
