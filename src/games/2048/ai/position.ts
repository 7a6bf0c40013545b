import { EMPTY, OBSTACLE, type Board } from '../board.js';

/** A board as the searches see it. A tile is its rank: 1 for the smallest, 2 for its double. */
export interface Position {
  /** Row after row. Empty cells and obstacles keep their values. */
  ranks: number[];
  columns: number;
  /** The rank of the usual new tile. It is 1 unless the board began with smaller tiles. */
  spawn: number;
}

export function positionOf(board: Board, startValue: number): Position {
  const cells = board.flat();
  const smallest = Math.min(startValue, ...cells.filter((cell) => cell > EMPTY));
  const rankOf = (cell: number): number =>
    cell === EMPTY || cell === OBSTACLE ? cell : Math.round(Math.log2(cell / smallest)) + 1;
  return { ranks: cells.map(rankOf), columns: board[0].length, spawn: rankOf(startValue) };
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
