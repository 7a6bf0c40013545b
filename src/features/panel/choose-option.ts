import { plainWord, type AnySchema, type Option } from '../../core/option.js';

const squeezed = (name: string): string => name.replace(/[-_]/g, '').toLowerCase();

/** The names in a `choose` attribute, as they were written. */
export function wordsOfChoose(input: unknown): string[] {
  return plainWord(Array.isArray(input) ? input.join() : input).match(/[^\s,;、]+/g) ?? [];
}

/** The option that a word names, as an attribute or as a property. */
export function optionNamed(word: string, names: string[]): string | undefined {
  return names.find((name) => squeezed(name) === squeezed(word));
}

/** Reads `choose` as the names of a game's options. A seed or a position is the host's alone. */
export function chooseOption(schema: AnySchema): Option<string[], unknown> {
  const names = Object.keys(schema).filter((name) => name !== 'seed' && !schema[name].isDeferred);
  const attributes = names.map((name) => name.replace(/[A-Z]/g, '-$&').toLowerCase());
  // Nor does `all` put a clock on offer, or let a player take the host's away.
  const all = names.filter((name) => name !== 'timeLimit');
  return {
    kind: 'text',
    default: [],
    blank: all,
    allowed: `none, all, or any of ${attributes.join(', ')}`,
    parse(input) {
      const words = wordsOfChoose(input);
      if (/^(all|true)$/.test(words.join())) return all;
      if (/^(none|false|)$/.test(words.join())) return [];
      const found = words.map((word) => optionNamed(word, names));
      return found.every((name) => name !== undefined) ? found : undefined;
    },
  };
}
