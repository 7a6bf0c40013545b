import { html, nothing, render, type ReactiveController, type TemplateResult } from 'lit';
import type { GameTypes } from '../core/rules.js';
import type { Change, Session } from '../runtime/session.js';
import type { GameContext } from './context.js';
import { gameContext, type Parts } from './parts.js';
import { renderBox } from './frame/box.js';
import { renderCard } from './frame/card.js';
import { renderNotice } from './frame/notice.js';
import { elementSettings } from './planner.js';
import { Screen } from './screen.js';
import { hasFocus } from './shell.js';

/** For a dialog that comes in mid-play: past its fading in, and past the gap between two quick moves. */
const UNASKED_GUARD_MS = 800;

const NOTHING_YET = Symbol();

/** Draws a game element, and tells its view and features of each change and each drawing. */
export class Presenter<T extends GameTypes> implements ReactiveController {
  readonly #parts: Parts<T>;
  #shown: { screen: Screen<T>; context: GameContext<T> } | undefined;
  #display = '';
  #tick: number | undefined;
  /** What was last drawn over the board or in its place. */
  #layer: unknown = NOTHING_YET;
  /** Whether a person, not a script, made the last move on this side. */
  #isPlayed = false;

  constructor(parts: Parts<T>) {
    this.#parts = parts;
    parts.run.onChange = (change, session) => this.#changed(change, session);
    parts.host.addController(this);
  }

  /** A run has loaded, and none has been drawn. */
  get isAboutToAppear(): boolean {
    return !!this.#shown && this.#layer === NOTHING_YET;
  }

  render(): TemplateResult {
    const { host, spec, services, focus } = this.#parts;
    const { theme, noToolbar } = services.settings.read(elementSettings);
    const shown = this.#shown;
    focus.beforeDrawing();
    const content = shown
      ? renderCard(shown.context, shown.screen, this.#parts)
      : html`<slot class="fallback"></slot>
          ${services.fetcher.hasFailed ? html`<div class="root ${theme}">${renderNotice(services)}</div>` : nothing}`;
    // Asking forces the styles to be worked out, which a move should not wait for.
    if (!shown?.screen.undrawn?.before) this.#display = getComputedStyle(host).display;
    return renderBox(this.#display, spec, content, noToolbar ? 'bare' : '');
  }

  hostUpdated(): void {
    if (!this.#shown) return;
    const { screen, context } = this.#shown;
    const { view, surface, game, text } = context;
    const { outcome } = screen.session.run!.game;
    const status = outcome ? 'over' : context.isPaused ? 'paused' : 'playing';
    for (const name of ['over', 'paused', 'playing']) context.setState(name, name === status);
    surface.classList.toggle('in-play', context.isInPlay);
    surface.ariaLabel = `${context.title}. ${text('howToKeys')}`;

    const change = screen.undrawn;
    screen.undrawn = undefined;
    if (change) view.draw?.(game.state, change);
    for (const feature of this.#parts.features.all) feature.updated?.(context, change);
    if (view.render) render(view.render(game.state), surface);
    this.#followLayer(context);
    this.#keepTime(context, screen.session);
  }

  /** A clock that counts up is drawn again each second. */
  #keepTime(context: GameContext<T>, session: Session<T>): void {
    clearTimeout(this.#tick);
    if (session.rankBy !== 'time') return;
    const { facts, ownGame, isVisible, signal, update } = context;
    // With a screen reader, a game can be played out of sight.
    const isHere = isVisible || (hasFocus(context) && !this.#parts.host.ownerDocument.hidden);
    const isTicking = !!facts.beganAt && !ownGame.outcome && isHere && !signal.aborted;
    session.keepTime(isTicking && context.isInPlay);
    if (isTicking) this.#tick = setTimeout(update, 1001 - (session.elapsedMs % 1000));
  }

  #changed(change: Change<T>, session: Session<T>): void {
    const { host, run, features, keys } = this.#parts;
    if (!this.#shown) {
      const screen = new Screen(host, run, features, session);
      const context = (keys.context = gameContext(this.#parts, screen));
      this.#shown = { screen, context };
      features.add(context.view);
    }
    const { screen, context } = this.#shown;
    if (change.by === 'player' || change.by === 'script') this.#isPlayed = change.by === 'player';
    screen.changed(change, session);
    for (const feature of features.all) feature.changed?.(change, context);
  }

  /** Takes the focus along when a dialog or a viewing comes or goes, and keeps stray presses off it. */
  #followLayer(context: GameContext<T>): void {
    const { host, guard, focus } = this.#parts;
    const { dialog, viewing } = context;
    const layer = viewing ?? dialog?.kind;
    const isFirst = this.#layer === NOTHING_YET;
    const isOther = layer !== (isFirst ? undefined : this.#layer);
    this.#layer = layer;
    const isFocusMoved = focus.afterDrawing(isOther);
    // No press was meant for what a start screen has replaced, if that was nothing.
    const isWelcome = isFirst && layer === 'start';
    if (isOther && dialog && !isWelcome)
      guard.raise(dialog.isUnasked ? UNASKED_GUARD_MS : undefined);
    else if ((isOther || isFocusMoved) && guard.mayRepeat) guard.raise();

    // Keys that came from the page at large would otherwise never reach the dialog.
    const { activeElement, body } = host.ownerDocument;
    const hasPageKeys = context.read(elementSettings).keys === 'page' && activeElement === body;
    if (isOther && dialog?.isUnasked && this.#isPlayed && hasPageKeys) focus.focus();
  }
}
