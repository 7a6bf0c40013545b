import { createStore, promisifyRequest, type UseStore } from 'idb-keyval';
import { pageWide } from '../page-wide.js';

/** May await its own requests and nothing else, or the transaction closes. */
type Work<Result> = (store: IDBObjectStore) => Result | Promise<Result>;

/** The loader opens it while the games' code is on its way. */
const shared = pageWide('database', (): { connection?: UseStore | undefined } => ({}));

async function run<Result>(store: IDBObjectStore, work: Work<Result>): Promise<Result> {
  const { transaction } = store;
  const finishing = (async () => {
    try {
      const result = await work(store);
      transaction.commit();
      return result;
    } catch (error) {
      // Half a save is worse than none.
      if (!transaction.error) transaction.abort();
      throw error;
    }
  })();
  return (await Promise.all([finishing, promisifyRequest(transaction)]))[0];
}

/** Makes the next transaction open the database anew, as an open that hangs may never end. */
export function forgetConnection(): void {
  shared.connection = undefined;
}

/**
 * An open connection would block whoever deletes or upgrades the database. This stands outside
 * `transact`, where it would keep the last transaction's element alive.
 */
function giveWay(this: IDBDatabase): void {
  this.close();
  forgetConnection();
}

/** Runs one transaction on our own database, and settles once it has committed. */
export async function transact<Result>(
  mode: IDBTransactionMode,
  work: Work<Result>,
): Promise<Result> {
  // Being async also catches the synchronous throw that comes where storage is denied.
  const connection = (shared.connection ??= createStore('arcade-elements', 'records'));
  try {
    return await connection(mode, (store) => {
      store.transaction.db.onversionchange = giveWay;
      return run(store, work);
    });
  } catch (error) {
    // A dead connection stays dead, so the next transaction opens a new one.
    forgetConnection();
    throw error;
  }
}

/** Every record whose key begins with `prefix`, in key order. */
export function keysUnder(...prefix: IDBValidKey[]): IDBKeyRange {
  // An array sorts after every string and number.
  return IDBKeyRange.bound(prefix, [...prefix, []]);
}

export function readAll(store: IDBObjectStore, range: IDBKeyRange): Promise<unknown[]> {
  return promisifyRequest(store.getAll(range));
}
