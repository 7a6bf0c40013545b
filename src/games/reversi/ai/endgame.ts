import type { Search } from '../../../core/search.js';
import {
  countBits,
  findFlips,
  findMoves,
  found,
  highBitOf,
  listSquares,
  lowBitOf,
} from './bitboard.js';
import { EndgameLeaves, oddQuarters, quarterOf, WORST } from './endgame-leaves.js';
import type { Midgame } from './midgame.js';
import { MAX_MOVES, MoveList } from './move-list.js';
import type { PatternPosition } from './pattern-position.js';
import { DISC, INFINITE, MAX_PLIES, MINE, NO_MOVE, squareValuesOf } from './position.js';
import { countStable } from './stability.js';
import { MISSING, TranspositionTable } from './transposition.js';

// By the number of empty squares: up to which the leaves take over, up to which a search is over
// too soon to need a yield, and from which the evaluation is worth its cost for ordering moves.
const LEAF_EMPTIES = 5;
const PLAIN_EMPTIES = 10;
const GUIDED_EMPTIES = 12;
const NODES_PER_YIELD = 1000;
const FIRST = 1 << 29;
const UNSETTLED = 1000;
const SQUARE_VALUES = squareValuesOf(8);

/** The exact solver of the standard game. A 6x6 board lies in the middle of an 8x8, walled in. */
export class Endgame {
  private readonly leaves = new EndgameLeaves();
  private readonly table = new TranspositionTable(18);
  private readonly moves = new MoveList();
  /** For each ply, the low and high words of the mover's discs and then of the other side's. */
  private readonly boards = new Int32Array(MAX_PLIES * 4);
  private wallLow = 0;
  private wallHigh = 0;
  private size = 8;
  private empties = 0;
  private nextYield = 0;
  private rootMove = NO_MOVE;

  constructor(
    private readonly guide: PatternPosition,
    private readonly midgame: Midgame,
  ) {}

  get nodes(): number {
    return this.leaves.nodes;
  }

  /** The move that made the last `test` exceed its `alpha`. */
  get move(): number {
    const inset = (8 - this.size) / 2;
    return ((this.rootMove >> 3) - inset) * this.size + (this.rootMove & 7) - inset;
  }

  begin(cells: ArrayLike<number>, size: number): void {
    const { boards } = this;
    const inset = (8 - size) / 2;
    const wall = [-1, -1];
    boards.fill(0, 0, 4);
    for (let cell = 0; cell < size * size; cell++) {
      const square = (Math.floor(cell / size) + inset) * 8 + (cell % size) + inset;
      wall[square >> 5] &= ~(1 << square);
      if (cells[cell]) boards[(cells[cell] === MINE ? 0 : 2) + (square >> 5)] |= 1 << square;
    }
    [this.wallLow, this.wallHigh] = wall;
    this.size = size;
    this.leaves.squares = size * size;
    this.empties = size * size - countBits(boards[0] | boards[2], boards[1] | boards[3]);
    this.leaves.nodes = this.nextYield = 0;
    this.table.clear();
    this.midgame.begin(this.guide, false);
  }

  /** A lower bound on the final margin if that is above `alpha`, and else an upper bound. */
  test(alpha: number): Search<number> {
    return this.searchDeep(0, this.empties, alpha);
  }

  /** As `searchPlain`, but able to yield. It also searches the root, however near the end. */
  private *searchDeep(ply: number, empties: number, alpha: number): Search<number> {
    const work = this.leaves.nodes + this.midgame.nodes;
    if (work >= this.nextYield) {
      this.nextYield = work + NODES_PER_YIELD;
      yield;
    }
    if (ply > 0 && empties <= PLAIN_EMPTIES && empties > 1)
      return this.searchPlain(ply, empties, alpha);
    const settled = ply > 0 ? this.settle(ply, empties, alpha) : UNSETTLED;
    if (settled !== UNSETTLED) return settled;
    const start = ply * MAX_MOVES;
    const end = this.listMoves(ply);
    if (end === start) {
      if (!this.pass(ply)) return this.marginAtEnd(ply, empties);
      return 0 - (yield* this.searchDeep(ply + 1, empties, ~alpha));
    }
    this.rankMoves(ply, empties, end);
    if (empties >= GUIDED_EMPTIES && this.size === 8) this.addEvaluations(ply, empties, alpha, end);
    let best = WORST;
    let bestMove = NO_MOVE;
    for (let at = start; at < end && best <= alpha; at++) {
      const square = this.moves.takeBest(at, end);
      this.play(ply, square);
      const score = 0 - (yield* this.searchDeep(ply + 1, empties - 1, ~alpha));
      if (score > best) [best, bestMove] = [score, square];
    }
    if (ply === 0) this.rootMove = bestMove;
    return this.remember(ply, empties, alpha, best, bestMove);
  }

  private searchPlain(ply: number, empties: number, alpha: number): number {
    if (empties <= LEAF_EMPTIES) {
      const { boards } = this;
      const at = ply * 4;
      return this.leaves.search(
        boards[at],
        boards[at + 1],
        boards[at + 2],
        boards[at + 3],
        this.emptyLow(ply),
        this.emptyHigh(ply),
        empties,
        alpha,
      );
    }
    const settled = this.settle(ply, empties, alpha);
    if (settled !== UNSETTLED) return settled;
    const start = ply * MAX_MOVES;
    const end = this.listMoves(ply);
    if (end === start) {
      if (!this.pass(ply)) return this.marginAtEnd(ply, empties);
      return 0 - this.searchPlain(ply + 1, empties, ~alpha);
    }
    if (end - start > 1) this.rankMoves(ply, empties, end);
    let best = WORST;
    let bestMove = NO_MOVE;
    for (let at = start; at < end && best <= alpha; at++) {
      const square = this.moves.takeBest(at, end);
      this.play(ply, square);
      const score = 0 - this.searchPlain(ply + 1, empties - 1, ~alpha);
      if (score > best) {
        best = score;
        bestMove = square;
      }
    }
    return this.remember(ply, empties, alpha, best, bestMove);
  }

