import { flag, plainWord, type Option } from '../../../core/option.js';

const speed: Option<number, number | `${number}` | 'max'> = {
  kind: 'text',
  default: 4,
  allowed: 'a number of moves a second, or max',
  parse: (input) =>
    plainWord(input) === 'max' ? Infinity : Math.max(0, Number(plainWord(input))) || undefined,
};

export const autoplaySettings = {
  /** Plays by itself, on a board that is never saved or ranked. A player's move takes that board over, and their next new game returns to their own. */
  autoplay: flag,
  /** Moves a second under `autoplay`, or `max`. */
  speed,
};
