import { pageWide } from '../platform/page-wide.js';
import type { Address } from '../platform/storage/save-slot.js';

/** The saves in use on this page, so that no two elements write to one. */
const claims = pageWide('save-claims', () => new Set<string>());

/** Takes a save for one element. `undefined` if another has it; else the way to give it back. */
export function claimSave(address: Address): (() => void) | undefined {
  const name = JSON.stringify(address);
  if (claims.has(name)) return undefined;
  claims.add(name);
  return () => claims.delete(name);
}

/** The address itself if it is free, else the first free one with an ordinal after its key. */
export function freeAddress([game, key, variant, seed]: Address): Address {
  for (let ordinal = 1; ; ordinal++) {
    const address: Address = [game, ordinal > 1 ? `${key}#${ordinal}` : key, variant, seed];
    if (!claims.has(JSON.stringify(address))) return address;
  }
}
