import { flag, plainWord, type Option } from '../../../core/option.js';

const speed: Option<number, number | `${number}` | 'max'> = {
  kind: 'text',
  default: 4,
  allowed: 'a number of moves a second, or max',
  parse: (input) =>
    plainWord(input) === 'max' ? Infinity : Math.max(0, Number(plainWord(input))) || undefined,
};

export const autoplaySettings = {
  /** Plays by itself, unranked. A player's move takes that board over, which is then saved apart from their own game. Their next new game returns to that. */
  autoplay: flag,
  /** Moves a second under `autoplay`, or `max`. */
  speed,
};
