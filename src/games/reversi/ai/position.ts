/** Evaluations are whole numbers, this many to a disc. */
export const DISC = 64;

/** Beyond any evaluation or final score. */
export const INFINITE = 128 * DISC;

export const NO_MOVE = 127;

/** More plies than any search goes down, passes included. */
export const MAX_PLIES = 208;

/** What a square holds, as seen by the side to move at the root of a search. */
export const EMPTY = 0;
export const MINE = 1;
export const THEIRS = 2;

/**
 * A board that a search changes in place. Squares are numbered row by row from 0, and every score
 * is for the side to move.
 */
export interface Position {
  readonly empties: number;
  /** Moves and passes made since the root. */
  readonly ply: number;
  /** How good each square tends to be, for trying likely moves first. */
  readonly squareValues: ArrayLike<number>;
  /** Sets the root, from one of `EMPTY`, `MINE` and `THEIRS` for each square. */
  load(cells: ArrayLike<number>): void;
  /** Writes the legal moves into `list` from `start` on, and gives where they end. */
  listMoves(list: Uint8Array, start: number): number;
  mobility(): number;
  play(square: number): void;
  pass(): void;
  /** Takes back the last move or pass. */
  undo(): void;
  /** The expected final margin. */
  evaluate(): number;
  /** The margin if the game ended here. */
  finalScore(): number;
  /** Writes four words that tell this position from others. */
  writeKey(key: Int32Array): void;
}

/** The final margin in discs, with the empty squares going to the winner. */
export function finalMargin(lead: number, empties: number): number {
  return lead > 0 ? lead + empties : lead < 0 ? lead - empties : 0;
}

/** By distance from the nearest two edges: corners are best, and their neighbours worst. */
const VALUES_NEAR_CORNER = [
  [18, 4, 16, 12],
  [4, 2, 6, 8],
  [16, 6, 14, 10],
  [12, 8, 10, 10],
];

export function squareValuesOf(size: number): Uint8Array {
  const inset = (line: number): number => Math.min(line, size - 1 - line, 3);
  return Uint8Array.from(
    { length: size * size },
    (_, square) => VALUES_NEAR_CORNER[inset(Math.floor(square / size))][inset(square % size)],
  );
}
