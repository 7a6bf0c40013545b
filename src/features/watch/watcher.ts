// Fetched when a replay is first watched.
import { css, html, type TemplateResult } from 'lit';
import type { Controller } from '../../core/controller.js';
import { definitionOf } from '../../core/definition.js';
import { paced } from '../../core/pace.js';
import { isRealTime } from '../../core/playback.js';
import type { GameTypes } from '../../core/rules.js';
import { quote } from '../../core/values.js';
import type { ElementContext, GameContext, Viewing } from '../../element/context.js';
import { PAUSE_ICON, RESUME_ICON } from '../../element/frame/icons.js';
import { renderChip, renderTool, type Tool } from '../../element/frame/tool.js';
import type { Text } from '../../element/text.js';
import { FrameLoop } from '../../platform/frame-loop.js';
import { Playback } from './playback.js';
import { strings } from './strings.js';

const MOVE_MS = 420;
const SPEEDS = [1, 3, 9];

const CLOSE_ICON = 'm6 6 12 12M18 6 6 18';
const PREVIOUS_ICON = 'm14 7-5 5 5 5';
const NEXT_ICON = 'm10 7 5 5-5 5';
const FASTER_ICON = 'm5 7 5 5-5 5M13 7l5 5-5 5';

const watchStyles = css`
  /* A replay runs to the right in every language, as its icons and arrow keys do. */
  .scrubber,
  .scrubber ~ .tools {
    direction: ltr;
  }
  .scrubber {
    min-width: 90px;
    height: 44px;
    margin: 0 4px;
    accent-color: var(--accent);
    cursor: pointer;
  }
  [part~='watch-speed'] .count {
    left: min(50% + 11px, 100% - 17px);
  }
  [part~='watch-speed'] .count::before {
    content: '×';
  }
`;

/** Shows a replay on an element's board in place of the player's run, with its own toolbar. */
export class Watcher<T extends GameTypes> implements Viewing<T> {
  readonly playback: Playback<T>;
  readonly text: Text;
  /** May be replaced, by a game that has more to say of a replay. */
  caption: () => unknown = () =>
    this.text('watching', { move: this.playback.position, moves: this.playback.length });

  /** A button in place of the one for speed, for a game that has a better use for its room. */
  ownTool: (() => Tool) | undefined;

  readonly #context: GameContext<T>;
  readonly #loop = new FrameLoop((ms) => this.#frame(ms));
  readonly #stopped = new AbortController();
  #isPlaying = true;
  #speed = 0;
  #waitedMs = 0;
  #wantedPosition: number | undefined;

  constructor(context: GameContext<T>, playback: Playback<T>) {
    this.#context = context;
    this.playback = playback;
    this.text = context.text.with(strings);
  }

  get game(): Controller<T> {
    return this.playback.game;
  }

  get signal(): AbortSignal {
    return this.#stopped.signal;
  }

  /** Rejects with the cause, and changes nothing, if the replay is not sound. `unwanted` calls it off. */
  async start(unwanted: AbortSignal): Promise<void> {
    const context = this.#context;
    const checking = paced(this.playback.check(), { signal: this.signal });
    // Physics takes seconds to check, so it plays meanwhile and stops where it proves unsound.
    await (isRealTime(this.game) ? Promise.race([checking, undefined]) : checking);
    checking.catch(() => this.stop());
    if (unwanted.aborted) return this.stop();
    context.viewing?.stop();
    this.signal.addEventListener('abort', context.add({ updated: () => this.#keepTime() }));
    context.addStyles(watchStyles);
    context.show(this);
  }

  stop(): void {
    this.#stopped.abort();
    this.#loop.stop();
    if (this.#context.viewing === this) this.#context.show(undefined);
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
    this.#context.show(this);
  }

  /** Left and right step through the replay. */
  press(control: string): boolean {
    const by = Number(control === 'right') - Number(control === 'left');
    if (by) this.seek(this.playback.position + by);
    return by !== 0;
  }

  #keepTime(): void {
    const isBusy = this.#isPlaying || this.#wantedPosition !== undefined;
    if (isBusy && this.#context.isVisible) this.#loop.start();
    else this.#loop.stop();
  }

  toolbar(): TemplateResult {
    const { text } = this;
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
          this.#context.update();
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
      <div class="chips">
        ${this.#context.rankBy === 'score' ? renderChip('score', text('score'), text.number(this.game.score)) : ''}
      </div>
      <div class="tools">${tools.map(renderTool)}</div>
    </div>`;
  }

  #togglePlaying(): void {
    const wasPlaying = this.#isPlaying;
    if (this.playback.isAtEnd) this.seek(0);
    this.#isPlaying = !wasPlaying;
    this.#context.update();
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
    this.#context.show(
      this,
      hasMoved ? { cause: 'move', before, move: game.moveAt(played) } : { cause: 'score', before },
    );
  }
}

/** Puts a replay on the board. Gives no watcher if `unwanted` is aborted before it is there. */
export async function watch<T extends GameTypes>(
  element: ElementContext<T>,
  replay: unknown,
  unwanted: AbortSignal,
): Promise<Watcher<T> | undefined> {
  const playback = new Playback(definitionOf(await element.wholeRules()), replay);
  const watcher = new Watcher(await element.whenLoaded(), playback);
  await watcher.start(unwanted);
  return watcher.signal.aborted ? undefined : watcher;
}
