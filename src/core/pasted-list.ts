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

/**
 * The items of a plain list, as it is typed or pasted from a spreadsheet, a script or a chat.
 * Whatever `whole` matches is not split.
 */
export function splitList(input: string, whole: RegExp): string[] {
  const text = plainLines(input).join('\n');
  // What is in quotes is blanked out, so that no separator is looked for there.
  const masked = text
    .replace(QUOTED, ({ length }) => '\0'.repeat(length))
    .replace(whole, ({ length }) => 'x'.repeat(length));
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
