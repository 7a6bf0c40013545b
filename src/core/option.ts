import { MAX_OPTION_TEXT } from './limits.js';
import { messageOf, normalized, quote } from './values.js';

/** The one declaration of an option: its type, default, parsing and error message. */
export interface Option<Value> {
  readonly default: Value;
  /** Completes "it must be …". */
  readonly allowed: string;
  readonly isDeferred?: true;
  /** The canonical value, or `undefined` for a bad one. May throw to give a precise cause. */
  parse(input: unknown): Value | undefined;
}

export type Schema<Options> = { readonly [Name in keyof Options]: Option<Options[Name]> };

export type OptionsOf<Declared> = {
  readonly [Name in keyof Declared]: Declared[Name] extends Option<infer Value> ? Value : never;
};

/** How often something may be used in a run. */
export type Allowance = number | 'unlimited';

export class OptionError extends RangeError {
  constructor(
    readonly option: string,
    value: unknown,
    readonly problem: string,
  ) {
    super(`Bad option ${option}=${quote(value)}: ${problem}.`);
  }
}

/** Reads one option. Nothing, or blank text where that has no meaning, gives `undefined`. */
export function parseOption<Value>(
  name: string,
  option: Option<Value>,
  input: unknown,
): Value | undefined {
  if (input === undefined || input === null) return undefined;
  try {
    const isText = typeof input === 'string';
    if (isText && input.length > MAX_OPTION_TEXT) throw Error('it is over the limit of 100 kB');
    if (isText && !input.trim() && typeof option.default !== 'boolean') return undefined;
    const value = option.parse(input);
    if (value === undefined) throw Error(`it must be ${option.allowed}`);
    return value;
  } catch (error) {
    throw new OptionError(name, input, messageOf(error));
  }
}

/** A word or number as typed, without case, outer spaces or full-width forms. */
export function plainWord(input: unknown): string {
  return typeof input === 'object' ? '?' : normalized(String(input), 'NFKC').trim().toLowerCase();
}

export function parseCount(input: unknown): number | undefined {
  const word = plainWord(input);
  return /^\d{1,15}$/.test(word) ? Number(word) : undefined;
}

/** One of some words; the first is the default. */
export function keyword<const Word extends string>(...words: Word[]): Option<Word> {
  return {
    default: words[0],
    allowed: `one of ${words.join(', ')}`,
    parse: (input) => words[words.indexOf(plainWord(input) as Word)],
  };
}

export function count(byDefault: number): Option<number> {
  return { default: byDefault, allowed: 'a whole number from 0 up', parse: parseCount };
}

export function allowance(byDefault: Allowance): Option<Allowance> {
  return {
    default: byDefault,
    allowed: 'a whole number from 0 up, or unlimited',
    parse: (input) =>
      input === Infinity || plainWord(input) === 'unlimited' ? 'unlimited' : parseCount(input),
  };
}

export function usesLeft(allowed: Allowance, used: number): number {
  return allowed === 'unlimited' ? Infinity : Math.max(0, allowed - used);
}

export const flag: Option<boolean> = {
  default: false,
  allowed: 'true or false',
  parse(input) {
    const word = plainWord(input);
    return word === 'false' ? false : word === '' || word === 'true' || undefined;
  },
};

/** Any text. Outer spaces and the way accents were composed make no difference. */
export const text: Option<string> = {
  default: '',
  allowed: 'text',
  parse: (input) =>
    typeof input === 'string' || Number.isFinite(input)
      ? normalized(String(input)).trim()
      : undefined,
};

/**
 * An option whose reader is too large for every page to fetch. The game's `headless.ts` puts the
 * real declaration in its place, and an element fetches that module only when the option is set.
 */
export function deferred<Value>(): Option<Value | null> {
  return {
    default: null,
    allowed: '',
    isDeferred: true,
    parse() {
      throw Error('its reader is not loaded');
    },
  };
}
