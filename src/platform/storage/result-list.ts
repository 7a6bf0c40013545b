import { readResult, type RunResult } from '../../core/stats.js';
import { readAll, transact } from './database.js';
import { resultKey } from './results.js';
import type { Address } from './save-slot.js';

/** The stored results of a game, save key and variant. One that is damaged is passed over. */
export async function readResults(address: Address): Promise<RunResult[]> {
  const range = IDBKeyRange.bound(resultKey(address, ''), resultKey(address, []));
  const records = await transact('readonly', (store) => readAll(store, range));
  return records.flatMap((record) => readResult(record) ?? []);
}

export function writeResults(address: Address, results: RunResult[]): Promise<void> {
  return transact('readwrite', (store) => {
    for (const result of results) store.put(result, resultKey(address, result.runId));
  });
}
