import type { Search } from '../../../core/search.js';
import { FIRST, MAX_MOVES, MoveList } from './move-list.js';
import { DISC, INFINITE, NO_MOVE, type Position } from './position.js';
import { MISSING, TranspositionTable } from './transposition.js';

/** Searches this shallow, or this near the end, are over too soon to need a yield. */
const PLAIN_DEPTH = 2;
const PLAIN_EMPTIES = 5;
const NODES_PER_YIELD = 500;

/** A move at the root of a search. */
export interface Candidate {
  readonly square: number;
  /** Added to its score when choosing, to vary or weaken the play. */
  readonly bonus: number;
  /** Known for the first candidate only. */
  score: number;
}

/** Principal-variation search to a fixed depth. With a depth of every empty square, it is exact. */
export class Midgame {
  nodes = 0;
  private nextYield = 0;
  private position!: Position;
  private isSelective = false;
  private doubts: Int32Array | undefined;
  private rootEmpties = 0;
  private readonly moves = new MoveList();
  /** How often each square has refuted a move, for each side. */
  private readonly history = new Int32Array(256);
  private readonly table = new TranspositionTable(17);

  /**
   * A selective search skips lines that a shallower one shows to be hopeless. Given the `doubts` of
   * the position's weights it is bold: it skips more, and builds on the bold search of an earlier
   * move. Any other forgets earlier searches, so that its result depends on the position alone.
   */
  begin(position: Position, isSelective: boolean, doubts?: Int32Array): void {
    const goesOn = doubts && doubts === this.doubts && position.empties <= this.rootEmpties;
    if (!goesOn) this.table.clear();
    this.rootEmpties = position.empties;
    this.doubts = doubts;
    this.position = position;
    this.isSelective = isSelective;
    this.nodes = this.nextYield = 0;
    this.history.set(position.squareValues, 0);
    this.history.set(position.squareValues, 128);
  }

  /** Moves the best candidate to the front as soon as it is found, so it may be cut short. */
  *rank(candidates: Candidate[], depth: number): Search<void> {
    const { position } = this;
    let best = -INFINITE;
    for (let index = 0; index < candidates.length; index++) {
      const candidate = candidates[index];
      const alpha = index === 0 ? -INFINITE : best - candidate.bonus;
      position.play(candidate.square);
      let score =
        index === 0 ? INFINITE : 0 - (yield* this.search(depth - 1, -1 - alpha, 0 - alpha));
      if (score > alpha) score = 0 - (yield* this.search(depth - 1, -INFINITE, 0 - alpha));
      position.undo();
      if (index > 0 && score <= alpha) continue;
      best = score + candidate.bonus;
      candidate.score = score;
      candidates.unshift(...candidates.splice(index, 1));
    }
  }

  /** Plain alpha-beta, for the last few plies. Scores are negated as `0 - x`, as -0 is slow. */
  searchShallow(depth: number, alpha: number, beta: number): number {
    const { position, moves, history } = this;
    this.nodes++;
    if (depth === 0) return position.evaluate();
    if (this.doubts && beta === alpha + 1 && position.empties > PLAIN_EMPTIES) {
      const estimate = position.evaluate();
      const doubt = this.doubts[position.empties];
      if (estimate - doubt >= beta) return estimate - doubt;
      if (estimate + doubt <= alpha) return estimate + doubt;
    }
    const start = position.ply * MAX_MOVES;
    const end = position.listMoves(moves.squares, start);
    if (end === start) {
      position.pass();
      const isOver = position.mobility() === 0;
      const score = isOver ? position.finalScore() : this.searchShallow(depth, 0 - beta, 0 - alpha);
      position.undo();
      return 0 - score;
    }
    const side = (position.ply & 1) << 7;
    for (let at = start; at < end; at++) moves.ranks[at] = history[side + moves.squares[at]];
    let best = -INFINITE;
    for (let at = start; at < end; at++) {
      const square = moves.takeBest(at, end);
      position.play(square);
      const score = 0 - this.searchShallow(depth - 1, 0 - beta, 0 - Math.max(alpha, best));
      position.undo();
      if (score > best) best = score;
      if (best >= beta) {
        history[side + square] += at - start + 1;
        break;
      }
    }
    return best;
  }

