import type { Direction } from '../../../core/direction.js';
import type { Effort } from '../../../core/search.js';
import type { Adviser, Position } from '../../../platform/search/adviser.js';
import { adviser as boardAdviser } from '../adviser.js';
import { boardOptions, type Types } from './rules.js';

const { searcher } = boardAdviser;

function suggestFor(
  side: 'player' | 'rival',
  { state, options }: Position<Types>,
  effort: Effort,
  signal?: AbortSignal,
): Promise<Direction | null> {
  return boardAdviser.suggest(
    { state: state[side], options: boardOptions(options) },
    effort,
    signal,
  );
}

export const adviser: Adviser<Types> = {
  searcher,
  suggest: (...request) => suggestFor('player', ...request),
};

export const rivalsAdviser: Adviser<Types> = {
  searcher,
  suggest: (...request) => suggestFor('rival', ...request).then((rival) => rival && { rival }),
};
