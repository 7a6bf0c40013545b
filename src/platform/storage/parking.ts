/*
 * A browser drops the transactions that a closing page has not finished, and any of them can be
 * held up by another. So such a page also parks its records in localStorage, where a write is done
 * at once. They stay there only until they are in the database.
 */
import { transact } from './database.js';

const PREFIX = 'arcade-elements:closing:';

type Entry = [key: IDBValidKey, value: unknown];

function ifAllowed(useLocalStorage: () => unknown): void {
  try {
    useLocalStorage();
  } catch {
    // It is full or denied, and the database must do what it can alone.
  }
}

async function deliver(text: string): Promise<void> {
  const entries = JSON.parse(text) as Entry[];
  await transact('readwrite', (store) => {
    for (const [key, value] of entries) store.put(value, key);
  });
}

/** Leaves alone what the same writer has parked since. */
function unpark(name: string, text: string): void {
  ifAllowed(() => localStorage[name] === text && localStorage.removeItem(name));
}

/** Stores records even if the page goes now. */
export function putBeforeClosing(writer: string, entries: Entry[]): Promise<void> {
  const text = JSON.stringify(entries);
  ifAllowed(() => localStorage.setItem(PREFIX + writer, text));
  return deliver(text).then(() => unpark(PREFIX + writer, text));
}

/** Stores what closed pages have parked, ahead of any transaction that is begun after this. */
export function collectParked(): void {
  ifAllowed(() => {
    for (const [name, text] of Object.entries<string>(localStorage)) {
      // If it fails, the next read tries again.
      if (name.startsWith(PREFIX))
        deliver(text).then(
          () => unpark(name, text),
          () => {},
        );
    }
  });
}
