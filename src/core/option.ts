import { MAX_OPTION_TEXT } from './limits.js';
import { messageOf, normalized, quote } from './values.js';

/** What a property takes for a value: a number may also come as text. */
type Written<Value> = Value extends number ? number | `${number}` : NonNullable<Value>;

/**
 * The one declaration of an option. Its attribute, property, type, parsing, error message and
 * reference all follow from this.
 */
export interface Option<Value, Input = Written<Value>> {
  /** An `object` has a property and no attribute. */
  readonly kind: 'choice' | 'range' | 'allowance' | 'flag' | 'text' | 'object';
  readonly default: Value;
  /** Completes "it must be …". */
  readonly allowed: string;
  /** What blank text means, where that is not the default. */
  readonly blank?: Value;
  readonly choices?: readonly Value[];
  readonly least?: number;
  readonly most?: number;
  /** Whether setting the property also sets the attribute. */
  readonly reflects?: true;
  readonly isDeferred?: true;
  /** It is a feature's and changes only how the game looks, yet `choose` can hand it to the player. */
  readonly isLook?: true;
  /** The game leads a player through its values, unless the host sets one. */
  readonly isStage?: true;
  /** The type of its property. It is never set. */
  readonly input?: Input;
  /** The canonical value, or `undefined` for a bad one. May throw to give a precise cause. */
  parse(input: unknown): Value | undefined;
}

export type AnySchema = Readonly<Record<string, Option<unknown, unknown>>>;

export type Schema<Options> = {
  readonly [Name in keyof Options]-?: Option<Options[Name], unknown>;
};

export type OptionsOf<Declared> = {
  readonly [Name in keyof Declared]: Declared[Name] extends Option<infer Value, unknown>
    ? Value
    : never;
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
  option: Option<Value, unknown>,
  input: unknown,
): Value | undefined {
  if (input === undefined || input === null) return undefined;
  try {
    const isText = typeof input === 'string';
    if (isText && input.length > MAX_OPTION_TEXT) throw Error('it is over the limit of 100 kB');
    if (isText && !input.trim() && typeof option.default !== 'boolean') return option.blank;
    // An option with no default is off until it is set.
    if (option.default === undefined && plainWord(input) === 'none') return undefined;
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

function parseCount(input: unknown): number | undefined {
  const word = plainWord(input);
  return /^\d{1,15}$/.test(word) ? Number(word) : undefined;
}

/** One of some words or whole numbers. The default is the first, unless another is given. */
export function oneOf<const Choice extends string | number>(
  choices: readonly Choice[],
  byDefault: Choice = choices[0],
): Option<Choice> {
  return {
    kind: 'choice',
    choices,
    default: byDefault,
    allowed: `one of ${choices.join(', ')}`,
    parse(input) {
      const word = plainWord(input);
      return choices.find((one) => plainWord(one) === word || one === parseCount(word));
    },
  };
}

/** A whole number within a range. */
export function between<Default extends number | null>(
  least: number,
  most: number,
  byDefault: Default,
): Option<number | Default, Written<number>> {
  return {
    kind: 'range',
    least,
    most,
    default: byDefault,
    allowed: `a whole number from ${least} ${most < Infinity ? `to ${most}` : 'up'}`,
    parse(input) {
      const value = parseCount(input) ?? NaN;
      return value >= least && value <= most ? value : undefined;
    },
  };
}

/** A count of uses in a run, or `unlimited`. */
export function allowance(byDefault: Allowance): Option<Allowance> {
  return {
    kind: 'allowance',
    default: byDefault,
    allowed: 'a whole number from 0 up, or unlimited',
    parse: (input) =>
      input === Infinity || plainWord(input) === 'unlimited' ? 'unlimited' : parseCount(input),
  };
}

export function usesLeft(allowed: Allowance, used: number): number {
  return allowed === 'unlimited' ? Infinity : Math.max(0, allowed - used);
}

/** On or off, and off by default. */
export const flag: Option<boolean> = {
  kind: 'flag',
  default: false,
  allowed: 'true or false',
  parse(input) {
    const word = plainWord(input);
    return word === 'false' ? false : word === '' || word === 'true' || undefined;
  },
};

/** Any text. Outer spaces and the way accents were composed make no difference. */
export const text: Option<string> = {
  kind: 'text',
  default: '',
  allowed: 'text',
  parse: (input) =>
    typeof input === 'string' || Number.isFinite(input)
      ? normalized(String(input)).trim()
      : undefined,
};

const duration: Option<number | undefined, number | string> = {
  kind: 'text',
  default: undefined,
  allowed: 'seconds, or a time such as 1:30',
  parse(input) {
    const [time] = /^\d{1,6}(:[0-5]\d){0,2}(?= ?s?$)/.exec(plainWord(input)) ?? [''];
    return time.split(':').reduce((sum, part) => sum * 60 + Number(part), 0) || undefined;
  },
};

export type CommonSchema = {
  /**
   * Any text. The same seed, options and moves give the same game everywhere, and a new game
   * repeats it. `daily` is the day's date. Random if not set.
   */
  seed: Option<string, string | number>;
  /** Undos allowed in a run: a count, or `unlimited`. */
  undos: Option<Allowance>;
  /** The seconds that a run may take, such as `90` or `1:30`. Its clock starts with the first move or the Start button. */
  timeLimit: typeof duration;
};

/** The options that every game has. */
export function commonOptions(undos: Allowance): CommonSchema {
  return { seed: text, undos: allowance(undos), timeLimit: duration };
}

/** A list or table of the host's own, which is taken as it is. */
export function hostObject<Value extends object>(
  byDefault: Value,
): Option<Value, Value> & { kind: 'object' } {
  return {
    kind: 'object',
    default: byDefault,
    allowed: Array.isArray(byDefault) ? 'an array' : 'an object',
    parse: (input) =>
      typeof input === 'object' && Array.isArray(input) === Array.isArray(byDefault)
        ? (input as Value)
        : undefined,
  };
}

/**
 * An option whose reader is too large for every page to fetch. The game's `headless.ts` puts the
 * real declaration in its place, and an element fetches that module only when the option is set.
 */
export function deferred<Value>(): Option<Value | null, string | Value> {
  return {
    kind: 'text',
    default: null,
    allowed: '',
    isDeferred: true,
    parse() {
      throw Error('its reader is not loaded');
    },
  };
}
