import { pageWide } from '../platform/page-wide.js';
import type { Address } from '../platform/storage/save-slot.js';

/** What is in use on this page, so that no two elements write to one save. */
const claims = pageWide('save-claims', () => new Set<string>());

/** Takes something for one element. `undefined` if another has it; else the way to give it back. */
export function claim(what: readonly unknown[]): (() => void) | undefined {
  const name = JSON.stringify(what);
  if (claims.has(name)) return undefined;
  claims.add(name);
  return () => claims.delete(name);
}

/** The save key of the second element that would have the same save is `key#2`, and so on. */
export const numbered = (key: string, number = 1): string =>
  number > 1 ? `${key}#${number}` : key;

/** The first address that is free, with a number from `first` on after its key. */
export function freeAddress([game, key, variant, seed]: Address, first = 1): Address {
  for (let number = first; ; number++) {
    const address: Address = [game, numbered(key, number), variant, seed];
    if (!claims.has(JSON.stringify(address))) return address;
  }
}
