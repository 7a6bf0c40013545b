import { isBegun, type SavedRun } from '../../core/run.js';
import { transact } from './database.js';
import { patiently } from './patience.js';
import { kindsBetween, readSave, type Address } from './save-slot.js';

/**
 * Up to 0.2.0, a server's game had one save for all days, with its board and player in the seed's
 * place. This takes that save's run out of there, if it is wanted.
 */
export async function takeOlderSave(
  address: Address,
  isWanted: (run: SavedRun) => boolean,
): Promise<SavedRun | undefined> {
  const { run } = (await patiently(readSave(address)))?.save ?? {};
  if (!run || !isBegun(run, run.facts) || !isWanted(run)) return undefined;
  const records = kindsBetween(address, 'closing', 'time');
  transact('readwrite', (store) => store.delete(records)).catch(() => {});
  return run;
}
