import type { Random } from '../../core/random.js';
import { overlaps, type Place } from './cover.js';
import type { Level } from './levels.js';

/** How far each tile of a side pile lies from the one beneath: enough to show the pile's depth. */
const PILE_STEP = 1 / 16;

/** A position and its mirror image, or the position alone if it lies on the axis. */
function mirrored(position: number, side: number): number[] {
  return [...new Set([position, side - 1 - position])];
}

/** A layer's grid, as sets of mirror images that are kept or cut together. */
function mirrorSets({ columns, rows }: Level, layer: number, isFourfold: boolean): Place[][] {
  const inset = (layer % 2) / 2;
  const lastRow = isFourfold ? (rows - 1) / 2 : rows - 1 - inset;
  const sets: Place[][] = [];
  for (let top = inset; top <= lastRow; top++) {
    for (let left = inset; left <= (columns - 1) / 2; left++) {
      const ys = isFourfold ? mirrored(top, rows) : [top];
      sets.push(ys.flatMap((y) => mirrored(left, columns).map((x) => ({ x, y, layer }))));
    }
  }
  return sets;
}

/** A place on the rim to cut from every layer, or a deep heap would always fill its rectangle. */
function drawNotch(level: Level, isFourfold: boolean, random: Random): Place {
  const rim = mirrorSets(level, 0, isFourfold).filter(([{ x, y }]) => x === 0 || y === 0);
  return rim[random.below(rim.length)][0];
}

/** Grids that thin out towards the top, each half a tile off the last. */
function heap(level: Level, size: number, random: Random): Place[] {
  const isFourfold = random.below(2) === 0;
  const notch = drawNotch(level, isFourfold, random);
  const places: Place[] = [];
  for (let layer = 0; places.length < size; layer++) {
    const sets = mirrorSets(level, layer, isFourfold).filter(
      ([{ x, y }]) => x !== notch.x || y !== notch.y,
    );
    const share = Math.max(0.8 - layer / 25, 0.4);
    const limit = Math.min(size, places.length + Math.ceil(sets.flat().length * share));
    const below = places.filter((place) => place.layer === layer - 1);
    // Places that rest on more tiles are likelier to be kept, so the heap looks as if it could stand.
    const ranked = sets.map((set) => ({
      set,
      rank: random.below(100) + 30 * below.filter((place) => overlaps(place, set[0])).length,
    }));
    for (const { set } of ranked.sort((one, other) => other.rank - one.rank)) {
      if (places.length + set.length <= limit) places.push(...set);
    }
  }
  return places;
}

function sidePiles({ columns, rows, pile }: Level): Place[] {
  return Array.from({ length: pile }, (_, layer) =>
    mirrored(layer * PILE_STEP, columns).map((x) => ({ x, y: rows + 0.5, layer })),
  ).flat();
}

/** The same shape with its corner at 0, 0, listed from the bottom layer up in reading order. */
export function tidied(places: readonly Place[]): Place[] {
  const left = Math.min(...places.map(({ x }) => x));
  const top = Math.min(...places.map(({ y }) => y));
  return places
    .map(({ x, y, layer }) => ({ x: x - left, y: y - top, layer }))
    .sort((one, other) => one.layer - other.layer || one.y - other.y || one.x - other.x);
}

/** A shape for a level, mirrored left to right. Half of all heaps mirror top to bottom too. */
export function generateLayout(level: Level, random: Random): Place[] {
  return tidied([...heap(level, level.tiles - 2 * level.pile, random), ...sidePiles(level)]);
}
