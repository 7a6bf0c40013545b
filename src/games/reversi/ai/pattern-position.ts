import {
  countBits,
  findFlips,
  findMoves,
  found,
  highBitOf,
  listSquares,
  lowBitOf,
  lowestBit,
} from './bitboard.js';
import {
  EMPTIES,
  ENTRIES,
  MY_MOBILITY,
  PATTERNS,
  PHASE_SCALE,
  phaseOf,
  PLACING_STARTS,
  THEIR_MOBILITY,
} from './patterns.js';
import {
  DISC,
  finalMargin,
  MAX_PLIES,
  MINE,
  squareValuesOf,
  THEIRS,
  type Position,
} from './position.js';

const PLACINGS = PLACING_STARTS.length;
/** An evaluation never claims as much as a wipeout. */
const MAX_EVALUATION = 63 * DISC;

/** For each square, from `LINK_STARTS[square]` on: (its digit's worth << 8) | placing. */
const LINKS = new Int32Array(PLACINGS * 10);
const LINK_STARTS = new Int32Array(65);
const allPlacings = PATTERNS.flatMap(({ placings }) => placings);
for (let square = 0, end = 0; square < 64; LINK_STARTS[++square] = end) {
  allPlacings.forEach((squares, placing) => {
    let worth = 1;
    for (const member of squares) {
      if (member === square) LINKS[end++] = (worth << 8) | placing;
      worth *= 3;
    }
  });
}

/** The standard 8x8 game on bitboards, evaluated by trained patterns. */
export class PatternPosition implements Position {
  empties = 0;
  ply = 0;
  readonly squareValues = squareValuesOf(8);
  /** For each ply, the low and high words of the mover's discs and then of the other side's. */
  private readonly boards = new Int32Array(MAX_PLIES * 4);
  /** For each ply, the entry that each placing picks, as seen by the side to move at the root. */
  readonly entries = new Int32Array(MAX_PLIES * PLACINGS);

  constructor(private readonly weights: Int16Array) {}

  load(cells: ArrayLike<number>): void {
    const words = [0, 0, 0, 0];
    for (let square = 0; square < 64; square++) {
      if (cells[square]) words[(cells[square] === MINE ? 0 : 2) + (square >> 5)] |= 1 << square;
    }
    this.loadBits(words[0], words[1], words[2], words[3]);
  }

  loadBits(myLow: number, myHigh: number, theirLow: number, theirHigh: number): void {
    this.ply = 0;
    this.empties = 64 - countBits(myLow | theirLow, myHigh | theirHigh);
    this.setBoard(myLow, myHigh, theirLow, theirHigh);
    this.entries.set(PLACING_STARTS);
    this.addToDigits(myLow, myHigh, MINE);
    this.addToDigits(theirLow, theirHigh, THEIRS);
  }

  listMoves(list: Uint8Array, start: number): number {
    this.findMovesOf(0);
    return listSquares(found[0], found[1], list, start);
  }

  mobility(): number {
    this.findMovesOf(0);
    return countBits(found[0], found[1]);
  }

  theirMobility(): number {
    this.findMovesOf(2);
    return countBits(found[0], found[1]);
  }

  play(square: number): void {
    const { boards } = this;
    const at = this.ply * 4;
    findFlips(square, boards[at], boards[at + 1], boards[at + 2], boards[at + 3]);
    const low = found[0];
    const high = found[1];
    const mover = this.ply & 1 ? THEIRS : MINE;
    this.advance();
    this.empties--;
    this.setBoard(
      boards[at + 2] ^ low,
      boards[at + 3] ^ high,
      boards[at] | low | lowBitOf(square),
      boards[at + 1] | high | highBitOf(square),
    );
    this.addToDigit(square, mover);
    this.addToDigits(low, high, mover === MINE ? MINE - THEIRS : THEIRS - MINE);
  }

  pass(): void {
    const { boards } = this;
    const at = this.ply * 4;
    this.advance();
    this.setBoard(boards[at + 2], boards[at + 3], boards[at], boards[at + 1]);
  }

  undo(): void {
    const { boards } = this;
    const at = --this.ply * 4;
    const wasPass = boards[at] === boards[at + 6] && boards[at + 1] === boards[at + 7];
    if (!wasPass) this.empties++;
  }

  evaluate(): number {
    const mobility = this.mobility();
    const theirMobility = this.theirMobility();
    if (mobility + theirMobility === 0) return this.finalScore();

    const { weights, entries, ply, empties } = this;
    const mine = (MY_MOBILITY + mobility) * 2;
    const theirs = (THEIR_MOBILITY + theirMobility) * 2;
    const stage = (EMPTIES + empties) * 2;
    let base = weights[mine] + weights[theirs] + weights[stage];
    let slope = weights[mine + 1] + weights[theirs + 1] + weights[stage + 1];
    const side = (ply & 1) * ENTRIES;
    for (let at = ply * PLACINGS, end = at + PLACINGS; at < end; at++) {
      const entry = (side + entries[at]) << 1;
      base = (base + weights[entry]) | 0;
      slope = (slope + weights[entry + 1]) | 0;
    }
    const value = base + (((slope * phaseOf(empties)) / PHASE_SCALE) | 0);
    return Math.max(-MAX_EVALUATION, Math.min(MAX_EVALUATION, value));
  }

  finalScore(): number {
    const mine = countBits(this.boards[this.ply * 4], this.boards[this.ply * 4 + 1]);
    return finalMargin(2 * mine + this.empties - 64, this.empties) * DISC;
  }

  writeKey(key: Int32Array): void {
    for (let word = 0; word < 4; word++) key[word] = this.boards[this.ply * 4 + word];
  }

  /** `side` is 0 for the mover and 2 for the other. */
  private findMovesOf(side: number): void {
    const { boards } = this;
    const own = this.ply * 4 + side;
    const other = own ^ 2;
    findMoves(boards[own], boards[own + 1], boards[other], boards[other + 1]);
  }

  private advance(): void {
    const { entries } = this;
    for (let at = this.ply++ * PLACINGS, end = at + PLACINGS; at < end; at++) {
      entries[at + PLACINGS] = entries[at];
    }
  }

  private setBoard(myLow: number, myHigh: number, theirLow: number, theirHigh: number): void {
    const { boards } = this;
    const at = this.ply * 4;
    boards[at] = myLow;
    boards[at + 1] = myHigh;
    boards[at + 2] = theirLow;
    boards[at + 3] = theirHigh;
  }

  private addToDigits(low: number, high: number, change: number): void {
    for (; low !== 0; low &= low - 1) this.addToDigit(lowestBit(low), change);
    for (; high !== 0; high &= high - 1) this.addToDigit(32 + lowestBit(high), change);
  }

  private addToDigit(square: number, change: number): void {
    const { entries } = this;
    const first = this.ply * PLACINGS;
    for (let at = LINK_STARTS[square], end = LINK_STARTS[square + 1]; at < end; at++) {
      const link = LINKS[at];
      entries[first + (link & 255)] += Math.imul(link >> 8, change);
    }
  }
}
