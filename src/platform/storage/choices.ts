import { promisifyRequest } from 'idb-keyval';
import { pageWide } from '../page-wide.js';
import { transact } from './database.js';

/** The choices made on this page. They hold here even where they cannot be stored. */
export const choicesMade = pageWide('choices', () => new Map<string, unknown>());

/** One of the player's own choices, such as `muted`. It is untrusted, and absent if never made. */
export async function readChoice(name: string, mayUseStorage: boolean): Promise<unknown> {
  const stored = mayUseStorage
    ? await transact('readonly', (store) => promisifyRequest(store.get(name))).catch(() => {})
    : undefined;
  return choicesMade.get(name) ?? stored;
}

export function writeChoice(name: string, value: unknown, mayUseStorage: boolean): void {
  choicesMade.set(name, value);
  // A game's own saving tells the host when storage fails.
  if (mayUseStorage) transact('readwrite', (store) => void store.put(value, name)).catch(() => {});
}
