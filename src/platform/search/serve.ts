import type { Engine } from '../../core/search.js';
import { runSearch, type EngineFactory, type FromWorker, type ToWorker } from './messages.js';

/** The whole of a worker: it searches in slices too, so that it can hear a cancellation. */
export function serveEngine(createEngine: EngineFactory<Engine>): void {
  const answer: (message: FromWorker) => void = (message) => postMessage(message);
  let engine: Engine;
  let search: AbortController | undefined;
  const load = async (tables: unknown): Promise<void> => void (engine = await createEngine(tables));
  onmessage = ({ data }: MessageEvent<ToWorker>) => {
    if (data === 'cancel') return search?.abort();
    search = new AbortController();
    const work =
      'tables' in data
        ? load(data.tables)
        : runSearch(engine, data.name, data.request, search.signal);
    work.then(
      (result) => answer({ result }),
      (error: unknown) => answer({ error }),
    );
  };
}
