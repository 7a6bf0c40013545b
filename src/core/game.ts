import type { GameTypes, Outcome, Status } from './rules.js';

export const REPLAY_VERSION = 1;

export interface TimedMove<Move> {
  tick: number;
  move: Move;
}

/** A run as plain JSON: enough to play it again, move for move. */
export interface Replay<T extends GameTypes = GameTypes> {
  version: number;
  game: string;
  rulesVersion: number;
  options: T['options'];
  /** The moves that led to the present state. Undone moves are not among them. */
  moves: (T extends { realTime: true } ? TimedMove<T['move']> : T['move'])[];
  /** In a real-time game, the simulated time at which the replay stops. */
  lastTick?: number;
  /** Present if the run was closed by `end()`. */
  ended?: true;
  /** The state that the moves start from, in a run with no record of its earlier moves. */
  origin?: T['state'];
}

/** One run of a game, with no browser involved. */
export interface Game<T extends GameTypes = GameTypes> {
  readonly id: string;
  /** Every option in canonical form, with presets resolved and the seed filled in. */
  readonly options: T['options'];
  readonly variant: string;
  /** Plain JSON, never changed in place, and the same object until something happens. */
  readonly state: T['state'];
  readonly score: number;
  readonly status: Status;
  /** `null` while playing. */
  readonly outcome: Outcome | null;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  /** `Infinity` where undos are unlimited. */
  readonly undosLeft: number;
  legalMoves(): T['move'][];
  /** `false`, and nothing changes, if the move is not legal. */
  play(move: T['move']): boolean;
  undo(): boolean;
  redo(): boolean;
  /**
   * Closes the run for good, as for a time limit. `true` if that stopped play. A run that was
   * over already keeps its outcome and gives `false`, but nothing can reopen it any more.
   */
  end(): boolean;
  replay(): Replay<T>;
}
