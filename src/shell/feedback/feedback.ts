// The first move needs none of this, so it is fetched when a player first reaches for the game.
import type { TemplateResult } from 'lit';

import type { GameTypes } from '../../core/rules.js';
import type { Effect } from '../../platform/audio/cues.js';
import type { DialogKind, GameElement } from '../game-element.js';
import { HostSources } from '../input/host-sources.js';
import type { Change } from '../session/session.js';
import type { GameSounds } from '../sound/game-sounds.js';
import { shareMuteChoice } from '../sound/mute.js';
import { maySound } from '../sound/permission.js';
import { adoptStyles } from '../view/adopt-styles.js';
import { mayAnimate } from '../view/media.js';
import { celebrate } from './celebration.js';
import { contentsOf } from './contents.js';
import { debugStyles, renderDebug } from './debug.js';
import { dialogStyles, renderDialog, type Dialog } from './dialog.js';
import { FocusKeeper } from './focus-keeper.js';
import { gainStyles, showGain } from './gain.js';

import { feedbackStrings } from './strings.js';

/** A cue and its size. Without a cue there is silence. */
export type Sound = [Effect?, number?];

/**
 * How a game answers what happens in it: dialogs, announcements, sounds and celebration. Each
 * game's `view/feedback.ts` fills in what is its own.
 */
export abstract class Feedback<
  T extends GameTypes,
  Host extends GameElement<T, never> = GameElement<T, never>,
> {
  /** Those of the game's English texts that its first drawing can do without. */
  static strings: Record<string, string> = {};

  protected readonly host: Host;
  #sounds: Promise<GameSounds<T> | void> | undefined;
  /** Whether a person, not a script, made the last move on this side. */
  #isPlayed = false;

  constructor(host: Host) {
    this.host = host;
    Object.assign(host.language.texts.english, feedbackStrings, new.target.strings);
    new FocusKeeper(host);
    new HostSources(host);
    adoptStyles(host.shadowRoot!, dialogStyles, gainStyles, debugStyles);
    host.requestUpdate();
    // In a menu the gesture has come already, and the game starts with its greeting and music.
    if (host.game?.progress.moves.length === 0 && /music|voice/.test(host.soundKinds))
      this.#sound({ cause: 'start' });
  }

  /** A short announcement of a move, or `''` for one that is not worth telling. */
  protected abstract describeMove(state: T['state'], change: Change<T>): string;

  /** The model as text, for `debug`. */
  protected abstract format(state: T['state']): string;

  /** Changes what a dialog says or offers. */
  protected adaptDialog?(kind: DialogKind, usual: Dialog): Dialog;

  /** Answers a move that the board does not allow, so that the player knows it was heard. */
  refuse?(move: T['move']): void;

  /** A move's sound. Unless the game has its own, points make a merge that rises with them. */
  soundOf({ score }: T['state'], { before }: Change<T>): Sound {
    const gain = score - before!.score;
    return gain > 0 ? ['merge', Math.floor(Math.log2(gain))] : ['move'];
  }

  /** Whether a click on a result was meant for the board that it has only just covered. */
  protected isStray(click: MouseEvent): boolean {
    return click.detail > 1;
  }

  renderDebug(): TemplateResult | undefined {
    const { settings, shownGame } = this.host;
    return settings.debug ? renderDebug(this.format(shownGame!.state)) : undefined;
  }

  renderDialog(): TemplateResult | undefined {
    const { host } = this;
    const kind = host.dueDialog;
    if (!kind) return undefined;
    const usual = contentsOf(kind, host);
    return renderDialog(kind, this.adaptDialog?.(kind, usual) ?? usual, (click) =>
      this.isStray(click),
    );
  }

  announce(message: string): void {
    const status = this.host.renderRoot.querySelector('[role=status]');
    // A screen reader stays silent unless the text differs from the last.
    if (status) status.textContent = message === status.textContent ? `${message}\u00a0` : message;
  }

  shareMuteChoice(): void {
    shareMuteChoice(this.host);
    if (/music/.test(this.host.soundKinds)) this.#sound({ cause: 'start', resumed: true });
  }

  react(state: T['state'], change: Change<T>): void {
    const { host } = this;
    const { by, won, resumed, before } = change;
    const gain = state.score - (before ?? state).score;
    if (gain > 0 && mayAnimate()) showGain(host.renderRoot, `+${host.language.number(gain)}`);
    // A replay or a demonstration is there to be looked at, and keeps quiet.
    if (host.watcher || host.isDemonstrating) return;

    const isOver = host.shownGame!.outcome !== null && !resumed;
    if (by === 'player' || by === 'script') this.#isPlayed = by === 'player';
    const news = this.#newsOf(state, change);
    if (won || isOver) news.push(host.renderRoot.querySelector('#title')?.textContent ?? '');
    if (news.length > 0) this.announce(news.join(' '));
    this.#sound(change);
    // Any first score is a record, but not one to celebrate.
    const { isRecord, run } = host.shownSession!;
    if ((won || (isOver && isRecord && run!.facts.scoreToBeat > 0)) && mayAnimate())
      celebrate(host.surface.parentElement!);

    // Keys that came from the page at large would otherwise never reach the dialog.
    const { activeElement, body } = host.ownerDocument;
    if (
      (won || isOver) &&
      this.#isPlayed &&
      host.settings.keys === 'page' &&
      activeElement === body
    ) {
      host.focus({ preventScroll: true });
    }
  }

  #newsOf(state: T['state'], change: Change<T>): string[] {
    const { host } = this;
    const { cause, resumed } = change;
    if (cause === 'start' && !resumed) return [host.text('started')];
    const score = host.text('scoreNow', { score: state.score });
    if (cause === 'undo') return [host.text('undone'), score];
    if (cause !== 'move' && cause !== 'redo' && cause !== 'score') return [score];
    const move = this.describeMove(state, change);
    return move ? [move, score] : [];
  }

  #sound(change: Change<T>): void {
    const { host } = this;
    if (!maySound(host)) return;
    this.#sounds ??= host.load(import('../sound/game-sounds.js')).then(
      ({ GameSounds }) => new GameSounds(host),
      () => {},
    );
    void this.#sounds.then((sounds) => sounds?.hear(change));
  }
}
