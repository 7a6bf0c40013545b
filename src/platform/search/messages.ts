import { paced } from '../../core/pace.js';
import type { Engine } from '../../core/search.js';

export type EngineFactory<Made extends Engine> = (tables: never) => Made;

export type ToWorker = { tables: unknown } | { name: string; request: unknown } | 'cancel';

/** One answer to the tables, and one to each search, even a cancelled one. */
export type FromWorker = { result?: unknown; error?: unknown };

export function runSearch(
  engine: Engine,
  name: string,
  request: unknown,
  signal?: AbortSignal,
): Promise<unknown> {
  return paced(
    engine[name](request as never, () => performance.now()),
    { signal },
  );
}
