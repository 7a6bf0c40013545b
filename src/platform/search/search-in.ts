import type { Engine } from '../../core/search.js';
import type { Searcher } from './searcher.js';

/** Runs the search of this name. It rejects with the signal's reason if that is aborted. */
export type RunSearch = <Result>(
  name: string,
  request: unknown,
  signal?: AbortSignal,
) => Promise<Result>;

/** Runs the generator functions that a module exports: in a worker where there can be one, else in short slices. */
export function searchIn(module: URL): RunSearch {
  let searcher: Searcher<Engine> | undefined;
  return async (name, request, signal) => {
    const { Searcher } = await import('./searcher.js');
    searcher ??= new Searcher<Engine>({
      worker: () => import('./module-worker.js?worker&inline'),
      engine: () => import('./module-engine.js'),
      tables: async () => ({ tables: `${module}` }),
    });
    return searcher.run(name, request, signal) as Promise<never>;
  };
}
