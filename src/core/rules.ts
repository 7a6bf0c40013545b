import type { Allowance, Schema } from './option.js';

export type Status = 'playing' | 'over';

export type Outcome = 'won' | 'lost' | 'draw' | 'ended';

/** What makes one run better than another. Under `time` and `moves` only a won run is ranked, and less is better. */
export type RankBy = 'score' | 'time' | 'moves';

export type Seat = 0 | 1;

/** The options that every game has. */
export interface CommonOptions {
  readonly seed: string;
  readonly undos: Allowance;
  /** In seconds. Absent where there is none. */
  readonly timeLimit?: number | undefined;
}

/** What every game's state has. A state is plain JSON and is never changed in place. */
export interface CommonState {
  readonly score: number;
  /** Whether the goal has been reached. Play may go on after that. */
  readonly won: boolean;
}

/** The three types that make a game. */
export interface GameTypes {
  options: CommonOptions;
  state: CommonState;
  move: unknown;
}

/** A game as pure functions. Undo, replays, saves and events are built on these alone. */
export interface Rules<T extends GameTypes> {
  readonly id: string;
  /** Raised by any change that makes an old replay play differently. */
  readonly rulesVersion: number;
  readonly options: Schema<T['options']>;
  /**
   * Applies presets and checks options against each other. `given` holds those that the caller
   * set, and an `OptionError` must name one of them.
   */
  resolve?(options: T['options'], given: Partial<T['options']>): T['options'];
  /** Whether the options set up a position of the host's own, which is never ranked. */
  isCustom?(options: T['options']): boolean;
  /** The score can fall as well as rise, so only the final one can be a best score. */
  readonly scoresAtEnd?: true;
  /** It is `score` unless it is given. */
  readonly rankBy?: RankBy;
  /** Does ahead, yielding every millisecond or so, the slow work that `start` would otherwise do at once. */
  prepare?(options: T['options']): Generator<void, unknown>;
  start(options: T['options']): T['state'];
  /** The canonical form of an untrusted move, or `undefined` if it is no move of this game. */
  readMove(input: unknown, options: T['options']): T['move'] | undefined;
  /** The state after a move, or `undefined` if the move is not legal. */
  play(state: T['state'], move: T['move'], options: T['options']): T['state'] | undefined;
  legalMoves(state: T['state'], options: T['options']): T['move'][];
  /** Whether this move may be played although the game is lost, and so takes it up again. */
  rescues?(state: T['state'], move: T['move']): boolean;
  /** For two people: the seat to move, 0 or 1. Seat 0 moves first. */
  turnOf?(state: T['state'], options?: T['options']): Seat;
  /** For two people: the seat that has won, or `null`. */
  winnerOf?(state: T['state'], options?: T['options']): Seat | null;
  /** `null` while play goes on. */
  outcome(state: T['state'], options: T['options']): Outcome | null;
}

/** The types of a game, from its rules: `hints<TypesOf<typeof rules>>(…)`. */
export type TypesOf<Of> = Of extends Rules<infer T> ? T : never;
