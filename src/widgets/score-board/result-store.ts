import { promisifyRequest } from 'idb-keyval';
import { faultOf, seal } from '../../core/save-records.js';
import { pageWide } from '../../platform/page-wide.js';
import { keysUnder, transact } from '../../platform/storage/database.js';
import { patiently } from '../../platform/storage/patience.js';
import type { Result } from './source.js';

export type ResultKey = (string | number)[];

/** The results that storage has not taken, with their keys. */
const unstored = pageWide('unstored-results', () => new Map<string, [ResultKey, Result]>());

/** Results kept beside the saves: rankings, and those that wait to be sent. It works without storage. */
export class ResultStore {
  constructor(readonly usesStorage: boolean) {}

  /** The results under a prefix whose keys pass a test. `onLate` is called if storage answers too late to be included. */
  async read(
    prefix: ResultKey,
    isWanted: (key: ResultKey) => boolean,
    onLate?: () => void,
  ): Promise<[ResultKey, Result][]> {
    const memory = [...unstored].filter(
      ([name, [key]]) =>
        name === this.#nameOf(key) &&
        prefix.every((part, index) => part === key[index]) &&
        isWanted(key),
    );
    const reading = this.usesStorage ? readStored(prefix, isWanted) : Promise.resolve([]);
    const stored = await patiently(reading);
    if (!stored) reading.then(onLate, () => {});
    const named = (stored ?? []).map((entry) => [this.#nameOf(entry[0]), entry] as const);
    return [...new Map([...named, ...memory]).values()];
  }

  async put(key: ResultKey, result: Result): Promise<void> {
    const name = this.#nameOf(key);
    unstored.set(name, [key, result]);
    if (!this.usesStorage) return;
    const writing = transact('readwrite', (store) => store.put(seal(result), key));
    await patiently(
      writing.then(() => unstored.get(name)?.[1] === result && unstored.delete(name)),
    );
  }

  async remove(key: ResultKey): Promise<void> {
    unstored.delete(this.#nameOf(key));
    if (this.usesStorage) await patiently(transact('readwrite', (store) => store.delete(key)));
  }

  #nameOf(key: ResultKey): string {
    return JSON.stringify([key, this.usesStorage]);
  }
}

function readStored(
  prefix: ResultKey,
  isWanted: (key: ResultKey) => boolean,
): Promise<[ResultKey, Result][]> {
  return transact('readonly', async (store) => {
    const keys = (
      (await promisifyRequest(store.getAllKeys(keysUnder(...prefix)))) as ResultKey[]
    ).filter(isWanted);
    const records = await Promise.all(keys.map((key) => promisifyRequest<Result>(store.get(key))));
    return keys.flatMap((key, index): [ResultKey, Result][] =>
      faultOf(records[index]) ? [] : [[key, records[index]]],
    );
  });
}
