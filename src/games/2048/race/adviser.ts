import type { Direction } from '../../../core/direction.js';
import type { Effort } from '../../../core/search.js';
import type { Position } from '../../../platform/search/adviser.js';
import { adviser as boardAdviser } from '../adviser.js';
import { boardOptions, type Types } from './rules.js';

/** A move for the player's board, or for the rival's. */
function suggest(
  { state, options }: Position<Types>,
  effort: Effort,
  signal?: AbortSignal,
  side: 'player' | 'rival' = 'player',
): Promise<Direction | null> {
  return boardAdviser.suggest(
    { state: state[side], options: boardOptions(options) },
    effort,
    signal,
  );
}

export const adviser = { searcher: boardAdviser.searcher, suggest };
