import type {
  CSSResultGroup,
  PropertyDeclaration,
  PropertyDeclarations,
  TemplateResult,
} from 'lit';
import type { Controller } from '../core/controller.js';
import { variantOf } from '../core/game-options.js';
import type { Replay } from '../core/game.js';
import { flag } from '../core/option.js';
import { nextTask } from '../core/pace.js';
import type { GameTypes, Outcome, Status } from '../core/rules.js';
import type { Stats } from '../core/stats.js';
import type { GameEventMap } from '../runtime/events.js';
import { ArcadeElement } from './arcade-element.js';
import { assemble } from './assemble.js';
import type { Feature, FeatureSpec } from './context.js';
import { elementContext, statisticsOf, type Parts } from './parts.js';
import { dialogStyles } from './dialogs/styles.js';
import { boxStyles } from './frame/box.js';
import { layoutStyles } from './frame/layout.js';
import { toolbarStyles } from './frame/toolbar.js';
import { hintsLeft } from './hints-left.js';
import { elementSettings } from './planner.js';
import { Presenter } from './presenter.js';
import { whenDrawn } from './services.js';
import { attributesFor } from './settings.js';
import type { GameSpec } from './spec.js';
import { tokenStyles } from './styles/tokens.js';

type TypedListening<T extends GameTypes> = <Type extends keyof GameEventMap>(
  type: Type,
  listener: (event: GameEventMap<T>[Type]) => unknown,
  options?: boolean | AddEventListenerOptions,
) => void;

/** For each element, the feature that each of its spec's declarations made. */
export const featuresMade = new WeakMap<object, Map<object, object>>();

/**
 * A game as a page sees it: its attributes, state, methods and events.
 *
 * @fires game-start - A run began or was resumed: `runId`, `seed`, `resumed`.
 * @fires game-move - A move was made, other than by undo or redo: `move`, `score`, `by`.
 * @fires game-first-move - A run had its first move, other than a computer's: `runId`.
 * @fires game-change - The state changed: `cause`.
 * @fires score-change - The score or the best score changed: `score`, `delta`, `best`.
 * @fires game-win - The goal was reached, once a run: `score`.
 * @fires game-over - The run ended: `runId`, `variant`, `score`, `best`, `newBest`, `outcome`, `assisted`, `ranked`, `durationMs`, `moveCount`, `hintsUsed`, `undosUsed`, `timedOut`, `replay`.
 * @fires game-pause - The game was paused.
 * @fires game-resume - The pause ended.
 * @fires game-error - Something went wrong, and play goes on: `code`, `message`, and with `server-refused` the server's own `reason`.
 *
 * @slot title - Replaces the game's name in the toolbar.
 * @slot actions - Extra buttons in the toolbar.
 * @slot paused - Extra content in the pause dialog.
 * @slot won - Extra content in the dialog for a win.
 * @slot over - Extra content in the game-over dialog.
 * @slot ranking - In the game-over dialog, above its buttons. A `<score-board>` asks for a name here.
 * @slot - Fallback content, shown until the game is drawn.
 *
 * @csspart board - The playing area.
 * @csspart card - The card behind the toolbar and the board.
 * @csspart toolbar - The title, scores and buttons.
 * @csspart score - The score's chip.
 * @csspart best - The best score's chip.
 * @csspart caption - The line under the board.
 * @csspart notice - The note at the foot of the board, as when the game is not being saved.
 * @csspart dialog - Whichever dialog is open.
 * @csspart button - Every button.
 * @csspart new-game - A button that starts a new game.
 * @csspart undo - An undo button.
 * @csspart pause - The pause button.
 * @csspart peek - The button that puts a result aside, to look at the board.
 * @csspart retry - The button that fetches again what did not load.
 *
 * @cssprop --arcade-board - The board's colour.
 *
 * @cssstate playing - The game is ready, and neither paused nor over.
 * @cssstate paused - The game is paused.
 * @cssstate over - The run has ended.
 */
