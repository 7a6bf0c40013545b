import { quote } from '../../core/values.js';
import type { ReversiOptions } from './options.js';
import { rules, setUpMoves, type ReversiState } from './rules.js';

/** A game from its start. `moves[n]` leads from `states[n]` to `states[n + 1]`. */
export interface History {
  states: ReversiState[];
  moves: string[];
}

/**
 * The moves of the `moves` option and then the played ones, with every state on the way. A varied
 * opening is nobody's play, so the history starts after it.
 */
export function historyOf(options: ReversiOptions, played: readonly string[]): History {
  const moves = [...setUpMoves({ ...options, opening: 'standard' }), ...played];
  const states = [rules.start({ ...options, moves: null })];
  for (const [index, move] of moves.entries()) {
    const next = rules.play(states[index], move, options);
    if (!next) throw RangeError(`Move ${index + 1}, ${quote(move)}, is not legal.`);
    states.push(next);
  }
  return { states, moves };
}
