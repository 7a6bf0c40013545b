import { html, type TemplateResult } from 'lit';
import { DIRECTIONS } from '../../core/direction.js';
import { usesLeft } from '../../core/option.js';
import type { RealTimeController } from '../../core/real-time-controller.js';

import { FrameLoop } from '../../platform/frame-loop.js';
import type { Control } from '../../platform/input/source.js';
import { GameElement } from '../../shell/game-element.js';
import { passTime } from '../../shell/session/pass-time.js';
import type { Change } from '../../shell/session/session.js';
import { attributesFor } from '../../shell/settings.js';
import { isTouchDevice, mayAnimate } from '../../shell/view/media.js';
import type { Tool } from '../../shell/view/toolbar.js';
import { VisibilityController } from '../../shell/visibility.js';
import { COOLDOWN_TICKS, TARGET, TICKS_A_SECOND } from './measures.js';
import {
  canShake,
  definition,
  schema,
  withinWalls,
  type PoolOptions,
  type Types,
} from './rules.js';
import { isAtRest } from './simulation.js';
import type { PoolState } from './state.js';
import { describeAim, describeHeld, describeSurface } from './view/describe.js';
import { Gestures } from './view/gestures.js';
import { Helm } from './view/helm.js';
import { PoolView } from './view/pool-view.js';
import { locales, strings, type PoolKey } from './view/strings.js';
import { poolStyles } from './view/styles.js';
import { dangerOf, mergedSince } from './view/survey.js';

const SHAKE_ICON = 'M9.5 4.5l8 2.2-3.4 12.8-8-2.2zM4.5 7 3 12.5M21 11.5 19.5 17';

const WAYS: Partial<Record<Control, number>> = { left: -1, right: 1 };

const secondsToShake = (state: PoolState): number => Math.ceil(state.cooldown / TICKS_A_SECOND);

/**
 * 2048 with physics: drop balls from a submarine, and equal ones merge where they touch.
 *
 * @tag ball-pool
 *
 * @csspart shake - The shake button.
 *
 * @cssprop --arcade-tile-<value> - One value's colour, such as `--arcade-tile-128`. Its digits turn black or white to suit.
 */
export class BallPool extends GameElement<Types, PoolKey> {
  /** @internal */
  static override styles = [GameElement.styles, poolStyles];

  /** @internal */
  static override properties = attributesFor(schema);

  /** @internal */
  static override shape = schema.poolWidth.default / schema.poolHeight.default;

  /** The pool's width in its own units, from 200 to 1200. The smallest ball is 36 across. */
  poolWidth?: number | `${number}`;

  /** The pool's height in its own units, from 300 to 1200. */
  poolHeight?: number | `${number}`;

  /** Shakes allowed in a run: a count, or `unlimited`. */
  shakes?: number | `${number}` | 'unlimited';

