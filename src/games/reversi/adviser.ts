import type { Effort } from '../../core/search.js';
import type { Position } from '../../platform/search/adviser.js';
import { Searcher } from '../../platform/search/searcher.js';
import type { ReversiEngine } from './ai/engine.js';
import { hasPatterns, TOP_LEVEL } from './ai/levels.js';
import type { Tables } from './ai/tables.js';
import type { Types } from './rules.js';

const searcher = new Searcher<ReversiEngine>({
  worker: () => import('./worker.js?worker&inline'),
  engine: () => import('./ai/engine.js'),
  tables: () => import('./ai/weights.js'),
});

/** How long after their fetch begins a move still waits for the large tables. */
const PATIENCE_MS = 500;

let largeTables: Tables | undefined;
let waiting: Promise<void> | undefined;

/** Never holds a game up: a slow fetch goes on unwaited for, and after a failure the next call tries again. */
function fetchLargeTables(): Promise<void> {
  return (waiting ??= new Promise((resolve) => {
    const timer = setTimeout(resolve, PATIENCE_MS);
    void import('./ai/large-weights.js')
      .then(({ tables }) => (largeTables = tables))
      .catch(() => (waiting = undefined))
      .then(() => {
        clearTimeout(timer);
        resolve();
      });
  }));
}

/** With no level, it plays as the top one does, but fetches no weights of its own. */
async function suggest(
  { state: { board, turn }, options: { rules, seed } }: Position<Types>,
  effort: Effort,
  signal?: AbortSignal,
): Promise<Types['move'] | null> {
  const request = { board, turn, rules, seed, ...effort };
  if (effort.level === TOP_LEVEL && hasPatterns(request)) await fetchLargeTables();
  return searcher.run('suggest', { ...request, largeTables }, signal);
}

export const adviser = { searcher, suggest };
