// Fetched when a replay is first watched.
import { css, html, type ReactiveController, type TemplateResult } from 'lit';
import type { Controller, GameDefinition } from '../../core/controller.js';
import { paced } from '../../core/pace.js';
import { isRealTime } from '../../core/playback.js';
import type { GameTypes } from '../../core/rules.js';
import { quote } from '../../core/values.js';
import { FrameLoop } from '../../platform/frame-loop.js';
import type { GameElement } from '../game-element.js';
import { PAUSE_ICON, RESUME_ICON } from '../view/icons.js';
import { adoptStyles } from '../view/adopt-styles.js';
import { renderChip, renderTool, type Tool } from '../view/toolbar.js';
import { VisibilityController } from '../visibility.js';
import { Playback } from './playback.js';

const MOVE_MS = 420;
const SPEEDS = [1, 3, 9];

const CLOSE_ICON = 'm6 6 12 12M18 6 6 18';
const PREVIOUS_ICON = 'm14 7-5 5 5 5';
const NEXT_ICON = 'm10 7 5 5-5 5';
const FASTER_ICON = 'm5 7 5 5-5 5M13 7l5 5-5 5';

const watchStyles = css`
  .scrubber {
    min-width: 90px;
    height: 44px;
    margin: 0 4px;
    accent-color: var(--accent);
    cursor: pointer;
  }
  [part~='watch-speed'] .count::before {
    content: '×';
  }
`;

/** Shows a replay on an element's board in place of the player's run, with its own toolbar. */
export class Watcher<T extends GameTypes> implements ReactiveController {
  readonly playback: Playback<T>;
  /** Draws over the board's caption, for a game that has more to say of a replay. */
  caption: () => unknown = () =>
    this.#host.text('watching', { move: this.playback.position, moves: this.playback.length });

  /** A button in place of the one for speed, for a game that has a better use for its room. */
  ownTool: (() => Tool) | undefined;
  /** A move to point out on the board, as a hint is. */
  marked: T['move'] | undefined;

  readonly #host: GameElement<T, never>;
  readonly #loop = new FrameLoop((ms) => this.#frame(ms));
  readonly #stopped = new AbortController();
  #visibility: VisibilityController | undefined;
  #isPlaying = true;
  #speed = 0;
  #waitedMs = 0;
  #wantedPosition: number | undefined;

  constructor(host: GameElement<T, never>, definition: GameDefinition<T>, replay: unknown) {
    this.#host = host;
    this.playback = new Playback(definition, replay);
  }

  get game(): Controller<T> {
    return this.playback.game;
  }

  get signal(): AbortSignal {
    return this.#stopped.signal;
  }

  /** Rejects with the cause, and changes nothing, if the replay is not sound. */
  async start(): Promise<void> {
    const host = this.#host;
    const checking = paced(this.playback.check(), { signal: this.signal });
    // Physics takes seconds to check, so it plays meanwhile and stops where it proves unsound.
    await (isRealTime(this.game) ? Promise.race([checking, undefined]) : checking);
    checking.catch(() => host.watcher === this && host.stopWatching());
    host.watcher?.stop();
    host.watcher = this;
    this.#visibility = new VisibilityController(host);
    host.addController(this);
    adoptStyles(host.shadowRoot!, watchStyles);
    host.show({ cause: 'import', resumed: true });
  }

