import { createStore, entries, set, del } from '../../node_modules/idb-keyval/dist/index.js';
import { replace } from './elements.js';

// A connection of the tests' own, to look at and tamper with what is stored.
const store = createStore('arcade-elements', 'records');

export const storedRecords = () => entries(store);
export const recordsOfKind = async (kind) =>
  (await storedRecords()).filter(([key]) => key[4] === kind);
export const putRecord = (key, value) => set(key, value, store);
export const deleteRecord = (key) => del(key, store);

/** Makes every transaction wait behind one of ours, until the returned function is called. */
export async function blockStorage() {
  let blocked = true;
  await store('readwrite', (records) => {
    const spin = () => blocked && (records.count().onsuccess = spin);
    spin();
  });
  return () => (blocked = false);
}

export function denyStorage() {
  const deny = () => {
    throw new DOMException('Access is denied.', 'SecurityError');
  };
  const restores = [
    replace(IDBFactory.prototype, 'open', deny),
    replace(IDBDatabase.prototype, 'transaction', deny),
  ];
  return () => restores.forEach((restore) => restore());
}
