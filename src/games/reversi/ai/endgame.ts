import type { Search } from '../../../core/search.js';
import { BitStack } from './bit-stack.js';
import { CORNERS_HIGH, CORNERS_LOW, countBits, found, listSquares } from './bitboard.js';
import { EndgameLeaves, oddQuarters, quarterOf, WORST } from './endgame-leaves.js';
import type { Midgame } from './midgame.js';
import { FIRST, MAX_MOVES, MoveList } from './move-list.js';
import type { PatternPosition } from './pattern-position.js';
import { DISC, INFINITE, NO_MOVE, squareValuesOf } from './position.js';
import { MISSING, TranspositionTable } from './transposition.js';

// By the number of empty squares: up to which the leaves take over, up to which a search is over
// too soon to need a yield, and from which the evaluation is worth its cost for ordering moves.
const LEAF_EMPTIES = 5;
const PLAIN_EMPTIES = 10;
const GUIDED_EMPTIES = 12;
const NODES_PER_YIELD = 1000;
const UNSETTLED = 1000;
const SQUARE_VALUES = squareValuesOf(8);

/** The exact solver of the standard game on 6x6 and 8x8. Its scores are in discs. */
export class Endgame {
  private readonly leaves = new EndgameLeaves();
  private readonly table = new TranspositionTable(18);
  private readonly moves = new MoveList();
  private readonly boards = new BitStack();
  private empties = 0;
  private nextYield = 0;
  private rootMove = NO_MOVE;

  constructor(
    private readonly guide: PatternPosition,
    private readonly midgame: Midgame,
  ) {}

  /** The move that made the last `test` exceed its `alpha`. */
  get move(): number {
    return this.boards.cellOf(this.rootMove);
  }

  begin(cells: ArrayLike<number>, size: number): void {
    this.boards.load(cells, size);
    this.leaves.squares = size * size;
    this.empties = countBits(this.boards.emptyLow(0), this.boards.emptyHigh(0));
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
    // The leaves need two empty squares, so a root with one or two is searched here to the end.
    const isPlain = ply > 0 && empties <= PLAIN_EMPTIES && empties > 1;
    if (isPlain) return this.searchPlain(ply, empties, alpha);
    const settled = ply > 0 ? this.settle(ply, empties, alpha) : UNSETTLED;
    if (settled !== UNSETTLED) return settled;
    const start = ply * MAX_MOVES;
    const end = this.listMoves(ply);
    if (end === start) {
      if (!this.boards.pass(ply)) return this.marginAtEnd(ply, empties);
      return 0 - (yield* this.searchDeep(ply + 1, empties, ~alpha));
    }
    this.rankMoves(ply, empties, end);
    if (empties >= GUIDED_EMPTIES && this.boards.size === 8) {
      this.addEvaluations(ply, empties, alpha, end);
    }
    let best = WORST;
    let bestMove = NO_MOVE;
    for (let at = start; at < end && best <= alpha; at++) {
      const square = this.moves.takeBest(at, end);
      this.boards.play(ply, square);
      const score = 0 - (yield* this.searchDeep(ply + 1, empties - 1, ~alpha));
      if (score > best) [best, bestMove] = [score, square];
    }
    if (ply === 0) this.rootMove = bestMove;
    return this.remember(ply, empties, alpha, best, bestMove);
  }

  private searchPlain(ply: number, empties: number, alpha: number): number {
    if (empties <= LEAF_EMPTIES) return this.leaves.search(this.boards, ply, empties, alpha);
    const settled = this.settle(ply, empties, alpha);
    if (settled !== UNSETTLED) return settled;
    const start = ply * MAX_MOVES;
    const end = this.listMoves(ply);
    if (end === start) {
      if (!this.boards.pass(ply)) return this.marginAtEnd(ply, empties);
      return 0 - this.searchPlain(ply + 1, empties, ~alpha);
    }
    if (end - start > 1) this.rankMoves(ply, empties, end);
    let best = WORST;
    let bestMove = NO_MOVE;
    for (let at = start; at < end && best <= alpha; at++) {
      const square = this.moves.takeBest(at, end);
      this.boards.play(ply, square);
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
    // Counting stable discs pays only where the mover needs a large margin.
    if (alpha >= 2 * empties - 4 && leaves.squares - 2 * boards.theirDiscs(ply) <= alpha) {
      const most = leaves.squares - 2 * boards.theirStableDiscs(ply);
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
    const odd = oddQuarters(this.boards.emptyLow(ply), this.boards.emptyHigh(ply));
    for (let at = ply * MAX_MOVES; at < end; at++) {
      const square = squares[at];
      this.boards.play(ply, square);
      this.boards.findMoves(ply + 1);
      const corners = countBits(found[0] & CORNERS_LOW, found[1] & CORNERS_HIGH);
      const replies = countBits(found[0], found[1]) + corners;
      const liking = SQUARE_VALUES[square] * 4 + (odd & quarterOf(square) ? 32 : 0);
      ranks[at] = square === knownMove ? FIRST : liking - replies * 2 * DISC;
    }
  }

  /** Adds a shallow search's opinion to the ranks, unless the table already has a refutation. */
  private addEvaluations(ply: number, empties: number, alpha: number, end: number): void {
    const { guide, table } = this;
    const { words } = this.boards;
    const { squares, ranks } = this.moves;
    const depth = empties >= 18 ? 2 : empties >= 15 ? 1 : 0;
    guide.loadBits(words[ply * 4], words[ply * 4 + 1], words[ply * 4 + 2], words[ply * 4 + 3]);
    for (let at = ply * MAX_MOVES; at < end; at++) {
      this.boards.play(ply, squares[at]);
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
    this.boards.writeKey(ply, this.table.key);
    this.table.store(empties, alpha, alpha + 1, score, move);
    return score;
  }

  private find(ply: number): number {
    this.boards.writeKey(ply, this.table.key);
    return this.table.find();
  }

  private marginAtEnd(ply: number, empties: number): number {
    const { words } = this.boards;
    return this.leaves.marginAtEnd(words[ply * 4], words[ply * 4 + 1], empties);
  }

  private listMoves(ply: number): number {
    this.boards.findMoves(ply);
    return listSquares(found[0], found[1], this.moves.squares, ply * MAX_MOVES);
  }
}
