import type { Direction } from '../../../core/direction.js';
import type { Effort } from '../../../core/search.js';
import type { Position } from '../../../platform/search/adviser.js';
import { suggest as suggestOnBoard } from '../adviser.js';
import { boardOptions, type Types } from './rules.js';

export { searcher } from '../adviser.js';

/** A move for the player's board, or for the rival's. */
export function suggest(
  { state, options }: Position<Types>,
  effort: Effort,
  signal?: AbortSignal,
  side: 'player' | 'rival' = 'player',
): Promise<Direction | null> {
  return suggestOnBoard({ state: state[side], options: boardOptions(options) }, effort, signal);
}
