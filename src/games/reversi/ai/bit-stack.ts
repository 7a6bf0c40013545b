import { countBits, findFlips, findMoves, found, highBitOf, lowBitOf } from './bitboard.js';
import { MAX_PLIES, MINE } from './position.js';
import { countStable } from './stability.js';

/** The solver's boards, one for each ply. A 6x6 board lies in the middle of an 8x8, walled in. */
export class BitStack {
  /** For each ply, the low and high words of the mover's discs and then of the other side's. */
  readonly words = new Int32Array(MAX_PLIES * 4);
  size = 8;
  private wallLow = 0;
  private wallHigh = 0;

  load(cells: ArrayLike<number>, size: number): void {
    const { words } = this;
    const inset = (8 - size) / 2;
    const wall = [-1, -1];
    words.fill(0, 0, 4);
    for (let cell = 0; cell < size * size; cell++) {
      const square = (Math.floor(cell / size) + inset) * 8 + (cell % size) + inset;
      wall[square >> 5] &= ~(1 << square);
      if (cells[cell]) words[(cells[cell] === MINE ? 0 : 2) + (square >> 5)] |= 1 << square;
    }
    [this.wallLow, this.wallHigh] = wall;
    this.size = size;
  }

  /** A square's number on the board that was loaded. */
  cellOf(square: number): number {
    const inset = (8 - this.size) / 2;
    return ((square >> 3) - inset) * this.size + (square & 7) - inset;
  }

  emptyLow(ply: number): number {
    return ~(this.words[ply * 4] | this.words[ply * 4 + 2] | this.wallLow);
  }

  emptyHigh(ply: number): number {
    return ~(this.words[ply * 4 + 1] | this.words[ply * 4 + 3] | this.wallHigh);
  }

  theirDiscs(ply: number): number {
    return countBits(this.words[ply * 4 + 2], this.words[ply * 4 + 3]);
  }

  /** The wall shelters a disc just as stable discs of its own side would. */
  theirStableDiscs(ply: number): number {
    const low = this.words[ply * 4 + 2] | this.wallLow;
    const high = this.words[ply * 4 + 3] | this.wallHigh;
    const wallSquares = 64 - this.size * this.size;
    return countStable(low, high, this.emptyLow(ply), this.emptyHigh(ply)) - wallSquares;
  }

  /** Puts the legal moves into `found`. */
  findMoves(ply: number): void {
    const { words } = this;
    const at = ply * 4;
    findMoves(words[at], words[at + 1], words[at + 2], words[at + 3]);
    found[0] &= ~this.wallLow;
    found[1] &= ~this.wallHigh;
  }

  /** Writes the next ply's board. */
  play(ply: number, square: number): void {
    const { words } = this;
    const at = ply * 4;
    findFlips(square, words[at], words[at + 1], words[at + 2], words[at + 3]);
    words[at + 4] = words[at + 2] ^ found[0];
    words[at + 5] = words[at + 3] ^ found[1];
    words[at + 6] = words[at] | found[0] | lowBitOf(square);
    words[at + 7] = words[at + 1] | found[1] | highBitOf(square);
  }

  /** Writes the next ply's board, and tells whether the other side has a move on it. */
  pass(ply: number): boolean {
    const { words } = this;
    for (let word = 0; word < 4; word++) words[ply * 4 + 4 + word] = words[ply * 4 + (word ^ 2)];
    this.findMoves(ply + 1);
    return (found[0] | found[1]) !== 0;
  }

  writeKey(ply: number, key: Int32Array): void {
    for (let word = 0; word < 4; word++) key[word] = this.words[ply * 4 + word];
  }
}
