// The shape of an 8x8 evaluation, shared with the trainer. A pattern is a list of squares, and
// what they hold, read as a number in base 3, picks one entry of that pattern's table.

import { EMPTY, MINE, THEIRS } from './position.js';

export interface Pattern {
  /** Where its table starts among all entries. */
  readonly start: number;
  readonly entries: number;
  /** Its squares in each of the places that it has on the board. */
  readonly placings: readonly number[][];
  /** Where each square goes when the pattern is mirrored onto itself; nowhere if it cannot be. */
  readonly mirror: readonly number[];
  /** For each entry, the one with the colours swapped. */
  readonly swapped: Int32Array;
}

/** A square under one of the board's eight symmetries. */
function reflect(square: number, symmetry: number): number {
  const turned = symmetry & 4 ? ((square & 7) << 3) | (square >> 3) : square;
  return turned ^ (symmetry & 1 ? 7 : 0) ^ (symmetry & 2 ? 56 : 0);
}

function patternOf(shape: string, start: number): Pattern {
  const squares = shape.split(' ').map((name) => name.charCodeAt(0) - 97 + 8 * (+name[1] - 1));
  const placings = [squares];
  let mirror = squares.map((_, place) => place);
  for (let symmetry = 1; symmetry < 8; symmetry++) {
    const image = squares.map((square) => reflect(square, symmetry));
    const same = placings.find((placing) => placing.every((square) => image.includes(square)));
    if (!same) placings.push(image);
    else if (same === squares && image.some((square, place) => square !== squares[place])) {
      mirror = image.map((square) => squares.indexOf(square));
    }
  }
  const swapped = rewriteAll([...squares.keys()], [EMPTY, THEIRS, MINE]);
  return { start, entries: swapped.length, placings, mirror, swapped };
}

/** Where the tables of some patterns lie, and how a move changes the entries that they pick. */
export class Layout {
  readonly patterns: Pattern[] = [];
  // Three small tables follow those of the patterns, each indexed by a count.
  readonly myMobility: number;
  readonly theirMobility: number;
  readonly empties: number;
  readonly entries: number;
  /** A pattern's placings go two to a word, 16 bits each. For each word, where its table starts. */
  readonly wordStarts: Int32Array;
  /** For each square, from `linkStarts[square]` on: a word that it is in, and its worth there. */
  readonly links: Int32Array;
  readonly linkStarts = new Int32Array(65);

  /** Each shape names up to ten squares. */
  constructor(shapes: readonly string[]) {
    let end = 0;
    for (const shape of shapes) {
      const pattern = patternOf(shape, end);
      this.patterns.push(pattern);
      end += pattern.entries;
    }
    this.myMobility = end;
    this.theirMobility = end + 64;
    this.empties = end + 128;
    this.entries = end + 192;

    const starts = this.patterns.flatMap(({ start, placings }) => placings.map(() => start));
    this.wordStarts = Int32Array.from(starts.filter((_, placing) => placing % 2 === 0));
    const placings = this.patterns.flatMap((pattern) => pattern.placings);
    const links = [];
    for (let square = 0; square < 64; this.linkStarts[++square] = links.length) {
      const worthIn = (squares: number[]): number =>
        squares.reduceRight((worth, member) => worth * 3 + Number(member === square), 0);
      for (const word of this.wordStarts.keys()) {
        const worth = worthIn(placings[word * 2]) | (worthIn(placings[word * 2 + 1]) << 16);
        if (worth !== 0) links.push(word, worth);
      }
    }
    this.links = Int32Array.from(links);
  }
}

/** A trained evaluation, laid out for the search. */
export interface Weights {
  readonly layout: Layout;
  /** Sets of entries. An entry's base and slope share a word, so that one addition sums both. */
  readonly values: Int32Array;
  /** Where the set starts for `empties * 2 + (ply & 1)`. At odd plies the colours are swapped. */
  readonly setStarts: Int32Array;
  /** By empty squares: a little more than the usual gap between searches two plies apart. */
  readonly doubts: Int32Array;
}

/** An entry is worth its base plus its slope times `phaseOf(empties) / PHASE_SCALE`. */
export const PHASE_SCALE = 16;

/** Falls steadily through the middle game, and is level in the opening. */
export function phaseOf(empties: number): number {
  return 26 - Math.min(empties, 46);
}

/**
 * For every number in base 3 that has as many digits as there are `places`: the number with each
 * digit changed to `digits[digit]` and moved to its new place.
 */
export function rewriteAll(places: readonly number[], digits: readonly number[]): Int32Array {
  const powers = [1];
  for (const place of places.keys()) powers.push(powers[place] * 3);
  const rewritten = new Int32Array(powers[places.length]);
  places.forEach((target, place) => {
    const known = powers[place];
    for (let digit = 1; digit < 3; digit++) {
      const added = digits[digit] * powers[target];
      for (let rest = 0; rest < known; rest++) {
        rewritten[digit * known + rest] = rewritten[rest] + added;
      }
    }
  });
  return rewritten;
}
