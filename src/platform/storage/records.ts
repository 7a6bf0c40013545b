import { promisifyRequest } from 'idb-keyval';
import { faultOf, seal } from '../../core/save-records.js';
import { pageWide } from '../page-wide.js';
import { keysUnder, transact } from './database.js';
import { patiently } from './patience.js';

export type RecordKey = (string | number)[];

/** The records that storage has not taken, with their keys. */
const unstored = pageWide('unstored-records', () => new Map<string, [RecordKey, unknown]>());

export interface Keeping {
  usesStorage: boolean;
  /** Each has a checksum, and one that is damaged is passed over. */
  isSealed?: boolean;
  patienceMs?: number;
}

/** Records that are kept beside the saves. It works without storage, for as long as the page lasts. */
export class Records<Value> {
  readonly #keeping: Keeping;

  constructor(keeping: Keeping) {
    this.#keeping = keeping;
  }

  /** Those under a prefix whose keys pass a test. `onLate` is called if storage answers too late to be included. */
  async read(
    prefix: RecordKey,
    isWanted: (key: RecordKey) => boolean = () => true,
    onLate?: () => void,
  ): Promise<[RecordKey, Value][]> {
    const { usesStorage, patienceMs } = this.#keeping;
    const memory = [...unstored].filter(
      ([name, [key]]) =>
        name === this.#nameOf(key) &&
        prefix.every((part, index) => part === key[index]) &&
        isWanted(key),
    );
    const reading = usesStorage ? this.#readStored(prefix, isWanted) : Promise.resolve([]);
    const stored = await patiently(reading, patienceMs);
    if (!stored) reading.then(onLate, () => {});
    const named = (stored ?? []).map((entry) => [this.#nameOf(entry[0]), entry] as const);
    return [...new Map([...named, ...memory]).values()] as [RecordKey, Value][];
  }

  async get(key: RecordKey): Promise<Value | undefined> {
    return (await this.read(key, ({ length }) => length === key.length))[0]?.[1];
  }

  async put(key: RecordKey, value: Value): Promise<void> {
    const { usesStorage, isSealed, patienceMs } = this.#keeping;
    const name = this.#nameOf(key);
    unstored.set(name, [key, value]);
    if (!usesStorage) return;
    const record = isSealed ? seal(value as object) : value;
    const forget = (): unknown => unstored.get(name)?.[1] === value && unstored.delete(name);
    await patiently(
      transact('readwrite', (store) => store.put(record, key)).then(forget),
      patienceMs,
    );
  }

  async remove(key: RecordKey): Promise<void> {
    const { usesStorage, patienceMs } = this.#keeping;
    unstored.delete(this.#nameOf(key));
    if (usesStorage)
      await patiently(
        transact('readwrite', (store) => store.delete(key)),
        patienceMs,
      );
  }

  #nameOf(key: RecordKey): string {
    return JSON.stringify([key, this.#keeping.usesStorage]);
  }

  #readStored(
    prefix: RecordKey,
    isWanted: (key: RecordKey) => boolean,
  ): Promise<[RecordKey, unknown][]> {
    return transact('readonly', async (store) => {
      const all = (await promisifyRequest(store.getAllKeys(keysUnder(...prefix)))) as RecordKey[];
      const keys = all.filter(isWanted);
      const records = await Promise.all(
        keys.map((key) => promisifyRequest<unknown>(store.get(key))),
      );
      return keys
        .map((key, index): [RecordKey, unknown] => [key, records[index]])
        .filter(([, record]) => !this.#keeping.isSealed || !faultOf(record));
    });
  }
}