  /** A bound that needs no search: from the table, or from the discs the mover can never take. */
  private settle(ply: number, empties: number, alpha: number): number {
    const { table, boards, leaves } = this;
    leaves.nodes++;
    const theirLow = boards[ply * 4 + 2];
    const theirHigh = boards[ply * 4 + 3];
    if (alpha >= 2 * empties - 4 && leaves.squares - 2 * countBits(theirLow, theirHigh) <= alpha) {
      const withWall = countStable(
        theirLow | this.wallLow,
        theirHigh | this.wallHigh,
        this.emptyLow(ply),
        this.emptyHigh(ply),
      );
      const most = leaves.squares - 2 * (withWall - (64 - leaves.squares));
      if (most <= alpha) return most;
    }
    const entry = this.find(ply);
    if (entry === MISSING) return UNSETTLED;
    if (table.lowerAt(entry) > alpha) return table.lowerAt(entry);
    return table.upperAt(entry) <= alpha ? table.upperAt(entry) : UNSETTLED;
  }

  /** Fastest first: a move that leaves few replies is quick to prove, and often good. */
  private rankMoves(ply: number, empties: number, end: number): void {
    const { squares, ranks } = this.moves;
    const knownMove = this.table.moveAt(this.find(ply));
    const odd = oddQuarters(this.emptyLow(ply), this.emptyHigh(ply));
    for (let at = ply * MAX_MOVES; at < end; at++) {
      const square = squares[at];
      this.play(ply, square);
      this.findMoves(ply + 1);
      const corners = countBits(found[0] & 0x81, found[1] & (0x81 << 24));
      const replies = countBits(found[0], found[1]) + corners;
      const liking = SQUARE_VALUES[square] * 4 + (odd & quarterOf(square) ? 32 : 0);
      ranks[at] = square === knownMove ? FIRST : liking - replies * 2 * DISC;
    }
  }

  private addEvaluations(ply: number, empties: number, alpha: number, end: number): void {
    const { guide, boards, table } = this;
    const { squares, ranks } = this.moves;
    const depth = empties >= 18 ? 2 : empties >= 15 ? 1 : 0;
    guide.loadBits(boards[ply * 4], boards[ply * 4 + 1], boards[ply * 4 + 2], boards[ply * 4 + 3]);
    for (let at = ply * MAX_MOVES; at < end; at++) {
      this.play(ply, squares[at]);
      const entry = this.find(ply + 1);
      if (entry !== MISSING && table.upperAt(entry) <= ~alpha) {
        ranks[at] = FIRST + INFINITE;
        return;
      }
      guide.play(squares[at]);
      ranks[at] -= this.midgame.searchShallow(depth, -INFINITE, INFINITE);
      guide.undo();
    }
  }

  private remember(
    ply: number,
    empties: number,
    alpha: number,
    score: number,
    move: number,
  ): number {
    this.setKey(ply);
    this.table.store(empties, alpha, alpha + 1, score, move);
    return score;
  }

  private find(ply: number): number {
    this.setKey(ply);
    return this.table.find();
  }

  private setKey(ply: number): void {
    for (let word = 0; word < 4; word++) this.table.key[word] = this.boards[ply * 4 + word];
  }

  private emptyLow(ply: number): number {
    return ~(this.boards[ply * 4] | this.boards[ply * 4 + 2] | this.wallLow);
  }

  private emptyHigh(ply: number): number {
    return ~(this.boards[ply * 4 + 1] | this.boards[ply * 4 + 3] | this.wallHigh);
  }

  private marginAtEnd(ply: number, empties: number): number {
    return this.leaves.marginAtEnd(this.boards[ply * 4], this.boards[ply * 4 + 1], empties);
  }

  private findMoves(ply: number): void {
    const { boards } = this;
    const at = ply * 4;
    findMoves(boards[at], boards[at + 1], boards[at + 2], boards[at + 3]);
    found[0] &= ~this.wallLow;
    found[1] &= ~this.wallHigh;
  }

  private listMoves(ply: number): number {
    this.findMoves(ply);
    return listSquares(found[0], found[1], this.moves.squares, ply * MAX_MOVES);
  }

  private play(ply: number, square: number): void {
    const { boards } = this;
    const at = ply * 4;
    findFlips(square, boards[at], boards[at + 1], boards[at + 2], boards[at + 3]);
    boards[at + 4] = boards[at + 2] ^ found[0];
    boards[at + 5] = boards[at + 3] ^ found[1];
    boards[at + 6] = boards[at] | found[0] | lowBitOf(square);
    boards[at + 7] = boards[at + 1] | found[1] | highBitOf(square);
  }

  /** Tells whether the other side then has a move. */
  private pass(ply: number): boolean {
    const { boards } = this;
    for (let word = 0; word < 4; word++) boards[ply * 4 + 4 + word] = boards[ply * 4 + (word ^ 2)];
    this.findMoves(ply + 1);
    return (found[0] | found[1]) !== 0;
  }
}