  readonly #view = new PoolView(this.surface);
  readonly #helm = new Helm();
  readonly #visibility = new VisibilityController(this);
  readonly #loop = new FrameLoop((ms) => this.#frame(ms));
  readonly #gestures = new Gestures(this.surface, {
    isInPlay: () => this.isInPlay,
    canShake: () => canShake(this.game!.state, this.game!.options),
    aim: (share) => {
      this.#helm.aim(share);
      this.#loop.start();
    },
    drop: () => this.press('confirm'),
    shake: () => this.press('special'),
  });

  constructor() {
    super({
      definition,
      strings,
      locales,
      controls: [...DIRECTIONS, 'confirm', 'special'],
      loadSaveReader: () => import('./save-reader.js'),
      loadFeedback: () => import('./view/feedback.js'),
    });
    let sizes: ResizeObserver;
    this.addController({
      hostConnected: () => {
        // An observer from another window than the element's raises errors on the page.
        const { ResizeObserver } = this.ownerDocument.defaultView ?? window;
        sizes = new ResizeObserver(() => this.requestUpdate());
        sizes.observe(this.surface);
      },
      hostDisconnected: () => sizes.disconnect(),
    });
    // A key that is let go elsewhere is never heard of again.
    this.surface.addEventListener('blur', () => this.#helm.release());
  }

  /** @internal */
  press(control: Control): boolean {
    const way = WAYS[control];
    if (way) {
      // From the edge, the first step starts at the wall that the ball touches.
      this.#helm.share = this.#aimX / this.game!.state.width;
      this.#helm.hold(way);
      this.#loop.start();
      return true;
    }
    if (control === 'up') return false;
    return this.playAs(
      'player',
      control === 'special' ? 'shake' : { drop: Math.round(this.#aimX * 10) / 10 },
    );
  }

  /** @internal */
  override release(control: Control): void {
    const way = WAYS[control];
    if (!way) return;
    this.#helm.release(way);
    if (this.isInPlay) this.announce(describeAim(this.text, this.game!.state, this.#aimX));
  }

  protected draw(state: PoolState, { cause, before, move }: Change<Types>): void {
    if (typeof move === 'object' && cause !== 'undo') this.#helm.aim(move.drop / state.width);
    if (!before || cause === 'undo') this.#view.effects.clear();
    for (const ball of before ? mergedSince(before, state) : []) {
      const label = ball.combo > 1 ? this.text('combo', { count: ball.combo }) : undefined;
      this.#view.effects.add(ball, label, mayAnimate());
    }
  }

  protected override updated(): void {
    super.updated();
    if (this.#isRunning) {
      if (this.#isBusy) this.#loop.start();
    } else if (this.watcher) {
      // The watcher moves the balls; only what is drawn round them needs time of its own.
      if (this.#view.isBusy(this.#helm.facing)) this.#loop.start();
    } else if (!this.isInPlay || this.#visibility.isHidden) {
      this.#loop.stop();
      this.#helm.release();
      this.#gestures.cancel();
      this.#view.effects.clear();
    }
    if (!this.shownGame || !this.isConnected) return;
    this.#view.refresh();
    this.#paint();
  }

  protected override tools(state: PoolState, options: PoolOptions): Tool[] {
    const count = usesLeft(options.shakes, state.shakesUsed);
    const shake: Tool = {
      part: 'shake',
      label: this.text(count < Infinity ? 'shakeLeft' : 'shake', { count }),
      icon: SHAKE_ICON,
      count,
      disabled: !this.isInPlay || !canShake(state, options),
      action: () => this.press('special'),
    };
    return options.shakes ? [shake] : [];
  }

  protected override ratio({ width, height }: PoolState): number {
    return width / height;
  }

  protected renderOutline(state: PoolState): TemplateResult {
    const { text } = this;
    const aim = describeAim(text, state, withinWalls(state, this.#helm.share * state.width));
    return html`<p>${describeHeld(text, state)} ${aim} ${describeSurface(text, state)}</p>`;
  }

  protected caption(state: PoolState, options: PoolOptions): string {
    if (!this.isInPlay || !usesLeft(options.shakes, state.shakesUsed)) {
      return this.text('goal', { value: String(TARGET) });
    }
    if (state.cooldown > 0) return this.text('shakeIn', { seconds: secondsToShake(state) });
    return this.text(isTouchDevice() ? 'shakeByTouch' : 'shakeByKeys');
  }

  get #aimX(): number {
    const { state } = this.shownGame!;
    return withinWalls(state, this.#helm.share * state.width);
  }

  /** Time passes only in a game that is in play and in sight. */
  get #isRunning(): boolean {
    return this.isInPlay && this.#visibility.isVisible;
  }

  get #isBusy(): boolean {
    const helm = this.#helm;
    return (
      !isAtRest(this.game!.state) ||
      helm.isSteering ||
      this.#gestures.isHolding ||
      this.#view.isBusy(helm.facing)
    );
  }

  #frame(ms: number): boolean {
    if (this.watcher) {
      this.#view.passTime(ms, this.#helm.facing);
      this.#paint();
      return this.#view.isBusy(this.#helm.facing);
    }
    if (!this.#isRunning) return false;
    const session = this.session!;
    const { game } = session.run!;
    const before = game.state;
    this.#helm.passTime(ms);
    this.#view.passTime(ms, this.#helm.facing);
    this.#gestures.passTime(ms);
    passTime(session, ms);
    // A listener may have changed anything by now.
    if (game !== this.game) return false;

    const { state } = game;
    const hasSettled = state.unrest === 0 && before.unrest > 0;
    if (hasSettled) session.autosave?.changed(game.progress.played, false);
    if (dangerOf(state) >= TICKS_A_SECOND / 4 && dangerOf(before) < TICKS_A_SECOND / 4)
      this.announce(this.text('danger'));
    if (hasSettled || this.settings.debug || secondsToShake(state) !== secondsToShake(before))
      this.requestUpdate();
    // An update paints too.
    if (!this.isUpdatePending) this.#paint();
    return this.#isBusy;
  }

  #paint(): void {
    const { state, remainder } = this.shownGame as RealTimeController<Types>;
    const between = state.unrest > 0 ? remainder : 1;
    this.#view.draw({
      state,
      between,
      aimX: this.#aimX,
      hold: this.#gestures.progress,
      isAiming: this.isInPlay,
    });
    const recharged =
      state.cooldown > 0 ? 100 - 4 * Math.ceil((25 * state.cooldown) / COOLDOWN_TICKS) : 0;
    this.renderRoot
      .querySelector<HTMLElement>('[part~=shake]')
      ?.style.setProperty('--recharged', `${recharged}%`);
  }
}
