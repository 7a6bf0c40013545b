import { html, nothing, type CSSResultGroup, type TemplateResult } from 'lit';
import type { GameTypes } from '../core/rules.js';
import type { Control } from '../platform/input/source.js';
import { GameHost, type GameCode } from './game-host.js';
import { InputController } from './input/input-controller.js';
import { OnDemand } from './on-demand.js';
import type { Change, Session } from './session/session.js';
import { fillBlanks, shellStrings, type ShellKey, type Translate } from './strings.js';
import { dueDialog, toolsFor, type Chrome, type Prompt } from './view/chrome.js';
import { FocusController } from './view/focus-controller.js';
import { layoutStyles } from './view/layout.js';
import { isTouchDevice, mayAnimate } from './view/media.js';
import { tokenStyles } from './view/tokens.js';
import { renderToolbar, showGain, toolbarStyles, type Tool } from './view/toolbar.js';

/** What a game tells the shell about itself. */
export interface GameSetup<T extends GameTypes, Key extends string> extends GameCode<T> {
  /** The game's own texts, in English. */
  strings: Record<Exclude<Key | ShellKey, keyof typeof shellStrings>, string>;
  controls: readonly Control[];
}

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
 * @csspart toolbar - The title, scores and buttons.
 * @csspart score - The score's chip.
 * @csspart best - The best score's chip.
 * @csspart caption - The line under the board.
 * @csspart dialog - Whichever dialog is open.
 * @csspart button - Every button.
 * @csspart new-game - A button that starts a new game.
 * @csspart undo - An undo button.
 * @csspart pause - The pause button.
 *
 * @cssprop --arcade-accent - The main button, focus rings and highlights.
 * @cssprop --arcade-background - The card behind the game, and its dialogs.
 * @cssprop --arcade-text - Text and icons outside the board.
 * @cssprop --arcade-board - The board's colour.
 * @cssprop --arcade-radius - The board's corner radius, from which the others follow.
 * @cssprop --arcade-font - The font family. Without it, all but the board takes the page's.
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
  static override styles: CSSResultGroup = [tokenStyles, layoutStyles, toolbarStyles];

  /**
   * The usual board's width over its height, which gives the element its natural height.
   * @internal
   */
  static shape = 1;

  /** The game draws into this. It takes the focus and the pointer. */
  protected readonly surface: HTMLElement = document.createElement('div');
  protected readonly text: Translate<Key | ShellKey>;

  readonly #states = this.attachInternals().states;
  readonly #focus = new FocusController(this);
  readonly #input: InputController;
  readonly #dialogs = new OnDemand(this, () => this.load(import('./dialogs/index.js')));
  /** The session on show. It stays while the next save loads, so that nothing flashes. */
  #shown: Session<T> | undefined;
  #undrawn: Change<T> | undefined;
  #prompt: Prompt;
  #announcement = '';
  /** Whether a person, not a script, made the last move on this side. */
  #isPlayed = false;

  constructor(setup: GameSetup<T, Key>) {
    super(setup);
    const { strings, controls } = setup;
    const table = { ...shellStrings, ...strings } as Record<Key | ShellKey, string>;
    this.text = (key, blanks) => fillBlanks(String(this.strings?.[key] ?? table[key]), blanks);
    Object.assign(this.surface, {
      className: 'board',
      part: 'board',
      role: 'application',
      tabIndex: 0,
    });
    this.addEventListener('click', (event) => this.#afterClick(event));
    this.#input = new InputController({
      element: this,
      controls,
      takesPageKeys: () => this.settings?.keys === 'page',
      isInPlay: () => this.isInPlay,
      press: (control) => this.isInPlay && this.press(control),
      release: (control) => this.release?.(control),
      undo: () => this.undo(),
      togglePause: () => (this.paused ? this.resume() : this.pause()),
      load: (fetching) => this.load(fetching),
    });
  }

  /** Acts on a key, swipe or gamepad press. Only called while the game is in play. */
  protected abstract press(control: Control): boolean;

  /** Brings the board up to date. Changes that came in the same tick are drawn as the last one. */
  protected abstract draw(state: T['state'], change: Change<T>): void;

  /** The board for a screen reader to explore. */
  protected abstract renderOutline(state: T['state']): TemplateResult;

  /** A short announcement of a move. */
  protected abstract describeMove(state: T['state'], change: Change<T>): string;

  /** The line under the board, once the first move has been made. */
  protected abstract caption(state: T['state'], options: T['options']): string;

  /** The model as text, for `debug`. */
  protected abstract format(state: T['state']): string;

  /** Puts the keys on the board, or on the dialog that covers it. */
  override focus(options?: FocusOptions): void {
    if (this.hasUpdated) this.performUpdate();
    this.#focus.take(options ?? {});
  }

  protected get isInPlay(): boolean {
    if (this.game?.status !== 'playing' || this.paused) return false;
    // A dialog whose code has not come must not hold up the game unseen.
    return !this.#dialogs.module || !dueDialog(this.#chrome);
  }

  /** For a game in which a control can be held. */
  protected release?(control: Control): void;

  /** The game's own toolbar buttons. */
  protected tools?(state: T['state'], options: T['options']): Tool[];

  /** The board's width over its height, where options make it differ from `shape`. */
  protected ratio?(state: T['state']): number;

  protected announce(message: string): void {
    // A screen reader stays silent unless the text differs from the last.
    this.#announcement = message === this.#announcement ? `${message}\u00a0` : message;
    this.requestUpdate();
  }

  protected changed(change: Change<T>): void {
    const { state, score, outcome } = this.game!;
    const { cause, won, by, resumed } = change;
    const isFirst = !this.#shown;
    this.#shown = this.session;
    this.#undrawn = change;
    if (won || cause !== 'score') this.#prompt = won ? 'won' : undefined;

    const news = [this.text('scoreNow', { score })];
    if (cause === 'move' || cause === 'redo' || cause === 'score')
      news.unshift(this.describeMove(state, change));
    else if (cause === 'undo') news.unshift(this.text('undone'));
    else if (cause === 'start' && !resumed) news[0] = this.text('started');
    if (won || outcome) news.push(this.text(won || outcome === 'won' ? 'won' : 'over'));
    if (!isFirst) this.announce(news.join(' '));

    if (by === 'player' || by === 'script') this.#isPlayed = by === 'player';
    if (this.#isPlayed) void this.#dialogs.load();
    if ((won || outcome) && this.#isPlayed && this.settings.keys === 'page') {
      if (this.ownerDocument.activeElement === this.ownerDocument.body)
        this.#focus.takeAfterUpdate();
    }
    if ((won || (outcome && !resumed && this.#shown!.isRecord)) && mayAnimate()) {
      void this.#dialogs.load().then((dialogs) => dialogs?.celebrate(this.surface.parentElement!));
    }
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    await super.getUpdateComplete();
    await this.#dialogs.fetching;
    return super.getUpdateComplete();
  }

  protected override render(): TemplateResult {
    const { theme, noToolbar, debug } = this.settings;
    const bare = noToolbar ? 'bare' : '';
    const state = this.#shown?.run!.game.state;
    const { shape } = this.constructor as typeof GameElement;
    // Styles are set as a property: a strict CSP forbids the attribute.
    return html`<div class="limit">
        <div class="space ${bare}" .style=${`aspect-ratio:${shape}`}></div>
      </div>
      ${
        state
          ? html`<div class="root ${theme}" .style=${`--ratio:${this.ratio?.(state) ?? shape}`}>
              <div class="box"><div class="card ${bare}">${this.#renderGame()}</div></div>
              ${debug ? html`<pre class="debug">${this.format(state)}</pre>` : nothing}
            </div>`
          : html`<slot class="fallback"></slot>`
      }`;
  }

  protected override updated(): void {
    const inputs = Array.isArray(this.inputs) ? this.inputs : [];
    this.#input.keepConnected(inputs, (move) => this.isInPlay && this.playAs('player', move));
    const game = this.#shown?.run!.game;
    if (!game) return;

    this.#states.clear();
    this.#states.add(game.outcome ? 'over' : this.paused ? 'paused' : 'playing');
    this.surface.classList.toggle('in-play', this.isInPlay);
    this.surface.ariaLabel = `${this.text('title')}. ${this.text('howToKeys')}`;

    const change = this.#undrawn;
    this.#undrawn = undefined;
    if (!change) return;
    this.draw(game.state, change);
    const gain = game.score - (change.before?.score ?? game.score);
    if (gain > 0 && mayAnimate()) showGain(this.renderRoot, gain);
  }

  #renderGame(): TemplateResult {
    const chrome = this.#chrome;
    const { best, run } = this.#shown!;
    const { state, options, progress } = run!.game;
    const dialog = dueDialog(chrome);
    if (dialog) void this.#dialogs.load();
    const isUntouched = progress.moves.length === 0 && !progress.origin;
    const toolbar = this.settings.noToolbar
      ? nothing
      : renderToolbar(this.text, { score: state.score, best }, [
          ...(this.tools?.(state, options) ?? []),
          ...toolsFor(chrome),
        ]);
    return html`${toolbar}
      <div class="play">
        <div class="stage">${this.surface}</div>
        <div class="caption" part="caption">
          ${isUntouched ? this.text(this.#howTo) : this.caption(state, options)}
        </div>
        ${dialog && this.#dialogs.module?.showDialog(this, dialog, chrome)}
        <div class="unseen">${this.renderOutline(state)}</div>
        <div class="unseen" role="status">${this.#announcement}</div>
      </div>`;
  }

  get #howTo(): ShellKey {
    if (isTouchDevice()) return 'howToTouch';
    return this.settings.keys === 'page' ? 'howToKeys' : 'howToMouse';
  }

  get #chrome(): Chrome {
    return {
      session: this.#shown!,
      paused: this.paused,
      prompt: this.#prompt,
      text: this.text,
      newGame: () => this.newGame(),
      undo: () => this.undo(),
      setPaused: (paused) => (this.paused = paused),
      setPrompt: (prompt) => {
        this.#prompt = prompt;
        this.requestUpdate();
      },
    };
  }

  /** After a click the keys should play, though Safari gives a clicked button no focus. */
  #afterClick(event: MouseEvent): void {
    const target = event.composedPath()[0] as Element;
    if (event.detail > 0 && !this.contains(target) && target.className !== 'debug') {
      this.focus({ preventScroll: true });
    }
  }
}