export abstract class GameElement<T extends GameTypes> extends ArcadeElement {
  static override styles: CSSResultGroup = [
    tokenStyles,
    boxStyles,
    layoutStyles,
    toolbarStyles,
    dialogStyles,
  ];

  static override properties: PropertyDeclarations = {
    ...attributesFor(elementSettings),
    label: { reflect: true },
    paused: { type: Boolean, reflect: true, noAccessor: true },
  };

  /** Types `detail.move` and `detail.replay` by the game that is listened to. */
  declare addEventListener: TypedListening<T> & HTMLElement['addEventListener'];
  declare removeEventListener: TypedListening<T> & HTMLElement['removeEventListener'];

  /** Names the save. The element's `id` if not set, else `default`. */
  saveKey?: string;

  /** The game's name, in its toolbar and on its card in a `<mode-menu>` that it is a child of. */
  label?: string;

  /** Touches no storage. */
  noSave: boolean = false;

  /** With `page`, keys typed outside any control also go to the game last used. */
  keys: 'focus' | 'page' = 'focus';

  /** Leaves the score display and the buttons to the host. Dialogs stay. */
  noToolbar: boolean = false;

  /** Hints allowed in a run: a count, or `unlimited`. With 0 there is no button. */
  hints?: number | `${number}` | 'unlimited';

  readonly #parts: Parts<T>;
  readonly #presenter: Presenter<T>;

