import { EMPTY, MINE, THEIRS } from './position.js';

export const WALL = 3;

export function otherSide(side: number): number {
  return MINE + THEIRS - side;
}

/** A board of any size inside a wall, so that no walk along a line needs to check for the edge. */
export class WalledBoard {
  readonly cells: Uint8Array;
  /** Where each square is among the cells. */
  readonly cellOf: Uint8Array;
  /** The eight directions. */
  readonly steps: Int32Array;

  constructor(readonly size: number) {
    const width = size + 2;
    this.cells = new Uint8Array(width * width).fill(WALL);
    this.cellOf = Uint8Array.from(
      { length: size * size },
      (_, square) => (Math.floor(square / size) + 1) * width + (square % size) + 1,
    );
    this.steps = Int32Array.from([1, width, width - 1, width + 1].flatMap((step) => [step, -step]));
  }

  /** How many discs a side would outflank from a cell in one direction. */
  runLength(from: number, step: number, side: number): number {
    const { cells } = this;
    const other = otherSide(side);
    let length = 0;
    let cell = from + step;
    for (; cells[cell] === other; cell += step) length++;
    return cells[cell] === side ? length : 0;
  }

  canOutflank(from: number, side: number): boolean {
    for (let direction = 0; direction < 8; direction++) {
      if (this.runLength(from, this.steps[direction], side) > 0) return true;
    }
    return false;
  }

  mobility(side: number): number {
    const { cells, cellOf } = this;
    let count = 0;
    for (let square = 0; square < cellOf.length; square++) {
      if (cells[cellOf[square]] === EMPTY && this.canOutflank(cellOf[square], side)) count++;
    }
    return count;
  }
}