  stop(): void {
    const host = this.#host;
    this.#stopped.abort();
    this.#loop.stop();
    this.#visibility!.hostDisconnected();
    host.removeController(this.#visibility!);
    host.removeController(this);
    host.watcher = undefined;
    host.show({ cause: 'import', resumed: true });
  }

  /** Shows the board after this many moves, and holds it there. */
  seek(move: number): void {
    const { playback } = this;
    if (Number.isNaN(Number(move))) throw RangeError(`Bad move number ${quote(move)}.`);
    const position = Math.max(0, Math.min(Math.round(move), playback.length));
    this.#isPlaying = false;
    this.#wantedPosition = undefined;
    if (position === playback.position + 1 && !isRealTime(this.game)) return this.#step(0);
    if (!playback.seek(position)) this.#wantedPosition = position;
    this.#host.show({ cause: 'import', resumed: true });
  }

  /** Left and right step through the replay. */
  press(control: string): boolean {
    const by = Number(control === 'right') - Number(control === 'left');
    if (by) this.seek(this.playback.position + by);
    return by !== 0;
  }

  hostUpdated(): void {
    const isBusy = this.#isPlaying || this.#wantedPosition !== undefined;
    if (isBusy && this.#visibility!.isVisible) this.#loop.start();
    else this.#loop.stop();
  }

  renderToolbar(): TemplateResult {
    const host = this.#host;
    const { text } = host;
    const { position, length } = this.playback;
    const step = (by: number, part: string, label: 'previous' | 'next', icon: string): Tool => ({
      part,
      label: text(label),
      icon,
      action: () => this.seek(position + by),
    });
    const tools = [
      step(-1, 'watch-previous', 'previous', PREVIOUS_ICON),
      step(1, 'watch-next', 'next', NEXT_ICON),
      {
        part: 'watch-pause',
        label: text(this.#isPlaying ? 'pause' : 'play'),
        icon: this.#isPlaying ? PAUSE_ICON : RESUME_ICON,
        action: () => this.#togglePlaying(),
      },
      this.ownTool?.() ?? {
        part: 'watch-speed',
        label: text('speed', { speed: SPEEDS[this.#speed] }),
        icon: FASTER_ICON,
        count: SPEEDS[this.#speed],
        action: () => {
          this.#speed = (this.#speed + 1) % SPEEDS.length;
          host.requestUpdate();
        },
      },
      {
        part: 'watch-stop',
        label: text('stopWatching'),
        icon: CLOSE_ICON,
        action: () => this.stop(),
      },
    ];
    return html`<div class="toolbar" part="toolbar">
      <input
        class="scrubber"
        part="scrubber"
        type="range"
        aria-label=${text('moveNumber')}
        max=${length}
        .value=${String(this.#wantedPosition ?? position)}
        @input=${({ target }: Event) => this.seek((target as HTMLInputElement).valueAsNumber)}
      />
      <div class="chips">${renderChip(host, 'score', this.game.score)}</div>
      <div class="tools">${tools.map(renderTool)}</div>
    </div>`;
  }

  #togglePlaying(): void {
    const wasPlaying = this.#isPlaying;
    if (this.playback.isAtEnd) this.seek(0);
    this.#isPlaying = !wasPlaying;
    this.#host.requestUpdate();
  }

  #frame(elapsed: number): boolean {
    if (this.#wantedPosition !== undefined) {
      this.seek(this.#wantedPosition);
      return false;
    }
    const ms = elapsed * SPEEDS[this.#speed];
    this.#waitedMs += ms;
    if (isRealTime(this.game) || this.#waitedMs >= MOVE_MS) this.#step(ms);
    return this.#isPlaying;
  }

  #step(ms: number): void {
    const { playback, game } = this;
    const { state: before, played } = game.progress;
    this.#waitedMs = 0;
    playback.step(ms);
    this.#isPlaying &&= !playback.isAtEnd;
    const hasMoved = playback.position > played;
    this.#host.show(
      hasMoved ? { cause: 'move', before, move: game.moveAt(played) } : { cause: 'score', before },
    );
  }
}

export async function watch<T extends GameTypes>(
  host: GameElement<T, never>,
  replay: unknown,
): Promise<Watcher<T>> {
  const { definition } = (await host.code.loadHeadless?.()) ?? host.code;
  while (!host.game) await host.ready;
  await host.loadFeedback();
  const watcher = new Watcher(host, definition, replay);
  await watcher.start();
  return watcher;
}
