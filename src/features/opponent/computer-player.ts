import type { GameTypes } from '../../core/rules.js';
import { quote } from '../../core/values.js';
import type { Feature, GameContext, ShownGame } from '../../element/context.js';
import type { Advise } from '../advice.js';
import { FAULT, think } from '../thinking.js';
import { strings } from './strings.js';

export interface ComputerSpec<T extends GameTypes> {
  /** While this is false no search starts, and one under way is dropped. */
  isDue(context: GameContext<T>): boolean;
  choose: Advise<T>;
  /** The least time that a move takes, however quickly it is found. */
  paceMs(game: ShownGame<T>): number;
  /** The part of the state that a move depends on, if not all of it. */
  subjectOf?(state: T['state']): unknown;
}

/** Resolves after a time, or at once when aborted. */
function delay(ms: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, ms);
    signal.addEventListener('abort', () => {
      clearTimeout(timer);
      resolve();
    });
  });
}

/** Makes a move whenever one is due, at a pace that can be followed, and never a stale one. */
export class ComputerPlayer<T extends GameTypes> implements Feature<T> {
  /** When the search for the present move began, until it has given an answer. */
  unansweredSince: number | undefined;

  readonly #spec: ComputerSpec<T>;
  #isBusy = false;
  /** The state in which it threw or chose an illegal move, as it would again. */
  #stuckAt: T['state'] | undefined;
  /** What is left of the wait for a move. A pause interrupts that, and must not begin it anew. */
  #wait: { subject: unknown; leftMs: number } | undefined;

  constructor(spec: ComputerSpec<T>) {
    this.#spec = spec;
  }

  updated(context: GameContext<T>): void {
    if (context.game.state !== this.#stuckAt) this.#stuckAt = undefined;
    if (!this.#isBusy && !this.#stuckAt && !context.signal.aborted && this.#spec.isDue(context))
      void this.#takeTurn(context);
  }

  notice({ game, text }: GameContext<T>): string | undefined {
    return game.state === this.#stuckAt ? text.with(strings)('computerStuck') : undefined;
  }

  async #takeTurn(context: GameContext<T>): Promise<void> {
    const { isDue, choose, paceMs, subjectOf = (state: T['state']) => state } = this.#spec;
    const { game } = context;
    const subject = subjectOf(game.state);
    if (!this.#wait || this.#wait.subject !== subject)
      this.#wait = { subject, leftMs: paceMs(game) };
    const wait = this.#wait;
    const began = performance.now();
    const search = async (signal: AbortSignal): Promise<T['move'] | null> => {
      const move = await choose(game, signal, context);
      this.unansweredSince = undefined;
      const leftMs = wait.leftMs - (performance.now() - began);
      if (leftMs > 0) await delay(leftMs, signal);
      return move ?? null;
    };
    const isWanted = (): boolean =>
      context.game === game && isDue(context) && subjectOf(game.state) === subject;

    this.#isBusy = true;
    this.unansweredSince = began;
    const move = await think(context, isWanted, search, () => (this.unansweredSince = -Infinity));
    this.#isBusy = false;
    this.unansweredSince = undefined;
    wait.leftMs -= performance.now() - began;
    if (move !== undefined && (move === FAULT || !context.play(move, 'ai'))) {
      if (move !== FAULT) reportError(Error(`The computer's move ${quote(move)} is not legal.`));
      this.#stuckAt = game.state;
    }
    context.update();
  }
}
