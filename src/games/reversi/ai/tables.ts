import type { Search } from '../../../core/search.js';
import { ENTRIES, MY_MOBILITY, PATTERNS, rewriteAll } from './patterns.js';
import { DISC, EMPTY, MINE, THEIRS } from './position.js';

/**
 * The trained weights as ASCII, one character each: all the bases, then all the slopes. Of an
 * entry and its mirror image only the first is there.
 */
export type Tables = string;

/** The character code of a weight of zero, and how many steps a weight can be from it. */
export const ZERO_CODE = 83;
export const MAX_STEPS = 43;
export const STEP = DISC / 4;

/** Entries filled in between two yields. */
const BATCH = 4096;

/** Finds where each entry's weights are in the tables, and how many there are of each kind. */
export function* findSlots(): Search<{ slots: Int32Array; count: number }> {
  const slots = new Int32Array(ENTRIES);
  let count = 0;
  for (const { start, entries, mirror } of PATTERNS) {
    const images = rewriteAll(mirror, [EMPTY, MINE, THEIRS]);
    for (let index = 0; index < entries; index++) {
      if (index % BATCH === 0) yield;
      slots[start + index] = images[index] < index ? slots[start + images[index]] : count++;
    }
  }
  for (let entry = MY_MOBILITY; entry < ENTRIES; entry++) slots[entry] = count++;
  return { slots, count };
}

/**
 * Lays weights out for the evaluation. An entry's base and slope share a word, so that one addition
 * sums both. The patterns follow again with the colours swapped, for every other ply of a search.
 */
export function* spreadWeights(
  slots: Int32Array,
  baseAt: (slot: number) => number,
  slopeAt: (slot: number) => number,
): Search<Int32Array> {
  const weights = new Int32Array(ENTRIES * 2);
  for (let entry = 0; entry < ENTRIES; entry++) {
    if (entry % BATCH === 0) yield;
    weights[entry] = baseAt(slots[entry]) + (slopeAt(slots[entry]) << 16);
  }
  for (const { start, entries, mirror } of PATTERNS) {
    const swapped = rewriteAll([...mirror.keys()], [EMPTY, THEIRS, MINE]);
    for (let index = 0; index < entries; index++) {
      if (index % BATCH === 0) yield;
      weights[ENTRIES + start + index] = weights[start + swapped[index]];
    }
  }
  return weights;
}

export function* unpackTables(tables: Tables): Search<Int32Array> {
  const { slots, count } = yield* findSlots();
  if (tables?.length !== count * 2) {
    throw RangeError(`The Reversi tables must be ${count * 2} characters, not ${tables?.length}.`);
  }
  const weightAt = (at: number): number => (tables.charCodeAt(at) - ZERO_CODE) * STEP;
  return yield* spreadWeights(slots, weightAt, (slot) => weightAt(count + slot));
}
