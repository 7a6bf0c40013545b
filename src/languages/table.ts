/** A text whose form follows the first number in it, by the language's plural rules. */
export type Plural = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

/** Texts by key. A key that begins with an element's id and a full stop is that element's alone. */
export type Strings = Readonly<Record<string, string | Plural | undefined>>;

export type Language = Strings & { direction?: 'ltr' | 'rtl' };

/** Gives each key the prefix of one element. */
export function scoped(id: string, strings: Strings): Strings {
  return Object.fromEntries(Object.entries(strings).map(([key, text]) => [`${id}.${key}`, text]));
}

/** The way to fetch each language, by its tag. */
export type LanguageFiles = Partial<Record<string, () => Promise<{ default: Language }>>>;
