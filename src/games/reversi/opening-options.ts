import type { ReversiOptions } from './options.js';

/** The varied openings are played from the usual start, under the standard rules. */
export function allowsVaried({ rules, position, moves }: ReversiOptions): boolean {
  return rules === 'standard' && position === null && moves === null;
}
