import { css, html, svg, type TemplateResult } from 'lit';
import type { GameContext } from '../../../element/context.js';
import type { Tool } from '../../../element/frame/tool.js';
import { think } from '../../../features/thinking.js';
import { watch, type Watcher } from '../../../features/watch/watcher.js';
import { adviser } from '../adviser.js';
import type { Evaluation } from '../ai/engine.js';
import { hasPatterns } from '../ai/levels.js';
import { historyOf, type History } from '../history.js';
import type { Types } from '../rules.js';
import { strings } from './strings.js';

/** A move is marked if it is among this many costliest, and lost at least this many discs. */
const MARKED = 4;
const LEAST_COST = 4;

const reviewStyles = css`
  /* The graph lies between the two counts, in place of the names. */
  .card:has(.graph) .side {
    gap: 0;
    padding: 0 1cqw;
    font-size: 0;
  }
  .card:has(.graph) .side b {
    font-size: clamp(11px, 4cqw, 17px);
  }
  .graph {
    top: 0;
    left: calc(50% - var(--board-width) * 0.38);
    position: absolute;
    width: calc(var(--board-width) * 0.76);
    height: calc(var(--board-width) * 0.11);
    border-radius: 4px;
    background: #8a9299;
    stroke: none;
    cursor: pointer;
    forced-color-adjust: none;
  }
  .caption:has(.graph) {
    contain: none;
    width: 0;
    min-width: 100%;
  }
  @container box (height < 440px) and (aspect-ratio > 1.6) {
    .caption:has(.graph) {
      width: calc(var(--beside) - 12px);
      min-width: 0;
    }
  }
  .caption:has(.graph) ~ .notice {
    inset: 2px 0 auto;
  }
`;

const [WIDTH, HEIGHT] = [276, 40];

const MISTAKE_ICON = 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 7.5v5M12 16.5h.01';

/** Steps through a game, with the evaluation after each move as a graph. */
class Review {
  readonly #context: GameContext<Types>;
  readonly #watcher: Watcher<Types>;
  readonly #history: History;
  /** By position, filled in from the end, where the answers come quickest. */
  readonly #evaluations: (Evaluation | undefined)[] = [];

