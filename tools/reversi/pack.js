import { parts } from './engine-parts.js';
import { slots, SLOTS } from './model.js';

const { DISC, MASK_BITS, MASK_CODE, MAX_STEPS, PATTERNS, STEP, ZERO_CODE } = parts;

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
  return moduleOf(characters(0) + characters(1));
}

function moduleOf(tables) {
  const zero = String.fromCharCode(ZERO_CODE);
  const maskOf = (some) =>
    [...some].reduce((code, weight, bit) => code + (Number(weight !== zero) << bit), MASK_CODE);
  const groups = tables.match(RegExp(`.{1,${MASK_BITS}}`, 'g'));
  const mask = groups.map((some) => String.fromCharCode(maskOf(some))).join('');
  const quoted = (text) => `'${text.replaceAll('\\', '\\\\')}'`;
  return `// Written by tools/reversi/train.js.
import { spreadOut } from './sparse.js';
import type { Tables } from './tables.js';

export const tables: Tables = spreadOut(
  ${tables.length},
  '${zero}',
  ${quoted(mask)},
  ${quoted(tables.replaceAll(zero, ''))},
);
`;
}
