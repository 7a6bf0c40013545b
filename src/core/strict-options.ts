import { resolveOptions } from './game-options.js';
import { OptionError } from './option.js';
import type { GameTypes, Rules } from './rules.js';
import { isRecord, quote } from './values.js';

/** Reads options from a caller or a replay, where a misspelt name must not pass unnoticed. */
export function resolveStrictly<T extends GameTypes>(
  rules: Rules<T>,
  input: unknown,
): T['options'] {
  if (!isRecord(input)) throw TypeError(`The options must be an object, not ${quote(input)}.`);
  const names = Object.keys(rules.options);
  const unknown = Object.keys(input).find((name) => !names.includes(name));
  if (unknown === undefined) return resolveOptions(rules, input);
  throw new OptionError(unknown, input[unknown], `the options are ${names.join(', ')}`);
}
