import type { RunResult } from '../../core/stats.js';
import { transact } from './database.js';
import type { Address } from './save-slot.js';

/** A list takes the seed's place, so that results belong to no one day's save and outlast it. */
export function resultKey([game, key, variant]: Address, runId: IDBValidKey): IDBValidKey {
  return [game, key, variant, ['results', runId]];
}

export function writeResult(address: Address, result: RunResult): Promise<unknown> {
  return transact('readwrite', (store) => store.put(result, resultKey(address, result.runId)));
}
