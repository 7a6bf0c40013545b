import { promisifyRequest } from 'idb-keyval';
import type { Day } from '../../core/days.js';
import { transact } from './database.js';

export type AttemptPlace = [game: string, key: string, variant: string];

/** One beginning of a run, and the day whose attempt it took. */
export type Attempt = [day: Day, id: string];

/** Each stands in its record's key, so it is written with no read, and no tab can undo another's. */
export function writeAttempt(place: AttemptPlace, attempt: Attempt): Promise<unknown> {
  return transact('readwrite', (store) => store.put(true, [...place, ['attempts', ...attempt]]));
}

export async function readAttempts(place: AttemptPlace): Promise<Attempt[]> {
  const range = IDBKeyRange.bound([...place, ['attempts']], [...place, ['attempts', []]]);
  const keys = await transact('readonly', (store) => promisifyRequest(store.getAllKeys(range)));
  return (keys as string[][][]).map(([, , , [, day, id]]) => [day, id]);
}
