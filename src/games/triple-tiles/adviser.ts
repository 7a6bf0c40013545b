import type { Effort } from '../../core/search.js';
import type { Position } from '../../platform/search/adviser.js';
import { Searcher } from '../../platform/search/searcher.js';
import type { TripleTilesEngine } from './ai/engine.js';
import type { Types } from './rules.js';

const searcher = new Searcher<TripleTilesEngine>({
  worker: () => import('./worker.js?worker&inline'),
  engine: () => import('./ai/engine.js'),
});

/** A pick that provably keeps the game winnable, if one is found in time. */
function suggest(
  { state }: Position<Types>,
  effort: Effort,
  signal?: AbortSignal,
): Promise<Types['move'] | null> {
  return searcher.run('suggest', { state, ...effort }, signal);
}

export const adviser = { searcher, suggest };
