import { quote } from './values.js';

/** A text in quotes that stands on its own. An apostrophe inside a word closes none. */
const QUOTED =
  /(?<![^\s,;，；、|])(?:"(?:[^"\n]|"")+"|[“„«「][^\s“”„«»「」][^“”„«»「」\n]*[”“»」]|['‘][^\s'‘’](?:[^'‘’\n]|(?<=\p{L})['’](?=\p{L}))*['’])(?![^\s,;，；、|])/gu;

/** What a list is split at: the first of these whose sign it shows. Without any, spaces do. */
const SEPARATORS: [sign: RegExp, separator: RegExp][] = [
  // A spreadsheet's cells may hold commas. A tab that indents or follows a comma is only space.
  [/[^\s,;，；、] *\t/, /[\t\n]/],
  [/[,;，；、]/, /[,;，；、\n]/],
  [/\|.*\|/, /[|\n]/],
  [/\n/, /\n/],
];

const BULLET = /^ *(?:[-*•]|\d+[.)])[ \t]+(?=\S)/;

function plainLines(input: string): string[] {
  const lines = input
    .replace(/[\u200b\ufeff]/g, '')
    .split(/[\r\n]/)
    .map((line) => line.trim())
    .filter((line) => line && !line.startsWith('```'));
  const isBulleted = lines.length > 1 && lines.every((line) => BULLET.test(line));
  return isBulleted ? lines.map((line) => line.replace(BULLET, '')) : lines;
}

/** A list without the lines above it that can only be a title, by their own form or by what follows them. */
export function withoutTitle(input: string): string {
  const [, first, gap, rest] =
    /^(.*)[\r\n](\s*)([^]+)$/.exec(input.trim().replaceAll('\r\n', '\n')) ?? [];
  if (!rest) return input;
  const below = rest.split(/[\r\n]/).filter((line) => line.trim());
  const isHeading = /\p{L} ?[:：]\s*$|^#+ +\p{L}|^\*\*\p{L}.*\*\*\s*$/u.test(first);
  const isSetApart =
    /^(```|[[{])/.test(rest) ||
    (below.length > 1 && below.every((line) => BULLET.test(line)) && !BULLET.test(first));
  const isAboveGap = /[\r\n]/.test(gap) && /[\s,;]/.test(rest) && !/\n\s*\n/.test(rest);
  const isPhrase = /^\p{L}[^,;，；、\t/.]*$/u.test(first.trim());
  const isTitle = isHeading || (isPhrase && (isSetApart || isAboveGap));
  return isTitle ? rest : input;
}

/**
 * The items of a plain list, as it is typed or pasted from a spreadsheet, a script or a chat.
 * `mask` writes over the separators that are part of an item, and keeps the text's length.
 */
export function splitList(input: string, mask: (text: string) => string): string[] {
  const text = plainLines(input).join('\n');
  // What is in quotes is blanked out, so that no separator is looked for there.
  const masked = mask(text.replace(QUOTED, ({ length }) => '\0'.repeat(length)));
  const separator = SEPARATORS.find(([sign]) => sign.test(masked))?.[1] ?? /\s/;
  let offset = 0;
  return masked.split(separator).flatMap((part) => {
    const item = text.slice(offset, offset + part.length).trim();
    offset += part.length + 1;
    if (/^\0+$/.test(part.trim())) return item.slice(1, -1).replaceAll('""', '"');
    if (/^["“„][^"“”]+$/.test(item)) throw Error(`${quote(item)} has no closing quote`);
    return item || [];
  });
}
