// Fetched when a hint is first asked for.
import type { GameTypes } from '../../core/rules.js';
import type { GameContext } from '../../element/context.js';
import { hintsLeft } from '../../element/hints-left.js';
import type { Advise } from '../advice.js';
import { FAULT, think } from '../thinking.js';
import { areHintsAllowed } from './allowed.js';

export interface HintSpec<T extends GameTypes> {
  suggest: Advise<T>;
  /** The part of the state that a hint is about, if not all of it. */
  subjectOf?(state: T['state']): unknown;
  /** In place of the view's `showHint`. */
  show?(move: T['move'] | null, context: GameContext<T>): string;
}

/** Finds a move, has the view show it, and marks the run as assisted. */
export class HintGiver<T extends GameTypes> {
  readonly #context: GameContext<T>;
  readonly #spec: HintSpec<T>;
  #pending: { subject: unknown; hint: Promise<T['move'] | null>; hasFailed: boolean } | undefined;
  /** What the last hint was about. To ask again for the same costs nothing. */
  #hinted: unknown;

  constructor(context: GameContext<T>, spec: HintSpec<T>) {
    this.#context = context;
    this.#spec = spec;
  }

  /** `asked` is the state that the hint was asked for in. Gives `null` if the board has changed since. */
  async give(asked: T['state'], onFailure: () => void): Promise<T['move'] | null> {
    const context = this.#context;
    const { subjectOf = (state: T['state']) => state } = this.#spec;
    const { game } = context;
    const subject = subjectOf(asked);
    const isWanted = (): boolean =>
      context.game === game &&
      !context.isLoading &&
      !game.outcome &&
      areHintsAllowed(context) &&
      hintsLeft(context.read, context.facts) > 0 &&
      subjectOf(game.state) === subject;
    const isPlayersTurn = context.allows({ kind: 'move', by: 'player' });
    if (!isWanted() || context.isPaused || context.viewing || !isPlayersTurn) return null;
    if (this.#pending && this.#pending.subject === subject)
      return this.#pending.hasFailed ? null : this.#pending.hint;

    const hint = this.#find(subject, isWanted, () => {
      pending.hasFailed = true;
      onFailure();
    });
    const pending = { subject, hint, hasFailed: false };
    this.#pending = pending;
    const move = await hint;
    if (this.#pending === pending) this.#pending = undefined;
    return move;
  }

  async #find(
    subject: unknown,
    isWanted: () => boolean,
    onFailure: () => void,
  ): Promise<T['move'] | null> {
    const context = this.#context;
    const { game, view, text } = context;
    const search = async (signal: AbortSignal): Promise<T['move'] | null> =>
      (await this.#spec.suggest(game, signal, context)) ?? null;
    const found = await think(context, isWanted, search, onFailure);
    if (found === undefined) return null;
    const move = found === FAULT ? null : found;
    if (move !== null) this.#charge(subject);
    const words = this.#spec.show?.(move, context) ?? view.showHint?.(move);
    context.announce(words ?? text(move === null ? 'noHint' : 'hint'));
    context.update();
    return move;
  }

  #charge(subject: unknown): void {
    const { facts, save } = this.#context;
    save({ assisted: true, hintsUsed: (facts.hintsUsed ?? 0) + Number(subject !== this.#hinted) });
    this.#hinted = subject;
  }
}
