import type { Option } from '../../core/option.js';
import { looksLikeJson, parsePastedJson } from '../../core/pasted-json.js';
import { splitList } from '../../core/pasted-list.js';
import { isRecord, normalized } from '../../core/values.js';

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

const ENDING = '\\.(?:a?png|jpe?g|jfif|gif|webp|avif|svg|bmp|ico|jxl)';
const IMAGE_FILE = RegExp(`[^/\\\\]${ENDING}(?:[?#]|$)`, 'i');

/** Addresses whose commas and semicolons are their own, and do not end an item of a list. */
const ADDRESS = RegExp(
  `data:image/[\\w+]{1,20};base64,[\\w+/=]+|https?://(?:(?!https?://)\\S){1,500}?${ENDING}(?![\\w/.])`,
  'gi',
);

const isPicture = (text: string): boolean =>
  IMAGE_FILE.test(text) || /^(data:image\/|blob:\w+:)/i.test(text);

/** "cinnamon bun" for `img/cinnamon-bun@2x.png?v=3`. Empty where the address names no file. */
function nameOfFile(src: string): string {
  if (/^(data|blob):/i.test(src)) return '';
  let file = src.split(/[?#]/)[0].split(/[/\\]/).at(-1)!;
  try {
    file = decodeURIComponent(file);
  } catch {
    // A lone per cent sign stands for itself.
  }
  const name = file.replace(RegExp(`(@\\dx)?${ENDING}$`, 'i'), '');
  return name.replace(/[-_\s]+/g, ' ').trim();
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

/** The array or object that `faces` holds, or `undefined` if it holds neither. */
export function readList(input: unknown): object | undefined {
  const readText = (text: string): unknown =>
    looksLikeJson(text) ? parsePastedJson(text) : splitList(text, ADDRESS);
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
