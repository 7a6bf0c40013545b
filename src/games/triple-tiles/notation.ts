import { plainWord, type Option } from '../../core/option.js';
import { parsePastedJson } from '../../core/pasted-json.js';
import { isRecord, normalized, quote } from '../../core/values.js';
import { overlaps, type Place } from './cover.js';
import { tidied } from './layout.js';

const MAX_TILES = 1200;
const MAX_FIELDS = 50;
const MAX_COORDINATE = 10_000;

const DECIMAL = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/;
/** Three digits after a comma could as well be thousands, so those are not taken for decimals. */
const DECIMAL_COMMA = /,(?=\d{1,2}$)/;

/** Long text is no name or number, and a layout given as a list can hold any amount of it. */
function shortWord(value: unknown): string {
  return typeof value === 'string' && value.trim().length > 40 ? '?' : plainWord(value);
}

/** A tile's fields by lower-case name, whether it is an object or `[x, y, layer]`. */
function fieldsOf(entry: unknown, name: string): Record<string, unknown> {
  if (Array.isArray(entry) && entry.length <= 3) {
    return { x: entry[0], y: entry[1], layer: entry[2] };
  }
  if (!isRecord(entry)) throw Error(`${name} is ${quote(entry)}, not { x, y, layer }`);
  const keys = Object.keys(entry);
  if (keys.length > MAX_FIELDS) throw Error(`${name} is over the limit of ${MAX_FIELDS} fields`);
  return Object.fromEntries(keys.map((key) => [shortWord(key), entry[key]]));
}

function readNumber(value: unknown, name: string): number {
  if (value === undefined || value === null) throw Error(`${name} is missing`);
  const word = shortWord(value).replace('−', '-').replace(DECIMAL_COMMA, '.');
  if (!DECIMAL.test(word)) {
    throw Error(`${name} is ${quote(value)}, not a number such as 2 or 0.5`);
  }
  return Number(word);
}

function readPlace(entry: unknown, index: number): Place {
  const name = `tile ${index + 1}`;
  const fields = fieldsOf(entry, name);
  const x = readNumber(fields.x, `${name}'s x`);
  const y = readNumber(fields.y, `${name}'s y`);
  const layer = readNumber(fields.layer ?? fields.z ?? 0, `${name}'s layer`);
  if (!Number.isInteger(layer) || layer < 0) {
    throw Error(`${name}'s layer is ${layer}, not a whole number from 0 up`);
  }
  return { x, y, layer: Math.abs(layer) };
}

function checkOverlaps(places: readonly Place[]): void {
  const describe = (index: number): string =>
    `tile ${index + 1} at (${places[index].x}, ${places[index].y})`;
  places.forEach((place, index) => {
    const first = places.findIndex(
      (other) => other.layer === place.layer && overlaps(other, place),
    );
    if (first < 0 || first === index) return;
    throw Error(`${describe(index)} overlaps ${describe(first)} in layer ${place.layer}`);
  });
}

/** Drops the noise that moving a shape to 0, 0 leaves, so equal shapes share one variant. */
function rounded({ x, y, layer }: Place): Place {
  return { x: Math.round(x * 1e6) / 1e6, y: Math.round(y * 1e6) / 1e6, layer };
}

/** Makes the count a multiple of three with tiles squarely on others, which keeps the outline. */
function padded(places: readonly Place[]): Place[] {
  const highest = places.at(-1)!.layer;
  const top = places.filter(({ layer }) => layer === highest);
  const { x, y } = top[top.length >> 1];
  const length = (3 - (places.length % 3)) % 3;
  return [...places, ...Array.from({ length }, (_, n) => ({ x, y, layer: highest + n + 1 }))];
}

function checkExtent(places: readonly Place[]): void {
  for (const axis of ['x', 'y', 'layer'] as const) {
    if (places.every((place) => place[axis] <= MAX_COORDINATE)) continue;
    throw Error(`its ${axis} values span more than the limit of 10,000`);
  }
}

/** Reads a layout from JSON text or a list. Throws with the tile at fault. */
function parseLayout(input: unknown): readonly Place[] | undefined {
  const value =
    typeof input === 'string'
      ? parsePastedJson(normalized(input, 'NFKC').replace(/[\u200b\ufeff]/g, ''))
      : input;
  const list = isRecord(value) ? (value.tiles ?? value.layout) : value;
  if (!Array.isArray(list)) return undefined;
  if (list.length === 0) throw Error('it has no tiles');
  if (list.length > MAX_TILES) {
    throw Error(`it has ${list.length} tiles, over the limit of 1,200`);
  }
  const places = Array.from(list, readPlace);
  checkOverlaps(places);
  // Rounding can bring tiles level that were not, so they are put in order once more.
  const layout = padded(tidied(tidied(places).map(rounded)));
  checkExtent(layout);
  return layout;
}

export const layoutOption: Option<readonly Place[] | null> = {
  kind: 'text',
  default: null,
  allowed: 'a JSON list of tiles such as [{"x":0,"y":0,"layer":0}]',
  parse: parseLayout,
};
