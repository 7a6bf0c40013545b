import { coverOf } from '../cover.js';
import type { TripleTilesState } from '../state.js';

/** What stays the same throughout a search. Tiles go by index: the board's, then the shelf's. */
export interface Puzzle {
  readonly ids: readonly number[];
  readonly kinds: readonly number[];
  readonly beneath: readonly (readonly number[])[];
  readonly traySize: number;
}

/** A game some picks on from where the search began. */
export interface Position {
  /** For each tile, how many lie on it, or `TAKEN`. */
  readonly coveredBy: Int16Array;
  /** For each kind, how many are in the tray. */
  readonly held: Uint8Array;
  load: number;
  /** The picks that led here, the latest first. */
  trail: Trail;
}

type Trail = { readonly tile: number; readonly earlier: Trail } | null;

const TAKEN = -1;

export function setUp({ tiles, shelf, tray, traySize }: TripleTilesState): [Puzzle, Position] {
  const all = [...tiles, ...shelf];
  const kinds = all.map(({ kind }) => kind);
  const { beneath, coveredBy } = coverOf(tiles);
  const held = new Uint8Array(Math.max(0, ...kinds) + 1);
  for (const { kind } of tray) held[kind]++;
  return [
    {
      ids: all.map(({ id }) => id),
      kinds,
      beneath: all.map((_, tile) => beneath[tile] ?? []),
      traySize,
    },
    {
      coveredBy: Int16Array.from(all, (_, tile) => coveredBy[tile] ?? 0),
      held,
      load: tray.length,
      trail: null,
    },
  ];
}

export function copyOf({ coveredBy, held, load, trail }: Position): Position {
  return { coveredBy: coveredBy.slice(), held: held.slice(), load, trail };
}

/** Whether a tile is free and would not fill the tray. */
export function canTake(puzzle: Puzzle, position: Position, tile: number): boolean {
  return (
    position.coveredBy[tile] === 0 &&
    (position.held[puzzle.kinds[tile]] === 2 || position.load + 1 < puzzle.traySize)
  );
}

/** Picks a tile, changing the position in place. */
export function take(puzzle: Puzzle, position: Position, tile: number): void {
  const kind = puzzle.kinds[tile];
  position.coveredBy[tile] = TAKEN;
  for (const lower of puzzle.beneath[tile]) position.coveredBy[lower]--;
  position.held[kind] = (position.held[kind] + 1) % 3;
  position.load += position.held[kind] === 0 ? -2 : 1;
  position.trail = { tile, earlier: position.trail };
}

function picksOf({ trail }: Position): number[] {
  const picks: number[] = [];
  for (let step = trail; step; step = step.earlier) picks.push(step.tile);
  return picks.reverse();
}

/**
 * Plays on by always taking the first tile of `order` that leaves a way to finish a triple.
 * Gives every pick since the search began if that clears the board.
 */
export function follow(puzzle: Puzzle, from: Position, order: readonly number[]): number[] | null {
  const position = copyOf(from);
  const { coveredBy, held } = position;
  const isSafe = (tile: number): boolean =>
    canTake(puzzle, position, tile) &&
    (held[puzzle.kinds[tile]] > 0 || position.load + 2 < puzzle.traySize || held.includes(2));
  for (let first = 0; ;) {
    while (first < order.length && coveredBy[order[first]] === TAKEN) first++;
    if (first === order.length) return picksOf(position);
    let next = first;
    while (next < order.length && !isSafe(order[next])) next++;
    if (next === order.length) return null;
    take(puzzle, position, order[next]);
  }
}
