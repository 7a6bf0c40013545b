import { promisifyRequest } from 'idb-keyval';
import { isRecord } from '../../core/values.js';
import { transact } from './database.js';

/** Option values by name. What is read is untrusted. */
export type Chosen = Record<string, unknown>;

const keyOf = (game: string, saveKey: string): IDBValidKey => [game, saveKey, 'chosen options'];

async function readFrom(store: IDBObjectStore, key: IDBValidKey): Promise<Chosen> {
  const stored: unknown = await promisifyRequest(store.get(key));
  return isRecord(stored) ? stored : {};
}

/** The options that a player has chosen for a game. There are none where storage fails. */
export function readChosen(game: string, saveKey: string): Promise<Chosen> {
  return transact('readonly', (store) => readFrom(store, keyOf(game, saveKey))).catch(() => ({}));
}

/** As `readChosen`, for a save key that starts with a copy of another's choices. */
export function inheritChosen(game: string, saveKey: string, from: string): Promise<Chosen> {
  const key = keyOf(game, saveKey);
  return transact('readwrite', async (store) => {
    if (!(await promisifyRequest(store.count(key))))
      store.put(await readFrom(store, keyOf(game, from)), key);
    return readFrom(store, key);
  }).catch(() => ({}));
}

/** Adds to what is stored, so that another tab's choice of another option stays. */
export function writeChosen(game: string, saveKey: string, change: Chosen): void {
  const key = keyOf(game, saveKey);
  const writing = transact('readwrite', async (store) => {
    store.put({ ...(await readFrom(store, key)), ...change }, key);
  });
  // A game's own saving tells the host and the player when storage fails.
  writing.catch(() => {});
}
