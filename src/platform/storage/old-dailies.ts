import { promisifyRequest } from 'idb-keyval';
import { addDays, isDay, type Day } from '../../core/days.js';
import { keysUnder, transact } from './database.js';
import type { Address } from './save-slot.js';

const DAYS_KEPT = 30;

/** What outlasts its day: scores that have yet to be sent, and saves that were set aside. */
const KEPT = ['unsent', 'aside'];

/**
 * Marks a save as a daily one that was opened today, and removes those that were last opened long
 * ago. The mark spares a save whose host wrote out a date as its seed.
 */
export function tidyDailies(address: Address, today: Day): Promise<void> {
  const oldest = addDays(today, -DAYS_KEPT);
  return transact('readwrite', async (store) => {
    const keysIn = async (range?: IDBKeyRange): Promise<string[][]> =>
      (await promisifyRequest(store.getAllKeys(range))) as string[][];
    const readMark = async (key: string[]): Promise<{ key: string[]; opened: Day }> => {
      const opened: unknown = await promisifyRequest(store.get(key));
      return { key, opened: isDay(opened) ? opened : key[3] };
    };
    store.put(today, [...address, 'transient']);
    const keys = (await keysIn()).filter((key) => key[4] === 'transient');
    const marks = await Promise.all(keys.map(readMark));
    // A day that is far from every other may be a wrong clock's, and is not trusted to remove any.
    if (!marks.some(({ opened }) => opened >= oldest && opened < today)) return;
    for (const mark of marks) {
      if (mark.opened >= oldest) continue;
      for (const key of await keysIn(keysUnder(...mark.key.slice(0, 4))))
        if (!KEPT.includes(key[4])) store.delete(key);
    }
  });
}
