import { parts } from './engine-parts.js';
import { slots, SLOTS } from './model.js';

const { DISC, MAX_STEPS, PATTERNS, STEP, ZERO_CODE } = parts;

/** A weight becomes zero, which costs almost no space, unless uses x weight² reaches this. */
const WORTH_KEEPING = 33;

function stepsOf(weight) {
  return Math.max(-MAX_STEPS, Math.min(MAX_STEPS, Math.round((weight * DISC) / STEP)));
}

function roundSlots(model, uses, from, to) {
  for (let at = from * 2; at < to * 2; at++) {
    const weight = model.weights[at];
    const isKept = uses[at >> 1] * weight ** 2 >= WORTH_KEEPING;
    model.weights[at] = isKept ? (stepsOf(weight) * STEP) / DISC : 0;
  }
  model.frozen.fill(1, from, to);
}

/** Rounds the largest tables first, and lets the others make up for what that loses. */
export function roundWeights(model, samples, uses) {
  const bounds = [...[0, 2, 3, 6].map((pattern) => slots[PATTERNS[pattern].start]), SLOTS];
  for (let group = 1; group < bounds.length; group++) {
    if (group > 1) model.fit(samples, uses, 1, 0.3);
    roundSlots(model, uses, bounds[group - 1], bounds[group]);
  }
}

/** The text of weights.ts. */
export function writeModule({ weights }) {
  const characters = (kind) =>
    Array.from({ length: SLOTS }, (_, slot) =>
      String.fromCharCode(ZERO_CODE + stepsOf(weights[slot * 2 + kind])),
    ).join('');
  const tables = (characters(0) + characters(1)).replaceAll('\\', '\\\\');
  return `// Written by tools/reversi/train.js.
import type { Tables } from './tables.js';

export const tables: Tables =
  '${tables}';
`;
}
