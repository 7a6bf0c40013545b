import type { Effort } from '../../core/search.js';
import type { Position } from '../../platform/search/adviser.js';
import { Searcher } from '../../platform/search/searcher.js';
import type { ReversiEngine } from './ai/engine.js';
import type { Types } from './rules.js';

const searcher = new Searcher<ReversiEngine>({
  worker: () => import('./worker.js?worker&inline'),
  engine: () => import('./ai/engine.js'),
  tables: () => import('./ai/weights.js'),
});

/** With no level, it plays at full strength. */
function suggest(
  { state: { board, turn }, options: { rules, seed } }: Position<Types>,
  effort: Effort,
  signal?: AbortSignal,
): Promise<Types['move'] | null> {
  return searcher.run('suggest', { board, turn, rules, seed, ...effort }, signal);
}

export const adviser = { searcher, suggest };
