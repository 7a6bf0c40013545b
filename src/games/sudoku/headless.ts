import type { Option, Rules } from '../../kit/rules.js';
import { checkPuzzle } from './check.js';
import { readGrid } from './notation.js';
import { rules as dealtRules, type Types } from './rules.js';

export type { Types };

const puzzle: Option<string | null, string> = {
  kind: 'text',
  default: null,
  allowed: '81 cells as text',
  parse(input) {
    if (typeof input !== 'string') return undefined;
    const givens = readGrid(input);
    checkPuzzle(givens);
    return givens.map((digit) => digit || '.').join('');
  },
};

/** The whole game, with the reader of `puzzle`. */
export const rules: Rules<Types> = { ...dealtRules, options: { ...dealtRules.options, puzzle } };
