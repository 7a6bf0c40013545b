import type { Effort } from '../../core/search.js';
import type { Position } from '../../platform/search/adviser.js';
import { Searcher } from '../../platform/search/searcher.js';
import type { Engine2048 } from './ai/engine.js';
import type { Types } from './rules.js';

const searcher = new Searcher<Engine2048>({
  worker: () => import('./worker.js?worker&inline'),
  engine: () => import('./ai/engine.js'),
});

/** The engine is told the board and the odds, and never the seed or the generator. */
function suggest(
  { state, options }: Position<Types>,
  effort: Effort,
  signal?: AbortSignal,
): Promise<Types['move'] | null> {
  return searcher.run(
    'suggest',
    { board: state.board, startValue: options.startValue, ...effort },
    signal,
  );
}

export const adviser = { searcher, suggest };
