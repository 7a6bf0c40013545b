import { EMPTY, OBSTACLE, type Board } from '../board.js';

/** The largest rank that fits the four bits of a packed cell. */
export const MAX_PACKED_RANK = 15;
/** Tiles this many ranks apart will not meet within a search, so any wider gap is as good. */
const WIDEST_GAP = 3;

/** A board as the searches see it. A tile is its rank: 1 for the smallest, 2 for its double. */
export interface Position {
  /** Row after row. Empty cells and obstacles keep their values. */
  ranks: Int16Array;
  columns: number;
  /** The rank of the usual new tile. It is 1 unless the board began with smaller tiles. */
  spawn: number;
}

/** Brings huge tiles down towards the others, keeping which are equal and which nearly so. */
function closeGaps({ ranks, columns, spawn }: Position): Position {
  const closed = new Map<number, number>();
  let below = 0;
  for (const rank of Int16Array.of(spawn, spawn + 1, ...ranks).sort()) {
    if (rank <= below) continue;
    closed.set(rank, (closed.get(below) ?? 0) + Math.min(rank - below, WIDEST_GAP));
    below = rank;
  }
  const close = (rank: number): number => closed.get(rank) ?? rank;
  return { ranks: ranks.map(close), columns, spawn: close(spawn) };
}

export function positionOf(board: Board, startValue: number): Position {
  const cells = ([] as number[]).concat(...board);
  const smallest = Math.min(startValue, ...cells.filter((cell) => cell > EMPTY));
  const rankOf = (cell: number): number =>
    // eslint-disable-next-line no-restricted-syntax -- Of a power of two and rounded, it is the same everywhere.
    cell === EMPTY || cell === OBSTACLE ? cell : Math.round(Math.log2(cell / smallest)) + 1;
  const ranks = new Int16Array(cells.map(rankOf));
  const position = { ranks, columns: board[0].length, spawn: rankOf(startValue) };
  return largestRank(position) > MAX_PACKED_RANK ? closeGaps(position) : position;
}

export function largestRank({ ranks, spawn }: Position): number {
  return ranks.reduce((largest, rank) => Math.max(largest, rank), spawn);
}

/** 1 if the tiles add up to an odd number of the smallest, or else 0. */
export function parityOfSum({ ranks }: Position): number {
  return ranks.filter((rank) => rank === 1).length % 2;
}

/** Slides the first `length` ranks towards index 0, in place, and says whether any moved. */
export function slideLine(ranks: Int16Array, length: number): boolean {
  let free = 0;
  let mergeable = EMPTY;
  let moved = false;
  for (let from = 0; from < length; from++) {
    const rank = ranks[from];
    if (rank === EMPTY) continue;
    ranks[from] = EMPTY;
    if (rank === mergeable) {
      ranks[free - 1]++;
      mergeable = EMPTY;
    } else {
      ranks[free++] = mergeable = rank;
    }
    moved ||= free - 1 !== from;
  }
  return moved;
}
