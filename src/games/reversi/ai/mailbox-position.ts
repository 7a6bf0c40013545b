import { hashText, Random } from '../../../core/random.js';
import { Heuristic } from './heuristic.js';
import {
  DISC,
  EMPTY,
  finalMargin,
  MAX_PLIES,
  MINE,
  squareValuesOf,
  THEIRS,
  type Position,
} from './position.js';
import { WalledBoard } from './walled-board.js';

/** A game on any board, under either rules, evaluated by rules of thumb. */
export class MailboxPosition implements Position {
  empties = 0;
  ply = 0;
  readonly squareValues: Uint8Array;
  private readonly board: WalledBoard;
  private readonly heuristic: Heuristic;
  /** The mover's discs less the other side's. */
  private lead = 0;
  /** The cells that each move changed, its own first, and where each ply's start. */
  private readonly trail = new Uint8Array(MAX_PLIES * 32);
  private readonly trailStarts = new Int32Array(MAX_PLIES + 1);
  /** Two random words for each thing that each square can hold. */
  private readonly squareKeys: Int32Array;

  constructor(
    size: number,
    private readonly isFree: boolean,
  ) {
    const random = new Random(hashText('keys'));
    this.squareValues = squareValuesOf(size);
    this.board = new WalledBoard(size);
    this.heuristic = new Heuristic(this.board, isFree);
    this.squareKeys = new Int32Array(size * size * 6).map(() => random.below(2 ** 32));
  }

  private get mover(): number {
    return this.ply & 1 ? THEIRS : MINE;
  }

  load(contents: ArrayLike<number>): void {
    this.ply = this.empties = this.lead = 0;
    this.board.cellOf.forEach((cell, square) => {
      this.board.cells[cell] = contents[square];
      if (contents[square] === EMPTY) this.empties++;
      else this.lead += contents[square] === MINE ? 1 : -1;
    });
  }

  listMoves(list: Uint8Array, start: number): number {
    const { board, mover, isFree } = this;
    const { cells, cellOf } = board;
    let end = start;
    for (let square = 0; square < cellOf.length; square++) {
      const cell = cellOf[square];
      if (cells[cell] === EMPTY && (isFree || board.canOutflank(cell, mover))) list[end++] = square;
    }
    return end;
  }

  mobility(): number {
    return this.isFree ? this.empties : this.board.mobility(this.mover);
  }

  play(square: number): void {
    const { board, trail, mover } = this;
    const { cells, steps } = board;
    const placed = board.cellOf[square];
    const start = this.trailStarts[this.ply];
    let end = start;
    trail[end++] = placed;
    cells[placed] = mover;
    for (let direction = 0; direction < 8; direction++) {
      const step = steps[direction];
      for (let left = board.runLength(placed, step, mover); left > 0; left--) {
        cells[placed + left * step] = mover;
        trail[end++] = placed + left * step;
      }
    }
    this.empties--;
    this.lead += 2 * (end - start) - 1;
    this.advance(end);
  }

  pass(): void {
    this.advance(this.trailStarts[this.ply]);
  }

  undo(): void {
    const { trail, mover } = this;
    const { cells } = this.board;
    const end = this.trailStarts[this.ply];
    const start = this.trailStarts[--this.ply];
    this.lead = 0 - this.lead;
    if (start === end) return;
    cells[trail[start]] = EMPTY;
    for (let at = start + 1; at < end; at++) cells[trail[at]] = mover;
    this.empties++;
    this.lead -= 2 * (end - start) - 1;
  }

  evaluate(): number {
    return this.heuristic.evaluate(this.mover, this.lead, this.empties) ?? this.finalScore();
  }

  finalScore(): number {
    return finalMargin(this.lead, this.empties) * DISC;
  }

  writeKey(key: Int32Array): void {
    const { cells, cellOf } = this.board;
    const { squareKeys } = this;
    let first = 0;
    let second = 0;
    for (let square = 0; square < cellOf.length; square++) {
      const at = (square * 3 + cells[cellOf[square]]) * 2;
      first ^= squareKeys[at];
      second ^= squareKeys[at + 1];
    }
    key[0] = first;
    key[1] = second;
    key[2] = this.mover;
    key[3] = this.empties;
  }

  private advance(trailEnd: number): void {
    this.trailStarts[++this.ply] = trailEnd;
    this.lead = 0 - this.lead;
  }
}
