import { parseOption, type Option } from './option.js';
import type { GameTypes, Rules } from './rules.js';

/** Options as a caller gives them: each may be left out, or written as text. */
export type OptionsInput<Options> = {
  readonly [Name in keyof Options]?:
    Options[Name] | string | null | undefined | (Name extends 'seed' ? number : never);
};

function declarations<T extends GameTypes>(rules: Rules<T>): [string, Option<unknown, unknown>][] {
  return Object.entries(rules.options);
}

/** Every option in canonical form. Throws an `OptionError` for a bad one. */
export function resolveOptions<T extends GameTypes>(
  rules: Rules<T>,
  input: Record<string, unknown>,
): T['options'] {
  const given: Record<string, unknown> = {};
  const all: Record<string, unknown> = {};
  for (const [name, option] of declarations(rules)) {
    const value = parseOption(name, option, input[name]);
    if (value !== undefined) given[name] = value;
    if ((value ?? option.default) !== undefined) all[name] = value ?? option.default;
  }
  const options = all as unknown as T['options'];
  return rules.resolve?.(options, given as Partial<T['options']>) ?? options;
}

/** The rule options as one canonical string: sorted, with no defaults and no seed. */
export function variantOf<T extends GameTypes>(rules: Rules<T>, options: T['options']): string {
  return declarations(rules)
    .flatMap(([name, option]) => {
      const value = options[name as keyof T['options']];
      if (name === 'seed' || value === option.default) return [];
      return `${name}=${typeof value === 'string' ? value : JSON.stringify(value)}`;
    })
    .sort()
    .join('&');
}
