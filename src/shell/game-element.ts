import { html, nothing, type CSSResultGroup, type TemplateResult } from 'lit';
import type { Controller } from '../core/controller.js';
import type { Replay } from '../core/game.js';
import type { GameTypes } from '../core/rules.js';

import type { Control } from '../platform/input/source.js';

import type { Feedback } from './feedback/feedback.js';
import { GameHost, type GameCode } from './game-host.js';
import { InputController } from './input/input-controller.js';
import type { Locales } from './language.js';
import type { Change, Session } from './session/session.js';
import { shellStrings, type ShellKey, type ShellStrings } from './strings.js';
import { boxStyles, renderBox } from './view/box.js';
import { layoutStyles } from './view/layout.js';
import { isTouchDevice } from './view/media.js';
import { tokenStyles } from './view/tokens.js';
import { renderToolbar, toolbarStyles, type Tool } from './view/toolbar.js';

/** What a game tells the shell about itself. */
export interface GameSetup<T extends GameTypes, Key extends string> extends GameCode<T> {
  /** The game's own texts, in English. */
  strings: Record<Exclude<ShellKey, keyof ShellStrings>, string>;
  locales: Locales<Key | ShellKey>;
  /** The controls that the game has a use for. */
  controls: readonly Control[];
  loadFeedback(): Promise<{ default: new (host: never) => Feedback<T> }>;
}

export type DialogKind = 'paused' | 'won' | 'over' | 'confirm' | 'offer';

/**
 * A game as players see it: toolbar, dialogs, announcements and input, round a board that the
 * game itself draws.
 *
 
 * @slot title - Replaces the game's name in the toolbar.
 * @slot actions - Extra buttons in the toolbar.
 * @slot paused - Extra content in the pause dialog.
 * @slot won - Extra content in the dialog for a win.
 * @slot over - Extra content in the game-over dialog.
 * @slot - Fallback content, shown until the game is drawn.
 *
 * @csspart board - The playing area.
 * @csspart card - The card behind the toolbar and the board.
 * @csspart toolbar - The title, scores and buttons.
 * @csspart score - The score's chip.
 * @csspart best - The best score's chip.
 * @csspart caption - The line under the board.
 * @csspart dialog - Whichever dialog is open.
 * @csspart button - Every button.
 * @csspart new-game - A button that starts a new game.
 * @csspart undo - An undo button.
 * @csspart pause - The pause button.
 * @csspart mute - The mute button.
 * @csspart peek - The button that puts a result aside, to look at the board.
 * @csspart scrubber - The slider of a replay that is being watched.
 * @csspart watch-pause - The button that pauses and plays a replay.
 * @csspart watch-previous - The button that steps a replay back.
 * @csspart watch-next - The button that steps a replay on.
 * @csspart watch-speed - The button that speeds a replay up.
 * @csspart watch-stop - The button that closes a replay.
 *
 * @cssprop --arcade-board - The board's colour.
 *
 * @cssstate playing - The game is ready, and neither paused nor over.
 * @cssstate paused - The game is paused.
 * @cssstate over - The run has ended.
 */
export abstract class GameElement<T extends GameTypes, Key extends string> extends GameHost<
  T,
  Key | ShellKey
