import type { ReversiOptions } from './options.js';
import { setUpMoves } from './rules.js';

/**
 * The whole game in the compact form that other programs read, after its position if it has one.
 * The `moves` option reads it back.
 */
export function formatTranscript(options: ReversiOptions, played: readonly string[]): string {
  const moves = [...setUpMoves(options), ...played].join('');
  return `${options.position ?? ''} ${moves}`.trim();
}
