import { Controller, type Progress } from './controller.js';
import type { Game, Replay, TimedMove } from './game.js';
import type { GameTypes, Rules } from './rules.js';
import { quote } from './values.js';

/** The rules of a game in which things also happen between moves, in fixed steps of time. */
export interface RealTimeRules<T extends GameTypes> extends Rules<T> {
  readonly tickMs: number;
  /**
   * The state some ticks later, and the ticks that passed: fewer if the game ended. The result
   * must not depend on how the time was divided. A state at rest comes back as the same object.
   */
  advance(state: T['state'], ticks: number, options: T['options']): [T['state'], number];
  /** Whether the game would be lost from this state, even with no further move. */
  isDoomed?(state: T['state']): boolean;
}

export interface RealTimeGame<T extends GameTypes> extends Game<T> {
  /** Lets time pass. Throws a `RangeError` for time that is negative or not a finite number. */
  advance(ms: number): void;
}

/** One undo from the end may have to pass over many quick moves. */
const LEAST_STATES_HELD = 64;

/** Forgives the rounding by which 144 frames of 1/144 s fall short of a second. */
const ROUNDING = 1e-6;

/** Checkpoints thin out with age, so a run has few, and an undo plays again about as much as it takes back. */
const isWorthKeeping = (played: number, latest: number): boolean =>
  played === 0 || latest - played <= 2 * (played & -played);

/** Adds time to a controller. Its list of moves holds each one with its tick. */
export class RealTimeController<T extends GameTypes>
  extends Controller<T>
  implements RealTimeGame<T>
{
  declare readonly rules: RealTimeRules<T>;
  declare readonly progress: Progress<T> & { tick: number };
  /** The share of a tick that has passed since the last whole one. */
  remainder = 0;

  constructor(rules: RealTimeRules<T>, options: T['options'], progress?: Progress<T>) {
    super(rules, options, progress);
    this.progress.tick ??= 0;
    const { earlier, played } = this.progress;
    if (!earlier) return;
    const first = played - earlier.length;
    this.progress.checkpoints = earlier.map((state, index) => ({ played: first + index, state }));
    delete this.progress.earlier;
  }

  override get canUndo(): boolean {
    return super.canUndo && this.#canStepBack;
  }

  advance(ms: number): void {
    const ticks = this.remainder + ms / this.rules.tickMs;
    if (typeof ms !== 'number' || !(ms >= 0 && ticks < Number.MAX_SAFE_INTEGER)) {
      throw RangeError(
        `Bad time ${quote(ms)}: it must be a finite number of milliseconds, from 0 up.`,
      );
    }
    const whole = Math.floor(ticks + ROUNDING);
    this.remainder = ticks - whole;
    this.advanceTo(this.progress.tick + whole);
  }

  advanceTo(tick: number): void {
    const { progress } = this;
    if (this.outcome || tick <= progress.tick) return;
    const [state, passed] = this.rules.advance(progress.state, tick - progress.tick, this.options);
    progress.state = state;
    progress.tick += passed;
  }

  override play(move: T['move']): boolean {
    const { moves, tick, played, state } = this.progress;
    if (!super.play(move)) return false;
    moves.push({ tick, move: moves.pop() });
    if (this.undosLeft > 0) this.#addCheckpoint(played, state);
    return true;
  }

  /** Makes the move at its own time, or now if that has passed. */
  override redo(): boolean {
    if (!this.canRedo) return false;
    const { progress } = this;
    const { moves, played, state, tick } = progress;
    const later = moves.slice(played + 1);
    this.advanceTo(this.#timedAt(played).tick);
    const isRedone = this.play(this.moveAt(played));
    if (isRedone) for (const move of later) moves.push(move);
    else Object.assign(progress, { state, tick });
    return isRedone;
  }

  override replay(): Replay<T> {
    return { ...super.replay(), lastTick: this.progress.tick };
  }

  override moveAt(index: number): T['move'] {
    return this.#timedAt(index)?.move;
  }

  protected override get statesHeld(): number {
    return this.undosLeft && Math.max(super.statesHeld, LEAST_STATES_HELD);
  }

  /** From the end, it goes back to where another move could still have made a difference. */
  protected override stepBack(): void {
    const isOver = this.outcome !== null;
    do super.stepBack();
    while (isOver && this.#canStepBack && this.rules.isDoomed?.(this.state));
    const { played, state } = this.progress;
    this.progress.tick = this.#timedAt(played).tick;
    this.#addCheckpoint(played, state);
  }

  protected override retrace(): void {
    const { rules, options } = this;
    const [from] = this.lastCheckpoint;
    let state = from?.state ?? rules.start(options);
    let tick = from ? this.#timedAt(from.played).tick : 0;
    for (let index = from?.played ?? 0; index < this.progress.played; index++) {
      const timed = this.#timedAt(index);
      if (timed.tick > tick) [state] = rules.advance(state, timed.tick - tick, options);
      tick = timed.tick;
      if (this.earlier.push(state) > this.statesHeld) this.earlier.shift();
      this.#addCheckpoint(index, state);
      // An import is not played through, so its moves need not fit.
      state = rules.play(state, timed.move, options) ?? state;
    }
  }

  /** An origin does not say at which tick it stands, so nothing can be played again from it. */
  get #canStepBack(): boolean {
    const { played, origin } = this.progress;
    return played > 0 && (!origin || this.lastCheckpoint.length > 0);
  }

  #timedAt(index: number): TimedMove<T['move']> {
    return this.progress.moves[index] as TimedMove<T['move']>;
  }

  #addCheckpoint(played: number, state: T['state']): void {
    const kept = (this.progress.checkpoints ?? []).filter(
      (one) => one.played < played && isWorthKeeping(one.played, played),
    );
    this.progress.checkpoints = [...kept, { played, state }];
  }
}
