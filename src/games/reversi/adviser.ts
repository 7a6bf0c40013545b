import type { Effort } from '../../core/search.js';
import type { Position } from '../../platform/search/adviser.js';
import { Searcher } from '../../platform/search/searcher.js';
import type { ReversiEngine } from './ai/engine.js';
import { fetchLargeTables, largeTablesAtHand } from './ai/large-fetch.js';
import { hasPatterns, TOP_LEVEL } from './ai/levels.js';
import type { Types } from './rules.js';

const searcher = new Searcher<ReversiEngine>({
  worker: () => import('./worker.js?worker&inline'),
  engine: () => import('./ai/engine.js'),
  tables: () => import('./ai/weights.js'),
});

/** With no level, it plays as the top one does, but fetches no weights of its own. */
async function suggest(
  { state: { board, turn }, options: { rules, seed } }: Position<Types>,
  effort: Effort,
  signal?: AbortSignal,
): Promise<Types['move'] | null> {
  const request = { board, turn, rules, seed, ...effort };
  if (effort.level === TOP_LEVEL && hasPatterns(request)) await fetchLargeTables();
  return searcher.run('suggest', { ...request, largeTables: largeTablesAtHand() }, signal);
}

export const adviser = { searcher, suggest };
