// Reads the small weights, on which the moves of levels 1 to 5 depend.
import type { Search } from '../../../core/search.js';
import { Layout, rewriteAll, type Weights } from './patterns.js';
import { DISC, EMPTY, MINE, THEIRS } from './position.js';

/** Trained weights as ASCII, one character each. */
export type Tables = string;

/** The character code of a weight of zero. */
export const ZERO_CODE = 83;
const STEP = DISC / 4;

/** Entries filled in between two yields. */
export const BATCH = 4096;

export const SHAPES = [
  'b2 a1 b1 c1 d1 e1 f1 g1 h1 g2',
  'a1 b1 c1 d1 e1 a2 b2 c2 d2 e2',
  'a1 b1 c1 a2 b2 c2 a3 b3 c3',
  'a2 b2 c2 d2 e2 f2 g2 h2',
  'a3 b3 c3 d3 e3 f3 g3 h3',
  'a4 b4 c4 d4 e4 f4 g4 h4',
  'a1 b2 c3 d4 e5 f6 g7 h8',
  'b1 c2 d3 e4 f5 g6 h7',
  'c1 d2 e3 f4 g5 h6',
  'd1 e2 f3 g4 h5',
  'e1 f2 g3 h4',
];

/** What each move of a game adds to the doubt, in the units of an evaluation. */
const DOUBT_PER_MOVE = 7;

export function checkLength(tables: Tables, length: number): void {
  if (tables?.length !== length) {
    throw RangeError(`The Reversi tables must be ${length} characters, not ${tables?.length}.`);
  }
}

/** Finds each entry's place in the tables. An entry and its mirror image share one. */
function* findSlots(layout: Layout): Search<{ slots: Int32Array; count: number }> {
  const slots = new Int32Array(layout.entries);
  let count = 0;
  for (const { start, entries, mirror } of layout.patterns) {
    const images = rewriteAll(mirror, [EMPTY, MINE, THEIRS]);
    for (let index = 0; index < entries; index++) {
      if (index % BATCH === 0) yield;
      slots[start + index] = images[index] < index ? slots[start + images[index]] : count++;
    }
  }
  for (let entry = layout.myMobility; entry < layout.entries; entry++) slots[entry] = count++;
  return { slots, count };
}

/** Fills in the set that follows the one at `set`, with the same entries for the other colour. */
export function* addSwappedSet(layout: Layout, values: Int32Array, set: number): Search<void> {
  const next = set + layout.entries;
  for (const { start, entries, swapped } of layout.patterns) {
    for (let index = 0; index < entries; index++) {
      values[next + start + index] = values[set + start + swapped[index]];
    }
    yield;
  }
  values.copyWithin(next + layout.myMobility, set + layout.myMobility, next);
}

/** The tables hold all the bases, then all the slopes. One set serves the whole game. */
export function* unpackTables(tables: Tables): Search<Weights> {
  const layout = new Layout(SHAPES);
  const { slots, count } = yield* findSlots(layout);
  checkLength(tables, count * 2);
  const weightAt = (at: number): number => (tables.charCodeAt(at) - ZERO_CODE) * STEP;
  const values = new Int32Array(layout.entries * 2);
  for (let entry = 0; entry < layout.entries; entry++) {
    if (entry % BATCH === 0) yield;
    values[entry] = weightAt(slots[entry]) + (weightAt(count + slots[entry]) << 16);
  }
  yield* addSwappedSet(layout, values, 0);
  return {
    layout,
    values,
    setStarts: Int32Array.from({ length: 65 * 2 }, (_, at) => (at & 1) * layout.entries),
    doubts: Int32Array.from({ length: 65 }, (_, empties) => (60 - empties) * DOUBT_PER_MOVE),
  };
}
