import { plainWord } from '../core/option.js';

/** `time-limit` for `timeLimit` or `TIME_LIMIT`, and a CSS property without its dashes. */
function plainName(written: string): string {
  return plainWord(written.replace(/(?<=[a-z])(?=[A-Z])|_/g, '-')).replace(/^--/, '');
}

/** The names and values in a page's address, also after editors and mailers have been at it. */
export function parametersOf({ search, hash }: URL): [name: string, value: string][] {
  // WordPress writes an ampersand as `&#038;`, where the browser takes the fragment to begin.
  const query = (/^#0*38;/.test(hash) ? search + hash : search)
    .replace(/&(amp(;|%3B)|#0*38;)+/gi, '&')
    // A tracker may add its own query after one that is there.
    .replace(/(?<!^)\?(?=utm_\w+=|\w*clid=)/gi, '&');
  return [...new URLSearchParams(query)].map(([name, value]) => [plainName(name), value]);
}

/** Whether so many letters added, dropped, changed or swapped turn one word into the other. */
function isWithin(slips: number, one: string, other: string): boolean {
  if (one === other) return true;
  if (one[0] === other[0]) return isWithin(slips, one.slice(1), other.slice(1));
  if (slips === 0) return false;
  const without = (some: number, others: number): boolean =>
    isWithin(slips - 1, one.slice(some), other.slice(others));
  const isSwapped = one[0] === other[1] && one[1] === other[0];
  return without(1, 0) || without(0, 1) || without(1, 1) || (isSwapped && without(2, 2));
}

/** The known name that this one is likely a slip for. Others belong to whoever passed the link on. */
export function nearMissOf(name: string, known: string[]): string | undefined {
  const squeezed = (word: string): string => word.replace(/[-.\s]/g, '');
  const isNear = (slips: number) => (one: string) =>
    one.length >= 4 * slips - 1 && isWithin(slips, squeezed(name), squeezed(one));
  return known.find(isNear(0)) ?? known.find(isNear(1)) ?? known.find(isNear(2));
}
