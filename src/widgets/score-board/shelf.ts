import { faultOf, seal } from '../../core/save-records.js';
import { pageWide } from '../../platform/page-wide.js';
import { keysUnder, readAll, transact } from '../../platform/storage/database.js';
import { patiently } from '../../platform/storage/patience.js';
import type { Address } from '../../platform/storage/save-slot.js';
import type { Result } from './source.js';

/** The results that storage has not taken, by shelf and then by run. */
const unstored = pageWide('results', () => new Map<string, Map<string, Result>>());

/** Results kept beside a save: a ranking, or those that wait to be sent. It works without storage. */
export class Shelf {
  readonly #prefix: string[];
  readonly #usesStorage: boolean;
  readonly #memory: Map<string, Result>;

  constructor(address: Address, kind: 'scores' | 'unsent', usesStorage: boolean) {
    this.#prefix = [...address, kind];
    this.#usesStorage = usesStorage;
    const name = JSON.stringify([this.#prefix, usesStorage]);
    if (!unstored.has(name)) unstored.set(name, new Map());
    this.#memory = unstored.get(name)!;
  }

  /** The best first; of equals, the earlier. */
  async list(): Promise<Result[]> {
    const memory = [...this.#memory.values()];
    const records = await this.#try('readonly', (store) =>
      readAll(store, keysUnder(...this.#prefix)),
    );
    const stored = (records ?? []).filter((record) => !faultOf(record)) as Result[];
    const byRun = new Map([...stored, ...memory].map((result) => [result.runId, result]));
    return [...byRun.values()].sort(
      (one, other) => other.score - one.score || one.time - other.time,
    );
  }

  async put(result: Result): Promise<void> {
    this.#memory.set(result.runId, result);
    const isStored = await this.#try('readwrite', (store) =>
      store.put(seal(result), [...this.#prefix, result.runId]),
    );
    if (isStored && this.#memory.get(result.runId) === result) this.#memory.delete(result.runId);
  }

  async remove({ runId }: Result): Promise<void> {
    this.#memory.delete(runId);
    await this.#try('readwrite', (store) => store.delete([...this.#prefix, runId]));
  }

  async #try<Value>(
    mode: IDBTransactionMode,
    work: (store: IDBObjectStore) => Value | Promise<Value>,
  ): Promise<Value | void> {
    if (this.#usesStorage) return patiently(transact(mode, work));
  }
}