  private *search(depth: number, alpha: number, beta: number): Search<number> {
    const { position, moves, table } = this;
    if (this.nodes >= this.nextYield) {
      this.nextYield = this.nodes + NODES_PER_YIELD;
      yield;
    }
    if (depth <= PLAIN_DEPTH || position.empties <= PLAIN_EMPTIES) {
      return this.searchShallow(depth, alpha, beta);
    }
    this.nodes++;
    position.writeKey(table.key);
    const entry = table.find();
    const knownMove = table.moveAt(entry);
    if (entry !== MISSING && table.depthAt(entry) >= depth) {
      const lower = table.lowerAt(entry);
      const upper = table.upperAt(entry);
      if (lower >= beta || lower === upper) return lower;
      if (upper <= alpha) return upper;
    }
    if (this.isSelective && beta === alpha + 1 && depth < position.empties) {
      const likely = yield* this.predict(depth, alpha);
      if (likely !== undefined) return likely;
    }

    const start = position.ply * MAX_MOVES;
    const end = position.listMoves(moves.squares, start);
    if (end === start) {
      position.pass();
      const isOver = position.mobility() === 0;
      const score = isOver ? position.finalScore() : yield* this.search(depth, 0 - beta, 0 - alpha);
      position.undo();
      return 0 - score;
    }

    let best = -INFINITE;
    let bestMove = NO_MOVE;
    for (let at = start; at < end && best < beta; at++) {
      // The known move often refutes the line by itself, and then no other needs a rank.
      if (at === start && knownMove !== NO_MOVE) this.rankOnly(knownMove, start, end);
      else if (at === start + (knownMove === NO_MOVE ? 0 : 1)) this.rankByLooking(depth, at, end);
      const square = moves.takeBest(at, end);
      const floor = Math.max(alpha, best);
      const ceiling = at === start ? beta : floor + 1;
      position.play(square);
      let score = 0 - (yield* this.search(depth - 1, 0 - ceiling, 0 - floor));
      if (score >= ceiling && score < beta) {
        score = 0 - (yield* this.search(depth - 1, 0 - beta, 0 - floor));
      }
      position.undo();
      if (score > best) {
        best = score;
        bestMove = square;
      }
    }
    position.writeKey(table.key);
    table.store(depth, alpha, beta, best, bestMove);
    return best;
  }

  /** ProbCut: the bound that a deep search would very likely give, if a shallow one is far off. */
  private *predict(depth: number, alpha: number): Search<number | undefined> {
    const shallow = 2 * (depth >> 2) + (depth & 1);
    // The plain margin takes part in the moves of the fixed levels, so it must stay as it is.
    const margin = this.doubts
      ? (this.doubts[this.position.empties] * (depth - shallow + 6)) >> 3
      : 3 * DISC + ((depth - shallow) * DISC) / 4;
    const estimate = this.position.evaluate();
    const [low, high] = [alpha - margin, alpha + margin];
    if (estimate > alpha) {
      if (high < INFINITE && (yield* this.search(shallow, high, high + 1)) > high) return alpha + 1;
    } else if (low > -INFINITE && (yield* this.search(shallow, low, low + 1)) <= low) return alpha;
    return undefined;
  }

  private rankOnly(square: number, start: number, end: number): void {
    const { squares, ranks } = this.moves;
    for (let at = start; at < end; at++) ranks[at] = squares[at] === square ? FIRST : 0;
  }

  /** Prefers moves that look good and leave few replies, as those are quick to prove. */
  private rankByLooking(depth: number, start: number, end: number): void {
    const { position } = this;
    const { squares, ranks } = this.moves;
    const lookAhead = depth >= 7 && end - start < 24 ? 1 : 0;
    const replyCost = depth >= position.empties ? 2 * DISC : DISC / 2;
    for (let at = start; at < end; at++) {
      position.play(squares[at]);
      const theirScore = this.searchShallow(lookAhead, -INFINITE, INFINITE);
      ranks[at] = 0 - theirScore - position.mobility() * replyCost;
      position.undo();
    }
  }
}
