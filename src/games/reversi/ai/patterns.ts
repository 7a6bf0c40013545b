// The shape of the 8x8 evaluation, shared with the trainer. A pattern is a list of squares, and
// what they hold, read as a number in base 3, picks one entry of that pattern's table.

const SHAPES = [
  'b2 a1 b1 c1 d1 e1 f1 g1 h1 g2',
  'a1 b1 c1 d1 e1 a2 b2 c2 d2 e2',
  'a1 b1 c1 a2 b2 c2 a3 b3 c3',
  'a2 b2 c2 d2 e2 f2 g2 h2',
  'a3 b3 c3 d3 e3 f3 g3 h3',
  'a4 b4 c4 d4 e4 f4 g4 h4',
  'a1 b2 c3 d4 e5 f6 g7 h8',
  'b1 c2 d3 e4 f5 g6 h7',
  'c1 d2 e3 f4 g5 h6',
  'd1 e2 f3 g4 h5',
  'e1 f2 g3 h4',
];

export interface Pattern {
  /** Where its table starts among all entries. */
  readonly start: number;
  readonly entries: number;
  /** Its squares in each of the places that it has on the board. */
  readonly placings: readonly number[][];
  /** Where each square goes when the pattern is mirrored onto itself; nowhere if it cannot be. */
  readonly mirror: readonly number[];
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
  return { start, entries: squares.reduce((entries) => entries * 3, 1), placings, mirror };
}

export const PATTERNS: Pattern[] = [];
let patternEntries = 0;
for (const shape of SHAPES) {
  const pattern = patternOf(shape, patternEntries);
  PATTERNS.push(pattern);
  patternEntries += pattern.entries;
}

// Three small tables follow those of the patterns, each indexed by a count.
export const MY_MOBILITY = patternEntries;
export const THEIR_MOBILITY = MY_MOBILITY + 64;
export const EMPTIES = THEIR_MOBILITY + 64;
export const ENTRIES = EMPTIES + 64;

/** The start of the table for each placing of each pattern. */
export const PLACING_STARTS = Int32Array.from(
  PATTERNS.flatMap(({ start, placings }) => placings.map(() => start)),
);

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
