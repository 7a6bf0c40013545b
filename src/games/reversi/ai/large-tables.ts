// Reads the large weights, which are level 6's. The trainer shares all that describes them.
import type { Search } from '../../../core/search.js';
import { Layout, PHASE_SCALE, phaseOf, rewriteAll, type Weights } from './patterns.js';
import { DISC, EMPTY, MINE, THEIRS } from './position.js';
import { addSwappedSet, BATCH, checkLength, SHAPES, ZERO_CODE, type Tables } from './tables.js';

export const LARGE_SHAPES = [
  'a1 b1 c1 d1 a2 b2 c2 a3 b3 a4',
  'a1 c1 d1 e1 f1 h1 c2 d2 e2 f2',
  'a5 a4 a3 a2 a1 b2 b1 c1 d1 e1',
  ...SHAPES,
];

/** What one step of a character is worth, and how many steps a weight can be from zero. */
export const LARGE_STEP = DISC / 8;
export const MAX_STEPS = 43;

/** What each disc on the board adds to the doubt. It fits what tools/reversi/doubts.js prints. */
const DOUBT_PER_DISC = 6;

/** The numbers of empty squares between which an entry's worth changes at a steady rate. */
const STAGE_BOUNDS = [0, 18, 30, 64];

/** An entry is the sum of this many weights, each times its term. */
export const TERMS = 8;

/**
 * The first four terms say whose position is better, and so change sign with the colours. The
 * others say what it is worth to have the move. `parity` is 1 or -1, by who is to move last.
 */
export function termsAt(empties: number, parity = empties & 1 ? 1 : -1): number[] {
  const phase = phaseOf(empties) / PHASE_SCALE;
  const [late, early] = [1, 2].map((bound) => phaseOf(STAGE_BOUNDS[bound]) / PHASE_SCALE);
  const bend = Math.max(phase - late, early - phase, 0) - 1 / 4;
  return [1, phase, bend, parity / 4, 1 / 2, phase / 2, parity / 2, (parity * phase) / 2];
}

/**
 * Entries that differ only by a mirror or by the colours share a slot of weights. An entry's code
 * is twice its slot, plus one if its colours are the other way round.
 */
export function* findCodes(layout: Layout): Search<{ codes: Int32Array; slots: number }> {
  const codes = new Int32Array(layout.entries);
  let slots = 0;
  for (const { start, entries, mirror, swapped } of layout.patterns) {
    const images = rewriteAll(mirror, [EMPTY, MINE, THEIRS]);
    for (let index = 0; index < entries; index++) {
      if (index % BATCH === 0) yield;
      const opposite = Math.min(swapped[index], images[swapped[index]]);
      if (images[index] < index) codes[start + index] = codes[start + images[index]];
      else codes[start + index] = opposite < index ? codes[start + opposite] ^ 1 : 2 * slots++;
    }
  }
  for (let entry = layout.myMobility; entry < layout.entries; entry++) codes[entry] = 2 * slots++;
  return { codes, slots };
}

/** What one step of each term adds to an entry in a stage, with the base and slope in one word. */
function stepsIn(stage: number, parity: number): number[] {
  const ends = STAGE_BOUNDS.slice(stage, stage + 2);
  const [from, to] = ends.map((empties) => phaseOf(empties) / PHASE_SCALE);
  const [first, last] = ends.map((empties) => termsAt(empties, parity));
  return first.map((value, term) => {
    const slope = (last[term] - value) / (to - from);
    return (value - slope * from) * LARGE_STEP + ((slope * LARGE_STEP) << 16);
  });
}

/** Sums the terms for each code. */
function* worthsOf(tables: Tables, steps: number[]): Search<Int32Array> {
  const slots = tables.length / TERMS;
  const worths = new Int32Array(slots * 2);
  for (let term = 0; term < TERMS; term++) {
    addTerm(worths, tables.slice(term * slots), steps[term] | 0, term < TERMS / 2 ? -1 : 1);
    yield;
  }
  return worths;
}

function addTerm(worths: Int32Array, weights: string, step: number, swapSign: number): void {
  for (let code = 0; code < worths.length; code += 2) {
    const worth = Math.imul(weights.charCodeAt(code >> 1) - ZERO_CODE, step);
    worths[code] += worth;
    worths[code + 1] += Math.imul(worth, swapSign);
  }
}

/** The tables hold every slot's weight for the first term, then for the second, and so on. */
export function* unpackLargeTables(tables: Tables): Search<Weights> {
  const layout = new Layout(LARGE_SHAPES);
  const { entries } = layout;
  const { codes, slots } = yield* findCodes(layout);
  checkLength(tables, slots * TERMS);
  // A phase is a stage with an even or an odd number of empty squares, and has a set for each colour.
  const phases = (STAGE_BOUNDS.length - 1) * 2;
  const values = new Int32Array(phases * 2 * entries);
  for (let phase = 0; phase < phases; phase++) {
    const worths = yield* worthsOf(tables, stepsIn(phase >> 1, phase & 1 ? 1 : -1));
    const set = phase * 2 * entries;
    for (let entry = 0; entry < entries; entry++) values[set + entry] = worths[codes[entry]];
    yield* addSwappedSet(layout, values, set);
  }
  const setStarts = new Int32Array(65 * 2);
  const doubts = new Int32Array(65);
  for (let empties = 0; empties <= 64; empties++) {
    const stage = STAGE_BOUNDS.slice(1).findIndex((bound) => empties <= bound);
    const set = (stage * 2 + (empties & 1)) * 2 * entries;
    setStarts.set([set, set + entries], empties * 2);
    doubts[empties] = (64 - empties) * DOUBT_PER_DISC;
  }
  return { layout, values, setStarts, doubts };
}
