import { createStore, promisifyRequest, type UseStore } from 'idb-keyval';

/** May await its own requests and nothing else, or the transaction closes. */
type Work<Result> = (store: IDBObjectStore) => Result | Promise<Result>;

let connection: UseStore | undefined;

/** The way to interrupt each transaction that still waits for a read. */
const unfinished = new Set<() => void>();

/**
 * Aborts the transactions that wait for a read; each starts again if the page lives on. A closing
 * page never gets its answers, and a write queued behind them would be dropped along with them.
 */
export function makeWayForClosing(): void {
  for (const interrupt of unfinished) interrupt();
}

function run<Result>(store: IDBObjectStore, work: Work<Result>): Promise<Result> {
  const { transaction } = store;
  return new Promise((resolve, reject) => {
    const abort = (): void => {
      if (unfinished.delete(interrupt) && !transaction.error) transaction.abort();
    };
    const interrupt = (): void => {
      abort();
      const again = (): Promise<Result> => transact(transaction.mode, work);
      resolve(ended.then(again, again));
    };
    const ended = promisifyRequest(transaction).finally(() => unfinished.delete(interrupt));
    unfinished.add(interrupt);
    ended.catch(reject);
    Promise.resolve(store)
      .then(work)
      .then((result) => {
        unfinished.delete(interrupt);
        transaction.commit();
        resolve(ended.then(() => result));
      })
      .catch((error: unknown) => {
        reject(error);
        // Half a save is worse than none.
        abort();
      });
  });
}

/** Makes the next transaction open the database anew, as an open that hangs may never end. */
export function forgetConnection(): void {
  connection = undefined;
}

/** Runs one transaction on our own database, and settles once it has committed. */
export async function transact<Result>(
  mode: IDBTransactionMode,
  work: Work<Result>,
): Promise<Result> {
  // Being async also catches the synchronous throw that comes where storage is denied.
  connection ??= createStore('arcade-elements', 'records');
  try {
    return await connection(mode, (store) => {
      const { db } = store.transaction;
      // An open connection would block whoever deletes or upgrades the database.
      db.onversionchange = () => {
        db.close();
        forgetConnection();
      };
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
