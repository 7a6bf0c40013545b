import { variantOf } from './game-options.js';
import { REPLAY_VERSION, type Game, type Replay } from './game.js';
import { usesLeft } from './option.js';
import type { GameTypes, Outcome, Rules, Status } from './rules.js';

/** How far a run has come: all that a controller needs to go on from there. */
export interface Progress<T extends GameTypes> {
  state: T['state'];
  /** The first `played` lead to `state`; the rest were undone and can be redone. */
  moves: T['move'][];
  played: number;
  undosUsed: number;
  ended: boolean;
  /** Where `moves` start, if not at the seed's own start. */
  origin?: T['state'];
  /** The states just before some of the moves, so that undo need not play them all again after a reload. */
  checkpoints?: Pick<Progress<T>, 'played' | 'state'>[];
  /** In a real-time game: the simulated time. */
  tick?: number;
  /** The states before the last few moves, which older real-time saves hold in place of checkpoints. */
  earlier?: T['state'][];
}

/** A game as the catalogue knows it: its rules, and the controller that runs them. */
export interface GameDefinition<T extends GameTypes, Public = Game<T>> {
  readonly rules: Rules<T>;
  create(options: T['options'], progress?: Progress<T>): Controller<T> & Public;
}

/** Earlier states held for undo. Older ones are worked out again from the moves. */
const STATES_HELD = 256;

const MOVES_TO_CHECKPOINT = 512;

/** Runs any game's rules, and adds history, undo, redo and the replay. */
export class Controller<T extends GameTypes> implements Game<T> {
  readonly id: string;
  /** Live, and for saving only. */
  readonly progress: Progress<T>;
  /** In a match: the seat from whose side the outcome is told. */
  seat: number | undefined;
  /** The state before each of the latest moves. */
  protected earlier: T['state'][] = [];

  constructor(
    readonly rules: Rules<T>,
    readonly options: T['options'],
    progress?: Progress<T>,
  ) {
    this.id = rules.id;
    this.progress = progress ?? {
      state: rules.start(options),
      moves: [],
      played: 0,
      undosUsed: 0,
      ended: false,
    };
  }

  get variant(): string {
    return variantOf(this.rules, this.options);
  }

  get state(): T['state'] {
    return this.progress.state;
  }

  get score(): number {
    return this.state.score;
  }

  /** The moves that led to the present state. */
  get moveCount(): number {
    return this.progress.played;
  }

  get outcome(): Outcome | null {
    const outcome = this.rules.outcome(this.state, this.options);
    if (!outcome) return this.progress.ended ? (this.isWon ? 'won' : 'ended') : null;
    if (this.seat === undefined) return outcome;
    return this.isWon
      ? 'won'
      : this.rules.winnerOf!(this.state, this.options) === null
        ? 'draw'
        : 'lost';
  }

  get isWon(): boolean {
    const { state, seat, rules, options } = this;
    if (seat === undefined) return state.won;
    return !!rules.outcome(state, options) && rules.winnerOf!(state, options) === seat;
  }

  get status(): Status {
    return this.outcome ? 'over' : 'playing';
  }

  get undosLeft(): number {
    return usesLeft(this.options.undos, this.progress.undosUsed);
  }

  get canUndo(): boolean {
    return !this.progress.ended && this.progress.played > 0 && this.undosLeft > 0;
  }

  get canRedo(): boolean {
    const { moves, played } = this.progress;
    return played < moves.length && this.#isOpenTo(moves[played]);
  }

  legalMoves(): T['move'][] {
    return this.outcome ? [] : this.rules.legalMoves(this.state, this.options);
  }

  play(input: T['move']): boolean {
    const move = this.rules.readMove(input, this.options);
    const { moves, played } = this.progress;
    if (move === undefined || !this.#apply(move)) return false;
    if (moves.length > played) moves.length = played;
    moves.push(move);
    return true;
  }

  undo(): boolean {
    if (!this.canUndo) return false;
    this.stepBack();
    this.progress.undosUsed++;
    return true;
  }

  redo(): boolean {
    return this.canRedo && this.#apply(this.moveAt(this.progress.played));
  }

  end(): boolean {
    const wasPlaying = !this.outcome;
    // Also when it is over, since an undo or a rescue could reopen it.
    this.progress.ended = true;
    return wasPlaying;
  }

  replay(): Replay<T> {
    const { moves, played, ended, origin } = this.progress;
    return structuredClone({
      version: REPLAY_VERSION,
      game: this.id,
      rulesVersion: this.rules.rulesVersion,
      options: this.options,
      moves: moves.slice(0, played) as Replay<T>['moves'],
      ...(ended && { ended }),
      ...(origin && { origin }),
    });
  }

  moveAt(index: number): T['move'] {
    return this.progress.moves[index];
  }

  /** Whether the run can still take this move. A game may let one move reopen a lost run. */
  #isOpenTo(move: T['move']): boolean {
    return !this.outcome || (!this.progress.ended && !!this.rules.rescues?.(this.state, move));
  }

  protected get statesHeld(): number {
    return Math.min(this.undosLeft, STATES_HELD);
  }

  /** Goes back as far as one undo does. */
  protected stepBack(): void {
    if (this.earlier.length === 0) this.retrace();
    this.progress.state = this.earlier.pop()!;
    this.progress.played--;
  }

  #apply(move: T['move']): boolean {
    const { progress } = this;
    const next = this.#isOpenTo(move) && this.rules.play(progress.state, move, this.options);
    if (!next) return false;
    if (progress.played % MOVES_TO_CHECKPOINT === 0) this.#setCheckpoint();
    if (this.earlier.push(progress.state) > this.statesHeld) this.earlier.shift();
    progress.state = next;
    progress.played++;
    return true;
  }

  /** The one before is kept too, for an undo that goes back past this one. */
  #setCheckpoint(): void {
    const { played, state, tick } = this.progress;
    if (played > 0 && this.statesHeld > 0 && tick === undefined)
      this.progress.checkpoints = [...this.lastCheckpoint, { played, state }];
  }

  /** The latest before the present move, as a list of one or none. */
  protected get lastCheckpoint(): NonNullable<Progress<T>['checkpoints']> {
    const { checkpoints = [], played } = this.progress;
    return checkpoints.filter((checkpoint) => checkpoint.played < played).slice(-1);
  }

  /** Plays the latest moves again, which refills the states held for undo. */
  protected retrace(): void {
    const { progress } = this;
    const { moves, played, state, origin } = progress;
    const start = { played: 0, state: origin ?? this.rules.start(this.options) };
    for (const from of [...this.lastCheckpoint, start]) {
      Object.assign(progress, from);
      this.earlier = [];
      for (const move of moves.slice(from.played, played)) this.#apply(move);
      // A tab with an older release carries checkpoints along without keeping them true.
      if (progress.played === played && JSON.stringify(progress.state) === JSON.stringify(state))
        return;
    }
  }
}
