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
import { PHASE_SCALE, phaseOf, type Layout, type Weights } from './patterns.js';
import {
  DISC,
  finalMargin,
  MAX_PLIES,
  MINE,
  squareValuesOf,
  THEIRS,
  type Position,
} from './position.js';

/** An evaluation never claims as much as a wipeout. */
const MAX_EVALUATION = 63 * DISC;

/** The standard 8x8 game on bitboards, evaluated by trained patterns. */
export class PatternPosition implements Position {
  empties = 0;
  ply = 0;
  readonly squareValues = squareValuesOf(8);
  /** For each ply, the low and high words of the mover's discs and then of the other side's. */
  private readonly boards = new Int32Array(MAX_PLIES * 4);
  /** For each ply, each placing's number in base 3, as seen by the side to move at the root. */
  private readonly numbers: Int32Array;
  /** How many words of `numbers` a ply has. */
  private readonly words: number;
  private readonly layout: Layout;

  constructor(private readonly weights: Weights) {
    this.layout = weights.layout;
    this.words = this.layout.wordStarts.length;
    this.numbers = new Int32Array(MAX_PLIES * this.words);
  }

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
    this.numbers.fill(0, 0, this.words);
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

    const { layout, numbers, words, ply, empties } = this;
    const { wordStarts } = layout;
    const { values, setStarts } = this.weights;
    const set = setStarts[empties * 2 + (ply & 1)];
    const first = ply * words;
    let sum = values[set + layout.myMobility + mobility];
    sum = (sum + values[set + layout.theirMobility + theirMobility]) | 0;
    sum = (sum + values[set + layout.empties + empties]) | 0;
    for (let word = 0; word < words; word++) {
      const start = set + wordStarts[word];
      const pair = numbers[first + word];
      sum = (sum + values[start + (pair & 0xffff)] + values[start + (pair >>> 16)]) | 0;
    }
    const base = (sum << 16) >> 16;
    const slope = (sum - base) >> 16;
    const value = base + (((slope * phaseOf(empties)) / PHASE_SCALE) | 0);
    return Math.max(-MAX_EVALUATION, Math.min(MAX_EVALUATION, value));
  }

  /** The entry that a placing picks at the root. */
  entryOf(placing: number): number {
    const pair = this.numbers[placing >> 1];
    return this.layout.wordStarts[placing >> 1] + (placing & 1 ? pair >>> 16 : pair & 0xffff);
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
    const { numbers, words } = this;
    for (let at = this.ply++ * words, end = at + words; at < end; at++) {
      numbers[at + words] = numbers[at];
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
    const { numbers } = this;
    const { links, linkStarts } = this.layout;
    const first = this.ply * this.words;
    for (let at = linkStarts[square], end = linkStarts[square + 1]; at < end; at += 2) {
      numbers[first + links[at]] += Math.imul(links[at + 1], change);
    }
  }
}
