import type { Option } from '../../core/option.js';
import { looksLikeJson, parsePastedJson } from '../../core/pasted-json.js';
import { splitList, withoutTitle } from '../../core/pasted-list.js';
import { isRecord, normalized, quote } from '../../core/values.js';
import { isPicture, maskAddresses, nameOfFile } from './addresses.js';

/** A host's own face. Its text is only ever text, and its `src` only ever an image. */
export type HostFace = string | { text?: string; src?: string; label?: string };

export type FacesOption<Read> = Option<
  Read,
  string | readonly HostFace[] | Record<string, HostFace>
>;

export interface OwnFace {
  text: string;
  src: string;
  label: string;
  /** The text's width in ordinary letters, within the bounds that a tile has room for. */
  letters: number;
}

/** Emoji and East Asian characters are about twice as wide as ordinary letters. */
function widthOf(character: string): number {
  if (character > '\u2000') return 1.8;
  return /[MWmw%@]/.test(character) ? 1.6 : /[\p{Lu}\p{S}&]/u.test(character) ? 1.3 : 1.05;
}

function lettersOf(text: string): number {
  const characters = [...new Intl.Segmenter().segment(text.slice(0, 200))];
  const width = characters.reduce((sum, { segment }) => sum + widthOf(segment), 0);
  return Math.min(Math.max(width, 1.8), 9);
}

const isWords = (item: string): boolean => !isPicture(item) && /\p{L}/u.test(item);

/** Throws where a line of words stands above a list that it is unlike, as it may be a face or a title. */
function checkFirstLine(text: string, items: string[]): void {
  const [line, ...below] = text.trim().split(/\s*[\r\n]\s*/);
  const [first, ...rest] = items;
  if (line !== first || !isWords(first) || rest.length < 2) return;
  if (rest.length > below.length || !rest.some(isWords))
    throw Error(
      `its first line, ${quote(first)}, looks like a title. Remove it, or put it in quotes to make it a face`,
    );
}

function readText(written: string): unknown {
  const text = looksLikeJson(written) ? written : withoutTitle(written);
  if (looksLikeJson(text)) return parsePastedJson(text);
  const items = splitList(text, maskAddresses);
  checkFirstLine(text, items);
  return items;
}

/** The array or object that `faces` holds, or `undefined` if it holds neither. */
export function readList(input: unknown): object | undefined {
  const list = typeof input === 'string' ? readText(input) : input;
  return typeof list === 'object' && list ? list : undefined;
}

function readField(field: unknown): string {
  return typeof field === 'string' || typeof field === 'number' ? String(field).trim() : '';
}

/** `owner` names what it is the face of, for an error, and `number` is its name if it has no other. */
export function readFace(input: unknown, owner: string, number: string): OwnFace {
  const given = isRecord(input) ? input : { [isPicture(readField(input)) ? 'src' : 'text']: input };
  // An address stays as it is, since a server tells the ways of composing an accent apart.
  const src = readField(given.src);
  const text = normalized(readField(given.text));
  if (!text && !src) throw Error(`the face of ${owner} has neither text nor src`);
  const label = normalized(readField(given.label) || text || nameOfFile(src) || number);
  return { text, src, label, letters: lettersOf(text) };
}

/** The places of the first two faces that look the same, if any do. */
export function findTwins(faces: OwnFace[]): [number, number] | undefined {
  const places = new Map<string, number>();
  for (const [place, { text, src }] of faces.entries()) {
    const first = places.get(src || text);
    if (first !== undefined) return [first, place];
    places.set(src || text, place);
  }
  return undefined;
}
