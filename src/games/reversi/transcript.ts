import type { ReversiOptions } from './options.js';

/**
 * The whole game in the compact form that other programs read, after its position if it has one.
 * The `moves` option reads it back.
 */
export function formatTranscript(options: ReversiOptions, played: readonly string[]): string {
  const moves = (options.moves ?? '') + played.join('');
  return `${options.position ?? ''} ${moves}`.trim();
}
