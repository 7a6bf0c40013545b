// Joins two people's changes to one board.
import { isRecord } from '../../../src/core/values.js';

type Fields = Record<string, unknown>;

const namesOf = (...all: Fields[]): string[] => [...new Set(all.flatMap(Object.keys))];

/** The order of fields makes no difference, and one that is `undefined` is not there. */
export function isSame(one: unknown, other: unknown): boolean {
  if (Array.isArray(one) && Array.isArray(other))
    return one.length === other.length && one.every((item, place) => isSame(item, other[place]));
  if (isRecord(one) && isRecord(other))
    return namesOf(one, other).every((name) => isSame(one[name], other[name]));
  return one === other;
}

export function changedFields(before: Fields, after: Fields): string[] {
  return namesOf(before, after).filter((name) => !isSame(before[name], after[name]));
}

/** Theirs, with my changes. Where both have changed a field, it is mine and is named in `clashes`. */
export function merge<Both extends Fields>(
  base: Both,
  mine: Both,
  theirs: Both,
): { merged: Both; clashes: string[] } {
  const own = changedFields(base, mine);
  const merged = { ...theirs, ...Object.fromEntries(own.map((name) => [name, mine[name]])) };
  const clashes = changedFields(base, theirs).filter(
    (name) => own.includes(name) && !isSame(mine[name], theirs[name]),
  );
  return { merged, clashes };
}
