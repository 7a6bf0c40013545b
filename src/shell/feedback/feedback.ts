// The first move needs none of this, so it is fetched when a player first reaches for the game.
import type { TemplateResult } from 'lit';
import type { Direction } from '../../core/direction.js';
import type { GameTypes } from '../../core/rules.js';
import type { GameElement } from '../game-element.js';
import { HostSources } from '../input/host-sources.js';
import type { Change } from '../session/session.js';
import type { GameSounds } from '../sound/game-sounds.js';
import { shareMuteChoice } from '../sound/mute.js';
import { maySound } from '../sound/permission.js';
import { adoptStyles } from '../view/adopt-styles.js';
import { mayAnimate } from '../view/media.js';
import { celebrate } from './celebration.js';
import { contentsOf } from './contents.js';
import { debugStyles } from './debug-styles.js';
import { dialogStyles, renderDialog } from './dialog.js';
import { FocusKeeper } from './focus-keeper.js';
import { gainStyles, showGain } from './gain.js';
import { nudge } from './nudge.js';
import { feedbackStrings } from './strings.js';

/** How a game answers what happens in it: dialogs, announcements, sounds and celebration. */
export class Feedback<T extends GameTypes> {
  readonly #host: GameElement<T, never>;
  #sounds: Promise<GameSounds<T> | void> | undefined;
  /** Whether a person, not a script, made the last move on this side. */
  #isPlayed = false;

  constructor(host: GameElement<T, never>) {
    this.#host = host;
    Object.assign(host.language.texts.english, feedbackStrings);
    new FocusKeeper(host);
    new HostSources(host);
    adoptStyles(host.shadowRoot!, dialogStyles, gainStyles, debugStyles);
    host.requestUpdate();
    // In a menu the gesture has come already, and the game starts with its greeting and music.
    if (host.game?.progress.moves.length === 0 && /music|voice/.test(host.soundKinds))
      this.#sound({ cause: 'start' });
  }

  renderDialog(): TemplateResult | undefined {
    const host = this.#host;
    const kind = host.dueDialog;
    if (!kind) return undefined;
    const usual = contentsOf(kind, host);
    return renderDialog(kind, host.adaptDialog?.(kind, usual) ?? usual);
  }

  announce(message: string): void {
    const status = this.#host.renderRoot.querySelector('[role=status]');
    // A screen reader stays silent unless the text differs from the last.
    if (status) status.textContent = message === status.textContent ? `${message}\u00a0` : message;
  }

  /** For a move that the board does not allow: the pieces that `selector` names strain that way. */
  refuse(message: string, selector: string, direction: Direction): void {
    this.announce(message);
    if (mayAnimate()) nudge(this.#host.renderRoot.querySelectorAll(selector), direction);
  }

  shareMuteChoice(): void {
    shareMuteChoice(this.#host);
    if (/music/.test(this.#host.soundKinds)) this.#sound({ cause: 'start', resumed: true });
  }

  react(state: T['state'], change: Change<T>): void {
    const host = this.#host;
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
    const host = this.#host;
    const { cause, resumed } = change;
    if (cause === 'start' && !resumed) return [host.text('started')];
    const score = host.text('scoreNow', { score: state.score });
    if (cause === 'undo') return [host.text('undone'), score];
    if (cause !== 'move' && cause !== 'redo' && cause !== 'score') return [score];
    const move = host.describeMove(state, change);
    return move ? [move, score] : [];
  }

  #sound(change: Change<T>): void {
    const host = this.#host;
    if (!maySound(host)) return;
    this.#sounds ??= host.load(import('../sound/game-sounds.js')).then(
      ({ GameSounds }) => new GameSounds(host),
      () => {},
    );
    void this.#sounds.then((sounds) => sounds?.hear(change));
  }
}
