import type { ReactiveElement } from 'lit';
import type { GameTypes } from '../core/rules.js';
import { isUnderWay, type Change, type Session } from '../runtime/session.js';
import type { GameContext, ShownGame, Viewing } from './context.js';
import type { Dialog } from './dialogs/dialog.js';
import { usualDialog, type UsualKind } from './dialogs/usual-dialogs.js';
import type { FeatureSet } from './feature-set.js';
import type { RunControl } from './run-control.js';

/** What is on show once a run has loaded: which game, and which dialog over it. */
export class Screen<T extends GameTypes> {
  /** It stays while the next save loads, so that nothing flashes. */
  session: Session<T>;
  /** The change that the next update is to draw. */
  undrawn: Change<T> | undefined;
  /** The dialog that was last drawn. */
  dialog: Dialog | undefined;

  readonly #host: ReactiveElement;
  readonly #run: RunControl<T>;
  readonly #features: FeatureSet<T>;
  /** A dialog that waits for the player's answer. */
  #question: 'won' | 'confirm' | undefined;

  constructor(
    host: ReactiveElement,
    run: RunControl<T>,
    features: FeatureSet<T>,
    session: Session<T>,
  ) {
    this.#host = host;
    this.#run = run;
    this.#features = features;
    this.session = session;
  }

  get game(): ShownGame<T> {
    return this.#run.viewing?.game ?? this.session.run!.game;
  }

  get isLoading(): boolean {
    return this.#run.session !== this.session;
  }

  isInPlay(context: GameContext<T>): boolean {
    return !this.isLoading && !this.#run.viewing && !this.#usualKind && !this.#cover(context);
  }

  changed(change: Change<T>, session: Session<T>): void {
    this.session = session;
    this.undrawn = change;
    const isWinTold = change.won && this.#features.allow({ kind: 'feedback' });
    if (isWinTold || change.cause !== 'score') this.#question = isWinTold ? 'won' : undefined;
  }

  /** Works out the dialog that is due, as every feature would have it. */
  nextDialog(context: GameContext<T>): Dialog | undefined {
    const kind = this.#usualKind;
    const dismiss = (): void => this.#ask(undefined);
    const usual = this.#run.viewing
      ? undefined
      : (this.#cover(context) ??
        (kind && usualDialog(kind, context, dismiss, this.session.autosave?.offer)));
    // The view comes first, so that a feature has the last word.
    const adapters = new Set([context.view, ...this.#features.all]);
    return (this.dialog =
      usual &&
      [...adapters].reduce((dialog, one) => one.dialog?.(dialog, context) ?? dialog, usual));
  }

  readonly askForNewGame = (): void => {
    if (this.isLoading) return;
    if (isUnderWay(this.session.run!)) this.#ask('confirm');
    else this.#run.newGame();
  };

  readonly answerOffer = (accept: boolean): void => {
    const { autosave } = this.session;
    if (autosave?.offer) autosave.answerOffer(accept);
    this.#ask(undefined);
  };

  readonly show = (viewing: Viewing<T> | undefined, change?: Change<T>): void => {
    this.#run.viewing = viewing;
    this.undrawn = change ?? { cause: 'import', resumed: true };
    this.#host.requestUpdate();
  };

  get #usualKind(): UsualKind | undefined {
    const { autosave, run } = this.session;
    if (autosave?.offer) return 'offer';
    if (this.#question === 'confirm') return 'confirm';
    if (run!.game.outcome) return 'over';
    return this.#run.isPaused ? 'paused' : this.#question;
  }

  #cover(context: GameContext<T>): Dialog | undefined {
    return this.#features.latest((feature) => feature.cover?.(context));
  }

  #ask(question: 'confirm' | undefined): void {
    this.#question = question;
    this.#host.requestUpdate();
  }
}
