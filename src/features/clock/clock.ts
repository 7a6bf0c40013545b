import { css, html } from 'lit';
import type { GameTypes } from '../../core/rules.js';
import { clockText } from '../../element/clock-text.js';
import type { Action, ElementContext, Feature, GameContext } from '../../element/context.js';
import type { Dialog } from '../../element/dialogs/dialog.js';
import { figureName } from '../../element/figure-text.js';
import type { Tool } from '../../element/frame/tool.js';
import { strings } from './strings.js';

const URGENT_MS = 10_000;

/** The seconds left at which a screen reader is told. */
const TOLD_AT = [10, 30, 60];

/** The longest frame. Simulated time stops this early, so that a replay never runs past the limit. */
const LAST_FRAME_MS = 100;

const styles = css`
  .chips:has(.clock) .chip {
    min-width: min(64px, 17cqw);
    padding: 0 6px;
  }
  .toolbar:not(.long):has(.clock) .title {
    font-size: clamp(14px, 5cqw, 20px);
  }
  .chip.clock {
    background: var(--ink);
    color: var(--paper);
  }
  .chip.clock span {
    color: inherit;
  }
  .chip.clock[part~='urgent'] {
    background: #c62f2f;
    color: #fff;
    animation: tick 1s ease-out infinite;
  }
  /* Beside the board it takes a low row of its own. */
  @container box (height < 440px) and (aspect-ratio > 1.3) {
    .chip.clock {
      flex-basis: 100%;
      grid-auto-flow: column;
      align-items: center;
      gap: 8px;
      height: 28px;
    }
  }
  @keyframes tick {
    from {
      scale: 1.09;
    }
    35% {
      scale: 1;
    }
  }
  @media (forced-colors: active) {
    .clock[part~='urgent'] {
      outline: 3px solid;
    }
  }
`;

/** Holds a run to its time limit. Nothing stops its clock. */
export class Clock<T extends GameTypes> implements Feature<T> {
  #context: GameContext<T> | undefined;
  #timer: number | undefined;
  #lastSeconds = 0;

  constructor(element: ElementContext<T>) {
    element.add(this);
  }

  /** As `#leftMs`, but it stands at the time at which a run ended. */
  get shownMs(): number {
    const durationMs = this.#context?.facts.durationMs;
    return durationMs === undefined ? this.#leftMs : this.#limitMs - durationMs;
  }

  get #limitMs(): number {
    return (this.#context?.plan.options.timeLimit ?? Infinity) * 1000;
  }

  get #leftMs(): number {
    return Math.max(0, this.#limitMs - (this.#context?.elapsedMs ?? 0));
  }

  connected(signal: AbortSignal): void {
    signal.addEventListener('abort', () => clearTimeout(this.#timer));
  }

  allows(action: Action<T>): boolean {
    const { kind } = action;
    if (kind === 'pause') return action.by !== 'player' || this.#limitMs === Infinity;
    if (kind === 'time') return this.#leftMs > LAST_FRAME_MS;
    if (!['move', 'undo', 'redo'].includes(kind) || this.#leftMs > 0) return true;
    // A hidden page's timer may be late.
    if (!this.#context!.isClosed) this.#context!.update();
    return false;
  }

  changed(_: unknown, context: GameContext<T>): void {
    if (!this.#context) context.addStyles(styles);
    this.#context = context;
  }

  updated(context: GameContext<T>): void {
    const { facts, isLoading, isClosed, signal, update } = context;
    clearTimeout(this.#timer);
    const leftMs = this.#leftMs;
    if (leftMs === Infinity || !facts.beganAt || isLoading || isClosed || signal.aborted) return;
    const isOver = facts.durationMs !== undefined;
    if (leftMs === 0) {
      if (!isOver) context.save({ timedOut: true });
      context.end();
      return;
    }
    if (!isOver) this.#tell(context, Math.ceil(leftMs / 1000));
    this.#timer = setTimeout(update, leftMs % 1000 || 1000);
  }

  chip({ text }: GameContext<T>): unknown {
    const ms = this.shownMs;
    if (ms === Infinity) return undefined;
    const { beganAt, durationMs } = this.#context!.facts;
    const isUrgent = ms <= URGENT_MS && beganAt && durationMs === undefined;
    return html`<div class="chip clock" part="clock ${isUrgent ? 'urgent' : ''}" role="timer">
      <span>${figureName(text, 'time')}</span>
      <b translate="no" .textContent=${clockText(ms)}></b>
    </div>`;
  }

  tools(usual: Tool[]): Tool[] {
    return usual.filter(({ part }) => part !== 'pause' || this.#limitMs === Infinity);
  }

  dialog(usual: Dialog, { facts, text, plan }: GameContext<T>): Dialog {
    const own = text.with(strings);
    // A game with a friend says who won.
    if (usual.kind === 'over' && facts.timedOut && !plan.isAside)
      return { ...usual, title: own('timeUp') };
    if (usual.kind !== 'start' || this.#limitMs === Infinity) return usual;
    return {
      ...usual,
      text: `${usual.text} ${own('timeAllowed', { time: clockText(this.#limitMs) })}`,
    };
  }

  #tell({ text, announce }: GameContext<T>, seconds: number): void {
    const isPassed = TOLD_AT.some((mark) => seconds <= mark && this.#lastSeconds > mark);
    this.#lastSeconds = seconds;
    if (isPassed) announce(text.with(strings)('secondsLeft', { count: seconds }));
  }
}
