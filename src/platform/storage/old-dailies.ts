// Fetched by an element whose seed is `daily`.
import { promisifyRequest } from 'idb-keyval';
import { keysUnder, transact } from './database.js';
import type { Address } from './save-slot.js';

const DAYS_KEPT = 30;

/** What outlasts its day: scores that have yet to be sent, and saves that were set aside. */
const KEPT = ['unsent', 'aside'];

/**
 * Marks a save as a daily one, and removes those of long ago. The mark spares a save whose host
 * wrote out a date as its seed, as for an archive.
 */
export function tidyDailies(address: Address): Promise<void> {
  const today = address[3];
  const oldest = new Date(Date.parse(today) - DAYS_KEPT * 86_400_000).toISOString().slice(0, 10);
  return transact('readwrite', async (store) => {
    const keysIn = async (range?: IDBKeyRange): Promise<string[][]> =>
      (await promisifyRequest(store.getAllKeys(range))) as string[][];
    store.put(true, [...address, 'transient']);
    const marks = (await keysIn()).filter((key) => key[4] === 'transient');
    // A day that is far from every other may be a wrong clock's, and is not trusted to remove any.
    if (!marks.some(([, , , day]) => day >= oldest && day < today)) return;
    for (const mark of marks) {
      if (mark[3] >= oldest) continue;
      for (const key of await keysIn(keysUnder(...mark.slice(0, 4))))
        if (!KEPT.includes(key[4])) store.delete(key);
    }
  });
}
