import { Controller, type Progress } from './controller.js';
import type { GameTypes, Rules } from './rules.js';

/** The rules of a game in which some moves are a computer's. */
export interface VersusRules<T extends GameTypes> extends Rules<T> {
  /** Whether this move, made in this state, is a person's. */
  isPlayersMove(state: T['state'], move: T['move'], options: T['options']): boolean;
  /** The computer's move, for `opponent: 'check'`. It must follow from the state and options alone. */
  computerMove?(state: T['state'], options: T['options']): T['move'] | Promise<T['move']>;
  /** Why the computer's moves cannot be worked out again under these options, if they cannot. */
  whyUncheckable?(options: T['options']): string | undefined;
}

/** Undoes and redoes a person's move together with the computer's replies to it. */
export class VersusController<T extends GameTypes> extends Controller<T> {
  readonly #rules: VersusRules<T>;

  constructor(rules: VersusRules<T>, options: T['options'], progress?: Progress<T>) {
    super(rules, options, progress);
    this.#rules = rules;
  }

  override get canUndo(): boolean {
    if (!super.canUndo) return false;
    // The computer's opening moves are not the player's to take back.
    const { origin, moves, played } = this.progress;
    let state = origin ?? this.#rules.start(this.options);
    for (let index = 0; index < played; index++) {
      if (this.#rules.isPlayersMove(state, moves[index], this.options)) return true;
      state = this.#rules.play(state, moves[index], this.options)!;
    }
    return false;
  }

  override redo(): boolean {
    if (!super.redo()) return false;
    while (this.canRedo && !this.#isPlayersMoveNext()) super.redo();
    return true;
  }

  protected override stepBack(): void {
    do super.stepBack();
    while (!this.#isPlayersMoveNext());
  }

  #isPlayersMoveNext(): boolean {
    const { state, moves, played } = this.progress;
    return this.#rules.isPlayersMove(state, moves[played], this.options);
  }
}

/** The controller for rules in which nothing happens between moves. */
export function turnController<T extends GameTypes>(
  rules: Rules<T>,
  options: T['options'],
  progress?: Progress<T>,
): Controller<T> {
  return 'isPlayersMove' in rules
    ? new VersusController(rules as VersusRules<T>, options, progress)
    : new Controller(rules, options, progress);
}
