import { DISC, EMPTY } from './position.js';
import { otherSide, WALL, type WalledBoard } from './walled-board.js';

// What each thing is worth, in evaluation units.
const CORNER = 6 * DISC;
/** An edge disc in an unbroken row from its side's corner, which can never flip. */
const ANCHORED = DISC * 1.25;
const DIAGONAL_TO_OPEN_CORNER = -4 * DISC;
const BESIDE_OPEN_CORNER = -DISC;
/** Having all the moves, against having none. */
const MOBILITY = 24 * DISC;
/** Each contact between a disc and an empty square, which may become a move for the other side. */
const FRONTIER = -DISC / 8;
/** Under the free rules a move is always to be had, and edge discs are the hardest to lose. */
const FREE_EDGE = DISC / 2;

/** Rules of thumb for the games that have no trained patterns. */
export class Heuristic {
  /** For each corner: its cell, and the steps along its two edges. */
  private readonly corners: (readonly [cell: number, across: number, down: number])[];

  constructor(
    private readonly board: WalledBoard,
    private readonly isFree: boolean,
  ) {
    const { size, cellOf } = board;
    const width = size + 2;
    this.corners = [
      [cellOf[0], 1, width],
      [cellOf[size - 1], -1, width],
      [cellOf[size * size - size], 1, -width],
      [cellOf[size * size - 1], -1, -width],
    ];
  }

  /** The expected margin for the mover, or `undefined` if the game is over. */
  evaluate(mover: number, lead: number, empties: number): number | undefined {
    if (empties === 0) return undefined;
    const squares = this.board.cellOf.length;
    const play = this.isFree ? this.edges(mover) : this.freedom(mover);
    if (play === undefined) return undefined;
    // Discs count for more as the end nears; under the standard rules, for nothing until then.
    const horizon = this.isFree ? squares * 2 : squares >> 2;
    const discs = (lead * DISC * Math.max(0, horizon - empties)) / horizon;
    const most = (squares - 1) * DISC;
    return Math.max(-most, Math.min(most, play + discs + this.aroundCorners(mover))) | 0;
  }

  private signAt(cell: number, mover: number): number {
    const held = this.board.cells[cell];
    return held === mover ? 1 : held === otherSide(mover) ? -1 : 0;
  }

  private aroundCorners(mover: number): number {
    let value = 0;
    for (const [cell, across, down] of this.corners) {
      const owner = this.signAt(cell, mover);
      if (owner !== 0) {
        const anchored = this.rowFrom(cell, across) + this.rowFrom(cell, down);
        value += owner * (CORNER + anchored * ANCHORED);
      } else {
        const beside = this.signAt(cell + across, mover) + this.signAt(cell + down, mover);
        const diagonal = this.signAt(cell + across + down, mover);
        value += beside * BESIDE_OPEN_CORNER + diagonal * DIAGONAL_TO_OPEN_CORNER;
      }
    }
    return value;
  }

  private rowFrom(corner: number, step: number): number {
    const { cells } = this.board;
    let length = 0;
    while (cells[corner + (length + 1) * step] === cells[corner]) length++;
    return length;
  }

  private edges(mover: number): number {
    let lead = 0;
    for (const [corner, across, down] of this.corners) {
      for (let along = 1; along < this.board.size / 2; along++) {
        lead += this.signAt(corner + along * across, mover);
        lead += this.signAt(corner + along * down, mover);
      }
    }
    return lead * FREE_EDGE;
  }

  /** Moves now and moves to come, or `undefined` if neither side has one. */
  private freedom(mover: number): number | undefined {
    const { board } = this;
    const { cells, cellOf, steps } = board;
    let mine = 0;
    let theirs = 0;
    let frontier = 0;
    for (let square = 0; square < cellOf.length; square++) {
      const cell = cellOf[square];
      if (cells[cell] !== EMPTY) continue;
      let isMine = false;
      let isTheirs = false;
      for (let direction = 0; direction < 8; direction++) {
        const step = steps[direction];
        const held = cells[cell + step];
        if (held === EMPTY || held === WALL) continue;
        if (held === mover) {
          frontier++;
          isTheirs ||= board.runLength(cell, step, otherSide(mover)) > 0;
        } else {
          frontier--;
          isMine ||= board.runLength(cell, step, mover) > 0;
        }
      }
      if (isMine) mine++;
      if (isTheirs) theirs++;
    }
    if (mine + theirs === 0) return undefined;
    return (MOBILITY * (mine - theirs)) / (mine + theirs + 4) + frontier * FRONTIER;
  }
}
