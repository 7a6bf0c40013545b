import type { AnySchema, Option } from '../../core/option.js';
import type { GameTypes, Rules } from '../../core/rules.js';
import type { Strings } from '../../languages/table.js';
import { clockText } from '../clock-text.js';
import type { GameContext } from '../context.js';
import type { Text } from '../text.js';
import type { Guide, GuideSource, Offer } from './guide.js';
import { strings } from './strings.js';

const MOST_VALUES = 6;

const COMMON_OFFERS: Record<string, Offer<GameTypes, number | undefined>> = {
  undos: { isRare: true },
  timeLimit: {
    values: [undefined, 60, 180, 300],
    name: (seconds, text) => (seconds ? clockText(seconds * 1000) : text('valueNone')),
  },
};

const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

/** "Start value" for `startValue` or `start-value`. */
const inWords = (name: string): string =>
  capitalised(name.replace(/[-_]|(?<=[a-z])(?=[A-Z])/g, ' ').toLowerCase());

function valuesOf({ kind, choices, least = 0, most = 0 }: Option<unknown, unknown>): unknown[] {
  if (kind === 'flag') return [false, true];
  if (kind === 'allowance') return [0, 1, 3, 'unlimited'];
  if (kind !== 'range') return [...(choices ?? [])];
  const span = most < Infinity ? most - least : MOST_VALUES - 1;
  const count = span < MOST_VALUES ? span + 1 : MOST_VALUES - 1;
  return Array.from({ length: count }, (_, index) =>
    Math.round(least + (span * index) / Math.max(1, count - 1)),
  );
}

/** One option, in a player's words. */
export class WordedOption<T extends GameTypes> {
  readonly #text: Text;
  readonly #key: string;

  constructor(
    readonly name: string,
    readonly declared: Option<unknown, unknown>,
    readonly offer: Offer<T>,
    text: Text,
  ) {
    this.#text = text;
    this.#key = `option${capitalised(name)}`;
  }

  get label(): string {
    return this.#find(this.#key) ?? inWords(this.name);
  }

  valueIn(options: T['options']): unknown {
    return this.offer.valueIn?.(options) ?? options[this.name as keyof T['options']];
  }

  /** The values to choose from. Those given are among them, however odd. */
  valuesWith(...wanted: unknown[]): unknown[] {
    const listed = this.offer.values ?? valuesOf(this.declared);
    const values = [...new Set([...listed, this.declared.default, ...wanted])];
    const rank = (value: unknown): number =>
      value === 'unlimited' ? Infinity : Number.parseInt(String(value ?? 0));
    return values.length > listed.length
      ? values.sort((one, other) => rank(one) - rank(other) || 0)
      : values;
  }

  nameOf(value: unknown, context?: GameContext<T>): string {
    return this.#ownName(value, context) ?? this.#plainName(value);
  }

  /** A value's name where no heading stands over it. */
  phraseOf(value: unknown): string {
    if (value === true) return this.label;
    const blanks = { option: this.label, value: this.#plainName(value) };
    return this.#ownName(value) ?? this.#text('optionAndValue', blanks);
  }

  #ownName(value: unknown, context?: GameContext<T>): string | undefined {
    const suffix = String(value).split('-').map(capitalised).join('');
    return this.#find(this.#key + suffix) ?? this.offer.name?.(value, this.#text, context);
  }

  #plainName(value: unknown): string {
    const text = this.#text;
    if (typeof value === 'boolean') return text(value ? 'valueOn' : 'valueOff');
    if (value === null) return text('valueUsual');
    if (value === 'unlimited') return text('valueUnlimited');
    if (value === 0 && this.declared.kind === 'allowance') return text('valueNone');
    return inWords(String(value));
  }

  #find(key: string): string | undefined {
    const found = this.#text(key);
    return found === key ? undefined : found;
  }
}

export interface OpenGuide<T extends GameTypes> {
  guide: Guide<T>;
  /** It knows the guide's texts too. */
  text: Text;
  /** Every option but the seed, in the guide's order. */
  options: WordedOption<T>[];
}

export async function openGuide<T extends GameTypes>(
  { rules, guide: source = {}, strings: own }: GuidedGame<T>,
  plainText: Text,
): Promise<OpenGuide<T>> {
  const guide = typeof source === 'function' ? (await source()).guide : source;
  const text = plainText.with({ ...strings, ...own, ...guide.strings });
  const declared = rules.options as AnySchema;
  const offers = (guide.offers ?? {}) as Record<string, Offer<T> | undefined>;
  const names = new Set([...Object.keys(offers), ...Object.keys(declared)]);
  const options = [...names]
    .filter((name) => name !== 'seed' && name in declared)
    .map((name) => {
      const offer = offers[name] ?? (COMMON_OFFERS[name] as Offer<T>) ?? {};
      return new WordedOption(name, declared[name], offer, text);
    });
  return { guide, text, options };
}

export interface GuidedGame<T extends GameTypes> {
  rules: Rules<T>;
  guide?: GuideSource<T>;
  strings: Strings;
}