  constructor(spec: GameSpec<T>) {
    super();
    const parts = (this.#parts = assemble(this, spec));
    const start = (declared: FeatureSpec<T>, place: number): [object, object] => {
      const context = elementContext(parts, place);
      const feature = declared.create(context);
      context.add(feature);
      return [declared, feature];
    };
    featuresMade.set(this, new Map(spec.features?.map(start)));
    this.#presenter = new Presenter(parts);
  }

  /** Whether the game is paused. No move is taken meanwhile. */
  set paused(value: boolean) {
    this.#parts.run.setPaused(flag.parse(value) ?? Boolean(value));
  }

  get paused(): boolean {
    return this.#parts.run.isPaused;
  }

  /** Resolves once the save is loaded and the board drawn. Renewed when the save changes. */
  get ready(): Promise<void> {
    return this.#parts.run.ready;
  }

  /** The game's state as plain JSON, or `null` until it is ready. */
  get state(): T['state'] | null {
    return this.#game?.state ?? null;
  }

  /** The run's score. */
  get score(): number {
    return this.#game?.score ?? 0;
  }

  /** The milliseconds that the run has taken, from its first move or the Start button to its end. */
  get elapsedMs(): number {
    const { session } = this.#parts.run;
    return session?.run ? (session.run.facts.durationMs ?? session.elapsedMs) : 0;
  }

  /** The best score of this game, save key and variant. Under `rankBy` it is the fewest milliseconds or moves, or 0. */
  get best(): number {
    return this.#parts.run.session?.best ?? 0;
  }

  /** The rule options in force, with the player's choices and the seed, or `null` until it is ready. */
  get options(): T['options'] | null {
    return this.#game?.options ?? null;
  }

  /** The rule options as one canonical string, which is empty for the defaults. */
  get variant(): string {
    const { run, spec } = this.#parts;
    const options = run.session?.options ?? run.planner.hostOptions();
    return options ? variantOf(spec.rules, options) : '';
  }

  /** Whether the run goes on or is over. */
  get status(): Status {
    return this.#game?.status ?? 'playing';
  }

  /** How the run ended, or `null` while it goes on. */
  get outcome(): Outcome | null {
    return this.#game?.outcome ?? null;
  }

  /** Whether there is a move to undo, and an undo left. */
  get canUndo(): boolean {
    return this.#game?.canUndo ?? false;
  }

  /** Whether there is an undone move to make again. */
  get canRedo(): boolean {
    return this.#game?.canRedo ?? false;
  }

  /** Undos left in this run; `Infinity` if unlimited. */
  get undosLeft(): number {
    return this.#game?.undosLeft ?? 0;
  }

  /** Hints left in this run; `Infinity` if unlimited. */
  get hintsLeft(): number {
    const { run, services } = this.#parts;
    return hintsLeft(services.settings.read, run.session?.run?.facts);
  }

  /** The runs that can still be begun today; `Infinity` if unlimited, and until it is ready. */
  get attemptsLeft(): number {
    const { run, features } = this.#parts;
    const ask = ({ attemptsLeft, home }: Feature<T>): number | undefined =>
      attemptsLeft ?? home?.standing.attemptsLeft;
    return (run.session && features.latest(ask)) ?? Infinity;
  }

  /** The moves that can be made now. */
  legalMoves(): T['move'][] {
    return this.#game?.legalMoves() ?? [];
  }

  /** The run as plain JSON for `verifyReplay`, or `null` until it is ready. */
  replay(): Replay<T> | null {
    return this.#game?.replay() ?? null;
  }

  /** Makes a move. `true` if it happened. */
  play(move: T['move']): boolean {
    return this.#parts.run.play(move, 'script');
  }

  /** Takes back the last move. `true` if it happened. */
  undo(): boolean {
    return this.#parts.run.undo();
  }

  /** Makes an undone move again. `true` if it happened. */
  redo(): boolean {
    return this.#parts.run.redo();
  }

  /** Closes the run for good, as for a time limit. One that is over keeps its outcome. `true` if it was still going. */
  end(): boolean {
    return this.#parts.run.end();
  }

  /** Starts the run's clock and spends its attempt, as the Start button does, with no `game-before-start`. */
  start(): void {
    this.#parts.run.start();
  }

  /** Starts a new run without asking, unless no attempt is left. Before the element is ready, it does so once it is. */
  newGame(): void {
    this.#parts.run.newGame();
  }

  /** Pauses a game that is not over. */
  pause(): void {
    if (!this.#game?.outcome) this.paused = true;
  }

  /** Ends a pause. */
  resume(): void {
    this.paused = false;
  }

  /** The player's `played`, `won`, `best`, `streak`, `longestStreak` and `days`, for this save key and variant. */
  async stats(): Promise<Stats> {
    return (await statisticsOf(this.#parts)).stats;
  }

  /** The run, the best score and the statistics as text, for `importSave`. */
  async exportSave(): Promise<string> {
    return (await this.#loadTransfer()).exportSave(this.#parts);
  }

  /** Replaces the run with an exported one. Rejects with the cause, and changes nothing, if it cannot. */
  async importSave(text: string): Promise<void> {
    await (await this.#loadTransfer()).importSave(this.#parts, text);
  }

  /** Puts the keys on the board, or on the dialog that covers it. */
  override focus(options: FocusOptions = {}): void {
    if (this.hasUpdated) this.performUpdate();
    this.#parts.focus.focus(options);
  }

  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, 'id'];
  }

  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    super.attributeChangedCallback(name, old, value);
    // The id is the default save key.
    if (name === 'id') this.#parts.run.replan();
  }

  override requestUpdate(
    name?: PropertyKey,
    old?: unknown,
    options?: PropertyDeclaration,
    ...rest: []
  ): void {
    if (name !== undefined && this.hasUpdated) this.#parts.run.replan();
    super.requestUpdate(name, old, options, ...rest);
  }

  /** To open a run and to draw it for the first time are each enough for one task on a slow phone. */
  protected override scheduleUpdate(): void | Promise<unknown> {
    if (!this.#presenter.isAboutToAppear) return super.scheduleUpdate();
    return nextTask().then(() => super.scheduleUpdate());
  }

  protected override getUpdateComplete(): Promise<boolean> {
    return whenDrawn(this.#parts.services, () => super.getUpdateComplete());
  }

  protected override render(): TemplateResult {
    return this.#presenter.render();
  }

  #loadTransfer(): Promise<typeof import('./save-transfer.js')> {
    return this.#parts.services.fetcher.fetchOrReject(() => import('./save-transfer.js'));
  }

  get #game(): Controller<T> | undefined {
    return this.#parts.run.session?.run?.game;
  }
}
