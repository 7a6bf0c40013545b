import { paced } from '../../core/pace.js';
import type { Engine } from '../../core/search.js';

/** As a method, since each engine takes tables of its own type. */
export type EngineFactory<Made extends Engine> = {
  create(tables: unknown): Made | Promise<Made>;
}['create'];

export type ToWorker = { tables: unknown } | { name: string; request: unknown } | 'cancel';

/** One answer to the tables, and one to each search, even a cancelled one. */
export type FromWorker = { result?: unknown; error?: unknown };

export async function runSearch(
  engine: Engine,
  name: string,
  request: unknown,
  signal?: AbortSignal,
): Promise<unknown> {
  if (!engine[name]) throw RangeError(`There is no search named ${name}.`);
  return paced(
    engine[name](request, () => performance.now()),
    { signal },
  );
}
