/** What makes one level of the campaign as hard as it is. */
export interface Level {
  /** In all, side piles included. A multiple of six: of three to clear, of two to mirror. */
  readonly tiles: number;
  readonly kinds: number;
  /** The size of the heap's bottom layer. */
  readonly columns: number;
  readonly rows: number;
  /** Tiles in each of the two side piles. */
  readonly pile: number;
}

/** The stage of a daily whose host names none: a few minutes' thought, which can be lost. */
export const DAILY_LEVEL = 4;

/** Small changes here move a level's difficulty far: check them with the benchmark. */
export const LEVELS: readonly Level[] = [
  { tiles: 18, kinds: 3, columns: 4, rows: 4, pile: 0 },
  { tiles: 36, kinds: 5, columns: 5, rows: 4, pile: 0 },
  { tiles: 60, kinds: 6, columns: 5, rows: 5, pile: 0 },
  { tiles: 78, kinds: 8, columns: 5, rows: 5, pile: 3 },
  { tiles: 120, kinds: 9, columns: 6, rows: 5, pile: 6 },
  { tiles: 168, kinds: 10, columns: 7, rows: 5, pile: 9 },
  { tiles: 192, kinds: 11, columns: 7, rows: 5, pile: 12 },
  { tiles: 252, kinds: 12, columns: 8, rows: 5, pile: 15 },
];