  constructor(context: GameContext<Types>, watcher: Watcher<Types>, history: History) {
    this.#context = context;
    this.#watcher = watcher;
    this.#history = history;
    watcher.caption = () => this.#render();
    watcher.ownTool = () => this.#nextMistakeTool();
    const stopMarking = context.add({ updated: () => context.view.showHint!(this.#betterMove) });
    watcher.signal.addEventListener('abort', stopMarking);
  }

  async evaluate(): Promise<void> {
    const context = this.#context;
    const { rules } = this.#watcher.game.options;
    const evaluateAll = async (signal: AbortSignal): Promise<void> => {
      // It waits for them however long they take, or two devices would give different figures.
      const large = hasPatterns({ board: this.#history.states[0].board, rules })
        ? await import('../ai/large-weights.js')
        : undefined;
      for (const [index, { board, turn }] of [...this.#history.states.entries()].reverse()) {
        this.#evaluations[index] ??= await adviser.searcher.run(
          'evaluate',
          { board, turn, rules, largeTables: large?.tables },
          signal,
        );
        context.update();
      }
    };
    adviser.searcher.holdUntil(context.signal);
    await think(context, () => context.viewing === this.#watcher, evaluateAll);
  }

  /** The discs that the move leading to this position gave away. */
  #costOf(position: number): number {
    const { states, moves } = this.#history;
    const [before, after] = [this.#evaluations[position - 1], this.#evaluations[position]];
    if (!before || !after || before.move === moves[position - 1]) return 0;
    return Math.round(
      (before.score - after.score) * (states[position - 1].turn === 'black' ? 1 : -1),
    );
  }

  /** The positions that the costliest moves led to, in the order of play. */
  get #mistakes(): number[] {
    return [...this.#history.states.keys()]
      .filter((position) => this.#costOf(position) >= LEAST_COST)
      .sort((one, other) => this.#costOf(other) - this.#costOf(one))
      .slice(0, MARKED)
      .sort((one, other) => one - other);
  }

  /** What should have been played in place of the move on show, if that was costly. */
  get #betterMove(): string | null {
    const { position } = this.#watcher.playback;
    return this.#costOf(position) >= LEAST_COST ? this.#evaluations[position - 1]!.move : null;
  }

  #nextMistakeTool(): Tool {
    const mistakes = this.#mistakes;
    const next = mistakes.find((position) => position > this.#watcher.playback.position);
    return {
      part: 'next-mistake',
      label: this.#context.text('nextMistake'),
      icon: MISTAKE_ICON,
      disabled: mistakes.length === 0,
      action: () => this.#watcher.seek(next ?? mistakes[0]),
    };
  }

  #describeMistake(position: number, best: string): string {
    const { text } = this.#watcher;
    const { states, moves } = this.#history;
    const cost = this.#costOf(position);
    const blanks = { side: text(states[position - 1].turn!), square: moves[position - 1], best };
    const isExact = this.#evaluations[position - 1]!.exact && this.#evaluations[position]!.exact;
    if (isExact) return text('mistake', { ...blanks, cost });
    // A host's table that has only the one text should not lapse into English.
    const hasOnlyExactText =
      text('mistake') !== strings.mistake && text('mistakeEstimate') === strings.mistakeEstimate;
    return hasOnlyExactText
      ? text('mistake', { ...blanks, cost: `≈${cost}` })
      : text('mistakeEstimate', { ...blanks, cost });
  }

  #render(): TemplateResult {
    const { text } = this.#watcher;
    const { position, length } = this.#watcher.playback;
    const positions = [...this.#history.states.keys()];
    const costliest = this.#mistakes;
    const xOf = (index: number): number => (WIDTH * index) / Math.max(1, length);
    // Compressed, so that a lead of four discs shows as well as one of forty.
    const yOf = (index: number): number =>
      HEIGHT * (0.5 - 0.46 * Math.tanh(this.#evaluations[index]!.score / 20));
    const known = positions.filter((index) => this.#evaluations[index]);
    const line = known.map((index) => `L${xOf(index)} ${yOf(index)}`).join('');
    const area = (edge: number): string => `M${xOf(known[0] ?? length)} ${edge}${line}V${edge}z`;
    const onPointer = ({ clientX, currentTarget }: PointerEvent): void => {
      const { left, width } = (currentTarget as Element).getBoundingClientRect();
      this.#watcher.seek(((clientX - left) / width) * length);
    };
    const best = this.#betterMove;
    const words = best
      ? this.#describeMistake(position, best)
      : text(position === 0 && costliest.length > 0 ? 'reviewHelp' : 'watching', {
          move: position,
          moves: length,
        });
    return html`<svg
        class="graph"
        part="graph"
        viewBox="0 0 ${WIDTH} ${HEIGHT}"
        role="img"
        aria-label=${text('graph')}
        @pointerdown=${onPointer}
      >
        <path d=${area(0)} fill="#ece8de" />
        <path d=${area(HEIGHT)} fill="#2a3037" />
        <path d="M0 ${HEIGHT / 2}H${WIDTH}" stroke="#8a9299" stroke-width="0.6" />
        <path d="M${xOf(position)} 0v${HEIGHT}" stroke="#22a6bd" />
        ${costliest.map((index) => svg`<circle part="mistake" cx=${xOf(index)} cy=${yOf(index)} r="4.2" fill="#f0603c" stroke="#fff" stroke-width="1" />`)}
      </svg>
      <span aria-live="polite">${words}</span>`;
  }
}

/** Opens the element's whole game, its `moves` option included, at its first position. */
export async function review(context: GameContext<Types>, unwanted: AbortSignal): Promise<void> {
  const replay = context.game.replay();
  const history = historyOf(replay.options, replay.moves);
  const whole = { ...replay, options: { ...replay.options, moves: null }, moves: history.moves };
  const watcher = await watch(context, whole, unwanted);
  if (!watcher) return;
  context.addStyles(reviewStyles);
  watcher.seek(0);
  void new Review(context, watcher, history).evaluate();
}
