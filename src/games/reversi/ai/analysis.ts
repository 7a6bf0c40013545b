import type { Clock, Search } from '../../../core/search.js';
import type { Endgame } from './endgame.js';
import { closeIn, type Proof } from './exact.js';
import { solverReach, type Level } from './levels.js';
import type { Candidate, Midgame } from './midgame.js';
import { MAX_MOVES } from './move-list.js';
import { DISC, type Position } from './position.js';

export interface Tools {
  readonly position: Position;
  readonly midgame: Midgame;
  /** Absent where the game does not fit on bitboards. */
  readonly endgame: Endgame | undefined;
  /** Those of the position's weights, if it has any. */
  readonly doubts?: Int32Array;
}

/** The best move found, and the margin in discs that it leads to. */
export interface Finding {
  square: number;
  margin: number;
  isExact: boolean;
}

/** The share of the time that goes to a move to fall back on, before the solver has its turn. */
const BEFORE_SOLVING = 0.3;
/** A deeper search that starts after this share of the time would not get through its first move. */
const LAST_START = 0.65;

/** Runs a search until a deadline, and tells whether it finished. */
function* until(deadline: number, clock: Clock, search: Search<void>): Search<boolean> {
  while (!search.next().done) {
    if (clock() >= deadline) return false;
    yield;
  }
  return true;
}

/** The work on one position: its legal moves, best first as far as is known. */
export class Analysis {
  readonly candidates: Candidate[];
  private readonly empties: number;
  private readonly proof: Proof = { square: 0, margin: -Infinity };
  private readonly doubts: Int32Array | undefined;
  private isExact = false;

  constructor(
    private readonly tools: Tools,
    private readonly cells: Uint8Array,
    bonusOf: () => number = () => 0,
    /** Stronger against the clock on 8x8, but its results depend on what was searched before. */
    isBold = false,
  ) {
    const { position } = tools;
    this.doubts = isBold ? tools.doubts : undefined;
    const list = new Uint8Array(MAX_MOVES);
    position.load(cells);
    this.empties = position.empties;
    this.candidates = Array.from(list.subarray(0, position.listMoves(list, 0)), (square) => ({
      square,
      bonus: bonusOf(),
      score: 0,
    }));
  }

  get finding(): Finding {
    const { proof, isExact } = this;
    const { square, score } = this.candidates[0];
    // A proof that was cut short still counts if it saves the game or beats the estimate.
    const isProofBetter = isExact || proof.margin >= Math.min(0, score / DISC);
    if (!isProofBetter) return { square, margin: score / DISC, isExact };
    const margin = isExact ? proof.margin : Math.max(proof.margin, score / DISC);
    return { square: proof.square, margin, isExact };
  }

  *atLevel({ depth, exactEmpties }: Level, deadline: number, clock: Clock): Search<void> {
    const isExact = this.empties <= exactEmpties;
    yield* this.glance();
    if (isExact || depth > 1) {
      yield* until(deadline, clock, isExact ? this.solve() : this.deepen(depth, false));
    }
  }

  *withinTime(timeMs: number, clock: Clock): Search<void> {
    const start = clock();
    const { endgame } = this.tools;
    const willSolve = endgame !== undefined && this.empties <= solverReach(timeMs);
    const searchMs = willSolve ? timeMs * BEFORE_SOLVING : timeMs;
    const hasTime = (): boolean => clock() < start + searchMs * LAST_START;
    yield* this.glance();
    const depth = willSolve ? this.empties - 8 : this.empties;
    yield* until(start + searchMs, clock, this.deepen(depth, true, hasTime));
    if (willSolve) yield* until(start + timeMs, clock, this.prove(endgame));
  }

  /** Finds the exact margin, however long that takes. */
  *solve(): Search<void> {
    const { endgame } = this.tools;
    if (!endgame) return yield* this.deepen(this.empties, true);
    yield* this.deepen(Math.max(1, Math.min(this.empties - 12, 10)), true);
    yield* this.prove(endgame);
  }

  /** One ply, which no deadline cuts short, so that there is always a sensible move. */
  private *glance(): Search<void> {
    this.tools.midgame.begin(this.tools.position, false, this.doubts);
    yield* this.tools.midgame.rank(this.candidates, 1);
  }

  private *deepen(most: number, isSelective: boolean, hasTime = () => true): Search<void> {
    const { position, midgame } = this.tools;
    const { candidates, empties, proof } = this;
    position.load(this.cells);
    midgame.begin(position, isSelective, this.doubts);
    for (let depth = 1; depth <= Math.min(most, empties) && hasTime(); depth++) {
      // So near the end, the depths between cost more than the exact search does.
      if (most >= empties && depth > 4 && empties - depth < 5) depth = empties;
      yield* midgame.rank(candidates, depth);
      if (depth < empties || candidates.some(({ bonus }) => bonus > 0)) continue;
      proof.square = candidates[0].square;
      proof.margin = candidates[0].score / DISC;
      this.isExact = true;
    }
  }

  private *prove(endgame: Endgame): Search<void> {
    endgame.begin(this.cells, Math.sqrt(this.cells.length));
    yield* closeIn(endgame, this.candidates[0].score / DISC, this.proof);
    this.isExact = true;
  }
}
