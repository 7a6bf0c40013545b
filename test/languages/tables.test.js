import { readdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { builtIn } from '../../src/languages/built-in.ts';
import { englishTexts } from '../../tools/english-texts.js';

const { common, own } = await englishTexts();
const formsOf = (text) => (typeof text === 'string' ? [text] : Object.values(text));
const blanksOf = (text) => [...new Set(text.match(/{\w+}/g))].sort();

/** Each English text, with the keys that a table may give it under. */
const texts = [
  ...Object.entries(common).map(([key, english]) => ({ keys: [key], english })),
  ...own.flatMap(({ scope, texts }) =>
    Object.entries(texts).map(([key, english]) => ({
      // A widget shares a text with the games where it has the same words for it.
      keys: [`${scope}.${key}`, ...(common[key] === english ? [key] : [])],
      english,
    })),
  ),
];

it('the English texts include those that are fetched later', () => {
  const keys = texts.map(({ keys }) => keys[0]);
  expect(keys).toEqual(expect.arrayContaining(['watching', '2048.about', 'triple-tiles.nameDuck']));
});

it('every language file can be fetched', () => {
  const files = readdirSync('src/languages').filter((file) => /^[a-z]{2}(-\w+)?\.ts$/.test(file));
  expect(
    Object.keys(builtIn)
      .map((tag) => `${tag}.ts`)
      .sort(),
  ).toEqual(files.sort());
});

describe.each(Object.keys(builtIn))('the table for %s', async (tag) => {
  const { direction, ...table } = (await builtIn[tag]()).default;
  const find = ({ keys }) => table[keys.find((key) => key in table)];

  it('has every text, no other, and its direction', () => {
    const known = new Set(texts.flatMap(({ keys }) => keys));
    expect(texts.filter((text) => !find(text)).map(({ keys }) => keys[0])).toEqual([]);
    expect(Object.keys(table).filter((key) => !known.has(key))).toEqual([]);
    expect(direction).toBe(
      new Intl.Locale(tag).textInfo?.direction ?? new Intl.Locale(tag).getTextInfo().direction,
    );
  });

  it('keeps every blank', () => {
    for (const text of texts.filter(find)) {
      const wanted = blanksOf(formsOf(text.english).at(-1));
      const found = find(text);
      expect(blanksOf(found.other ?? found), text.keys[0]).toEqual(wanted);
      // A form for one or two may say its number in words.
      for (const form of formsOf(found))
        expect(wanted, text.keys[0]).toEqual(expect.arrayContaining(blanksOf(form)));
    }
  });

  it('has only plural forms that the language has', () => {
    const { pluralCategories } = new Intl.PluralRules(tag).resolvedOptions();
    const forms = Object.values(table).flatMap((text) =>
      typeof text === 'object' ? Object.keys(text) : [],
    );
    expect(forms.filter((form) => !pluralCategories.includes(form))).toEqual([]);
  });

  it('tells the tiles’ stages and faces apart', () => {
    const names = Object.keys(table).filter((key) => key.startsWith('triple-tiles.name'));
    expect(new Set(names.map((key) => table[key])).size).toBe(72);
  });
});
