import { messageOf } from './values.js';

/** A code fence or a comment on a line of its own. */
const ASIDE = /^[ \t]*(```|\/\/).*/gm;

/** A text in any kind of quotes, a bare key, a bare decimal point, or a needless last mark. */
const TOKEN =
  /("(?:[^"\\]|\\.)*"?)|[“”„]([^“”„"]*)[“”"]|['‘’]([^'‘’]*)['‘’]|\b(\w+)(?=\s*:)|(?<!\d)\.(?=\d)|,(?=\s*[\]}])|;$/gi;

function asJson(
  token: string,
  json?: string,
  curly?: string,
  single?: string,
  key?: string,
): string {
  const text = curly ?? single ?? key;
  return json ?? (text === undefined ? (token === '.' ? '0.' : '') : JSON.stringify(text));
}

const withoutAsides = (text: string): string => text.replace(ASIDE, '').trim();

export function looksLikeJson(text: string): boolean {
  return /^[[{]/.test(withoutAsides(text.trim()));
}

/** Reads JSON, also as it is pasted from a script, a chat or a word processor. */
export function parsePastedJson(text: string): unknown {
  try {
    return JSON.parse(text.trim());
  } catch (error) {
    try {
      return JSON.parse(withoutAsides(text.trim()).replace(TOKEN, asJson));
    } catch {
      throw Error(`it is not valid JSON (${messageOf(error)})`, { cause: error });
    }
  }
}
