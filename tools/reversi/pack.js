import { parts } from './engine-parts.js';

const { DISC, LARGE_STEP, MASK_BITS, MASK_CODE, TERMS, ZERO_CODE } = parts;

/**
 * A model's weights as the engine reads them. A weight becomes zero, which takes almost no space,
 * unless its uses times its square reach `worthKeeping`.
 */
export function tablesOf({ weights, uses }, worthKeeping = 0) {
  const codes = new Uint8Array(weights.length);
  for (const [at, weight] of weights.entries()) {
    const [slot, term] = [Math.floor(at / TERMS), at % TERMS];
    const isKept = uses[slot] * weight ** 2 >= worthKeeping;
    const steps = isKept ? Math.round((weight * DISC) / LARGE_STEP) : 0;
    codes[term * uses.length + slot] = ZERO_CODE + steps;
  }
  return new TextDecoder().decode(codes);
}

/** The text of large-weights.ts. */
export function moduleOf(tables) {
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
