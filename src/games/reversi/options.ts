import {
  allowance,
  deferred,
  keyword,
  parseCount,
  text,
  type Option,
  type OptionsOf,
} from '../../core/option.js';
import { SIZES } from './board.js';

function numberAmong(byDefault: number, numbers: number[]): Option<number> {
  return {
    default: byDefault,
    allowed: `one of ${numbers.join(', ')}`,
    parse: (input) => numbers.find((number) => number === parseCount(input)),
  };
}

export const schema = {
  seed: text,
  undos: allowance('unlimited'),
  size: numberAmong(8, SIZES),
  rules: keyword('standard', 'free'),
  opponent: keyword('ai', 'human'),
  player: keyword('black', 'white'),
  level: numberAmong(3, [1, 2, 3, 4, 5, 6]),
  /** Resolves to every square's mark in one run, a space, and the mark of the side to move. */
  position: deferred<string>(),
  /** Resolves to legal moves in lower case, with nothing between them and no passes. */
  moves: deferred<string>(),
};

export type ReversiOptions = OptionsOf<typeof schema>;

export function sizeOf(options: ReversiOptions, given: Partial<ReversiOptions>): number {
  return given.size ?? (options.rules === 'free' ? 10 : 8);
}
