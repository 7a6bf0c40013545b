import { promisifyRequest } from 'idb-keyval';
import { pageWide } from '../page-wide.js';
import { keysUnder, readAll, transact } from './database.js';
import { patiently } from './patience.js';

/** Longer than a player waits for a board: to miss a token would make another player of them. */
const PATIENCE_MS = 3000;

/** What storage has not taken, by key. */
const unstored = pageWide('server-records', () => new Map<string, unknown>());

/** What a page keeps of its dealings with a server, under one prefix. It works without storage. */
export class ServerRecords {
  readonly #prefix: string[];
  readonly #usesStorage: boolean;

  constructor(prefix: string[], usesStorage: boolean) {
    // No game's id has this sign.
    this.#prefix = ['#server', ...prefix];
    this.#usesStorage = usesStorage;
  }

  async get<Value>(...name: string[]): Promise<Value | undefined> {
    const key = [...this.#prefix, ...name];
    const held = unstored.get(JSON.stringify(key)) as Value | undefined;
    return held ?? this.#use('readonly', (store) => promisifyRequest<Value>(store.get(key)));
  }

  /** Those whose name begins with `kind`. A record may be listed twice while it is being stored. */
  async all<Value>(kind: string): Promise<Value[]> {
    const start = JSON.stringify([...this.#prefix, kind]).slice(0, -1);
    const held = [...unstored].filter(([name]) => name.startsWith(start));
    const range = (): IDBKeyRange => keysUnder(...this.#prefix, kind);
    const stored = await this.#use('readonly', (store) => readAll(store, range()));
    return [...(stored ?? []), ...held.map(([, value]) => value)] as Value[];
  }

  async put(value: unknown, ...name: string[]): Promise<void> {
    const key = [...this.#prefix, ...name];
    unstored.set(JSON.stringify(key), value);
    const isStored = await this.#use('readwrite', (store) => !!store.put(value, key));
    if (isStored && unstored.get(JSON.stringify(key)) === value)
      unstored.delete(JSON.stringify(key));
  }

  async remove(...name: string[]): Promise<void> {
    const key = [...this.#prefix, ...name];
    unstored.delete(JSON.stringify(key));
    await this.#use('readwrite', (store) => store.delete(key));
  }

  /** `undefined` where storage may not be used, fails or is silent. */
  async #use<Result>(
    mode: IDBTransactionMode,
    work: (store: IDBObjectStore) => Result | Promise<Result>,
  ): Promise<Result | undefined> {
    if (!this.#usesStorage) return undefined;
    return (await patiently(transact(mode, work), PATIENCE_MS)) as Result | undefined;
  }
}