> {
  /** @internal */
  static override styles: CSSResultGroup = [tokenStyles, boxStyles, layoutStyles, toolbarStyles];

  /**
   * The usual board's width over its height, which gives the element its natural height.
   * @internal
   */
  static shape = 1;

  /** @internal */
  declare readonly code: GameSetup<T, Key>;

  /**
   * The game draws into this. It takes the focus and the pointer.
   * @internal
   */
  readonly surface: HTMLElement = document.createElement('div');
  /** @internal */
  readonly states = this.attachInternals().states;
  /**
   * The session on show. It stays while the next save loads, so that nothing flashes.
   * @internal
   */
  shownSession: Session<T> | undefined;
  /**
   * Dialogs, announcements and sounds. Absent until the player or a script first needs them.
   * @internal
   */
  feedback: Feedback<T> | undefined;

  /**
   * Whether it is playing by itself, for show.
   * @internal
   */
  isDemonstrating?: boolean;

  #prompt: 'won' | 'confirm' | undefined;
  #fetchingFeedback: Promise<Feedback<T> | void> | undefined;
  #undrawn: Change<T> | undefined;
  #wantsFocus = false;
  #display = '';

  constructor(setup: GameSetup<T, Key>) {
    const { definition, strings, locales, controls } = setup;
    const english = { ...shellStrings, ...strings } as Record<Key | ShellKey, string>;
    super(setup, { scope: definition.rules.id, english, locales });
    Object.assign(this.surface, {
      className: 'board',
      part: 'board',
      role: 'application',
      tabIndex: 0,
    });
    new InputController(this, controls);
  }

  /**
   * Acts on a key, swipe or gamepad press. Only called while the game is in play.
   * @internal
   */
  abstract press(control: Control): boolean;

  /**
   * For a game in which a control can be held.
   * @internal
   */
  release?(control: Control): void;

  /** Brings the board up to date. Changes that came in the same tick are drawn as the last one. */
  protected abstract draw(state: T['state'], change: Change<T>): void;

  /** The board for a screen reader to explore. */
  protected abstract renderOutline(state: T['state']): TemplateResult;

  /** The line under the board, once the first move has been made. */
  protected abstract caption(state: T['state'], options: T['options']): unknown;

  /** The game's own toolbar buttons. */
  protected tools?(state: T['state'], options: T['options']): Tool[];

  /** The board's width over its height, where options make it differ from `shape`. */
  protected ratio?(state: T['state']): number;

  /** Puts the keys on the board, or on the dialog that covers it. */
  override focus(options?: FocusOptions): void {
    if (this.hasUpdated) this.performUpdate();
    const target = this.renderRoot?.querySelector<HTMLElement>('.dialog button') ?? this.surface;
    this.#wantsFocus = !target.isConnected;
    target.focus(options);
  }

  /** Plays a replay on the board, with no game events. Rejects with the cause if it is not sound. */
  async watch(replay: Replay<T> | string): Promise<void> {
    await (await this.load(import('./watch/watcher.js'))).watch(this, replay);
  }

  /**
   * The game on the board: a replay's while one is watched, else the player's.
   * @internal
   */
  get shownGame(): Controller<T> | undefined {
    return this.watcher?.game ?? this.shownSession?.run!.game;
  }

  /**
   * Whether the player's moves are taken now.
   * @internal
   */
  get isInPlay(): boolean {
    // A dialog whose code has not come must not hold up the game unseen.
    const isCovered = this.paused || this.watcher || (this.feedback && this.dueDialog);
    return this.game?.status === 'playing' && !isCovered;
  }

  /** @internal */
  get dueDialog(): DialogKind | undefined {
    if (this.watcher) return undefined;
    if (this.shownSession!.autosave?.offer) return 'offer';
    if (this.shownGame!.outcome) return 'over';
    return this.paused && this.#prompt !== 'confirm' ? 'paused' : this.#prompt;
  }

  /** @internal */
  get soundKinds(): string {
    return this.settings.sound;
  }

  /**
   * Opens or closes a dialog that waits for the player's answer.
   * @internal
   */
  prompt(kind?: 'won' | 'confirm'): void {
    this.#prompt = kind;
    this.requestUpdate();
  }

  /**
   * Draws a change at the next update.
   * @internal
   */
  show(change: Change<T>): void {
    this.#undrawn = change;
    this.requestUpdate();
  }

  /**
   * Fetches `feedback`. If it does not come the host is told, and play goes on without it.
   * @internal
   */
  loadFeedback(): Promise<Feedback<T> | void> {
    return (this.#fetchingFeedback ??= this.load(this.code.loadFeedback()).then(
      ({ default: GameFeedback }) => (this.feedback = new GameFeedback(this as never)),
      () => {},
    ));
  }

  /** @internal */
  announce(message: string): void {
    void this.loadFeedback().then((feedback) => feedback?.announce(message));
  }

  protected changed(change: Change<T>): void {
    this.shownSession = this.session;
    this.show(change);
    if (change.won || change.cause !== 'score') this.#prompt = change.won ? 'won' : undefined;
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    await super.getUpdateComplete();
    await this.#fetchingFeedback;
    return super.getUpdateComplete();
  }

  protected override render(): TemplateResult {
    const { theme, noToolbar } = this.settings;
    const bare = noToolbar ? 'bare' : '';
    const game = this.shownGame;
    const { shape } = this.constructor as typeof GameElement;
    const content = game
      ? html`<div class="root ${theme}" .style=${`--ratio:${this.ratio?.(game.state) ?? shape}`}>
          <div class="box" lang=${this.textLanguage}>
            <div class="card ${this.watcher ? '' : bare}" part="card">
              ${this.#renderGame(game)}
            </div>
          </div>
          ${this.feedback?.renderDebug()}
        </div>`
      : html`<slot class="fallback"></slot>`;
    // Asking forces the styles to be worked out, which a move should not wait for.
    if (!this.#undrawn?.before) this.#display = getComputedStyle(this).display;
    return renderBox(this.#display, shape, content, bare);
  }

  protected override updated(): void {
    const game = this.shownGame;
    if (!game) return;
    for (const state of ['over', 'paused', 'playing']) this.states.delete(state);
    this.states.add(this.outcome ? 'over' : this.paused ? 'paused' : 'playing');
    this.surface.classList.toggle('in-play', this.isInPlay);
    this.surface.ariaLabel = `${this.label || this.text('title')}. ${this.text('howToKeys')}`;
    if (this.#wantsFocus) this.focus({ preventScroll: true });

    const change = this.#undrawn;
    const { state } = game;
    this.#undrawn = undefined;
    if (change) this.draw(state, change);
    const needsFeedback =
      this.dueDialog || change?.before || this.settings.debug || this.inputs?.length;
    if (needsFeedback) void this.loadFeedback();
    if (change) void this.#fetchingFeedback?.then((feedback) => feedback?.react(state, change));
  }

  #renderGame({ state, options, progress }: Controller<T>): TemplateResult {
    const { watcher, settings } = this;
    const howTo = isTouchDevice()
      ? 'howToTouch'
      : settings.keys === 'page' || this.surface.matches(':focus-visible')
        ? 'howToKeys'
        : 'howToMouse';
    const isUntouched = progress.moves.length === 0 && !progress.origin && !this.outcome;
    const caption =
      watcher?.caption() ?? (isUntouched ? this.text(howTo) : this.caption(state, options));
    const toolbar = settings.noToolbar
      ? nothing
      : renderToolbar(this, this.tools?.(state, options));
    return html`${watcher?.renderToolbar() ?? toolbar}
      <div class="play">
        <div class="stage">${this.surface}</div>
        <div class="caption" part="caption">${caption}</div>
        ${this.feedback?.renderDialog()}
        <div class="unseen">${this.renderOutline(state)}</div>
        <div class="unseen" role="status"></div>
      </div>`;
  }
}

/** Any game's element, for the code that they all share. */
export type AnyGameElement = GameElement<GameTypes, never>;
