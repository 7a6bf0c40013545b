import { promisifyRequest } from 'idb-keyval';
import { readAll, transact } from './database.js';
import { kindsBetween, type Address } from './save-slot.js';

/** Moves a save's records, untouched, to where no game will write over them. */
export function setSaveAside(address: Address, label: string | number): Promise<void> {
  return transact('readwrite', async (store) => {
    const range = kindsBetween(address, 'closing', 'moves');
    const [keys, records] = await Promise.all([
      promisifyRequest(store.getAllKeys(range)),
      readAll(store, range),
    ]);
    if (keys.length > 0) store.put({ keys, records }, [...address, 'aside', label]);
    store.delete(range);
  });
}
