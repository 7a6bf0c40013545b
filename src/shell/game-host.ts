import type { PropertyDeclaration, PropertyDeclarations } from 'lit';
import type { Controller, GameDefinition } from '../core/controller.js';
import { resolveOptions, variantOf } from '../core/game-options.js';
import type { Replay } from '../core/game.js';
import { flag, type Option } from '../core/option.js';
import type { GameTypes, Outcome, Rules, Status } from '../core/rules.js';
import type { Imported } from '../core/save-import.js';
import type { GameEventMap, Mover } from './events.js';
import { GameAttributes, shellSchema, type ShellSettings } from './game-attributes.js';
import type { Texts } from './language.js';
import { SessionController } from './session/session-controller.js';
import type { Change, Session } from './session/session.js';
import type { Watcher } from './watch/watcher.js';

/** A game's rules, and the ways to the parts of them that are fetched on demand. */
export interface GameCode<T extends GameTypes> {
  definition: GameDefinition<T>;
  /** The rules with every deferred option's reader. */
  loadHeadless?(): Promise<{ definition: GameDefinition<T> }>;
  loadSaveReader(): Promise<{
    readSave(text: unknown, options: T['options']): Promise<Imported<T>>;
  }>;
}

type TypedListening<T extends GameTypes> = <Type extends keyof GameEventMap>(
  type: Type,
  listener: (event: GameEventMap<T>[Type]) => unknown,
  options?: boolean | AddEventListenerOptions,
) => void;

/**
 * A game as scripts see it: its state, methods and events. It draws nothing.
 *
 * @fires game-start - A run began or was resumed: `runId`, `seed`, `resumed`.
 * @fires game-move - A move was made, other than by undo or redo: `move`, `score`, `by`.
 * @fires game-change - The state changed: `cause`.
 * @fires score-change - The score or the best score changed: `score`, `delta`, `best`.
 * @fires game-win - The goal was reached, once a run: `score`.
 * @fires game-over - The run ended: `runId`, `variant`, `score`, `best`, `newBest`, `outcome`, `assisted`, `ranked`, `replay`.
 * @fires game-pause - The game was paused.
 * @fires game-resume - The pause ended.
 * @fires game-error - Something went wrong, and play goes on: `code`, `message`.
 */
export abstract class GameHost<T extends GameTypes, Key extends string> extends GameAttributes<
  T['move'],
  Key
> {
  /** @internal */
  static override properties: PropertyDeclarations = { paused: { type: Boolean, reflect: true } };

  /** Types `detail.move` and `detail.replay` by the game that is listened to. */
  declare addEventListener: TypedListening<T> & HTMLElement['addEventListener'];
  declare removeEventListener: TypedListening<T> & HTMLElement['removeEventListener'];

  /** @internal */
  settings!: ShellSettings;
  /** @internal */
  readonly code: GameCode<T>;
  /**
   * Present while a replay is on the board.
   * @internal
   */
  watcher: Watcher<T> | undefined;

  /**
   * Whether to play in memory only, and leave the player's own save alone.
   * @internal
   */
  isScratch?: boolean;

  readonly #sessions: SessionController<T>;
  /** Set once the deferred options' readers have come, or failed to. */
  #wholeRules: Rules<T> | undefined;
  #hasNewSettings = true;
  #paused = false;

  constructor(code: GameCode<T>, texts: Texts<Key>) {
    const { definition } = code;
    super(texts, definition.rules.id);
    this.code = code;
    this.#sessions = new SessionController(this, definition, {
      events: this.events,
      show: (change) => {
        if (change) this.stopWatching();
        if (change) this.changed(change);
        this.requestUpdate();
        this.events.send();
      },
    });
  }

  /** Shows what has just happened. */
  protected abstract changed(change: Change<T>): void;

  /** Whether the game is paused. No move is taken meanwhile. */
  set paused(value: boolean) {
    const paused = flag.parse(value) ?? Boolean(value);
    if (paused === this.#paused) return;
    this.#paused = paused;
    if (!this.hasUpdated) return;
    this.events.add(paused ? 'game-pause' : 'game-resume', {});
    this.events.send();
  }

  get paused(): boolean {
    return this.#paused;
  }

  /** Resolves once the save is loaded and the board drawn. Renewed when the save changes. */
  get ready(): Promise<void> {
    this.catchUp();
    return this.#sessions.ready;
  }

  /** The game's state as plain JSON, or `null` until it is ready. */
  get state(): T['state'] | null {
    return this.game?.state ?? null;
  }

  /** The run's score. */
  get score(): number {
    return this.game?.score ?? 0;
  }

  /** The best score of this game, save key and variant. */
  get best(): number {
    return this.session?.best ?? 0;
  }

  /** The rule options as one canonical string, which is empty for the defaults. */
  get variant(): string {
    const { rules } = this.code.definition;
    return variantOf(rules, this.session?.options ?? this.#readOptions());
  }

  /** Whether the run goes on or is over. */
  get status(): Status {
    return this.game?.status ?? 'playing';
  }

  /** How the run ended, or `null` while it goes on. */
  get outcome(): Outcome | null {
    return this.game?.outcome ?? null;
  }

  /** Whether there is a move to undo, and an undo left. */
  get canUndo(): boolean {
    return this.game?.canUndo ?? false;
  }

  /** Whether there is an undone move to make again. */
  get canRedo(): boolean {
    return this.game?.canRedo ?? false;
  }

  /** Undos left in this run; `Infinity` if unlimited. */
  get undosLeft(): number {
    return this.game?.undosLeft ?? 0;
  }

  /** The moves that can be made now. */
  legalMoves(): T['move'][] {
    return this.game?.legalMoves() ?? [];
  }

  /** The run as plain JSON for `verifyReplay`, or `null` until it is ready. */
  replay(): Replay<T> | null {
    return this.game?.replay() ?? null;
  }

  /** Makes a move. `true` if it happened. */
  play(move: T['move']): boolean {
    return this.playAs('script', move);
  }

  /** Takes back the last move. `true` if it happened. */
  undo(): boolean {
    return this.#unpaused?.undo() ?? false;
  }

  /** Makes an undone move again. `true` if it happened. */
  redo(): boolean {
    return this.#unpaused?.redo() ?? false;
  }

  /** Stops the run here for good, as for a time limit. `true` if it happened. */
  end(): boolean {
    const ended = this.session?.end() ?? false;
    if (ended) this.resume();
    return ended;
  }

  /** Starts a new run without asking. Before the element is ready, it does so once it is. */
  newGame(): void {
    this.catchUp();
    this.resume();
    this.#sessions.newGame();
  }

  /** Pauses a game that is not over. */
  pause(): void {
    if (this.status === 'playing') this.paused = true;
  }

  /** Ends a pause. */
  resume(): void {
    this.paused = false;
  }

  /** While a replay is watched: shows the board after this many moves, and holds it there. */
  seek(move: number): void {
    this.watcher?.seek(move);
  }

  /** Puts the player's own run back on the board. */
  stopWatching(): void {
    this.watcher?.stop();
  }

  /** The run and the best score as text, for `importSave`. */
  async exportSave(): Promise<string> {
    return (await this.#loadTransfer()).exportSave(this);
  }

  /** Replaces the run with an exported one. Rejects with the cause, and changes nothing, if it cannot. */
  async importSave(text: string): Promise<void> {
    await (await this.#loadTransfer()).importSave(this, text);
  }

  /** @internal */
  override requestUpdate(
    name?: PropertyKey,
    old?: unknown,
    options?: PropertyDeclaration,
    ...rest: []
  ): void {
    if (name !== undefined && this.hasUpdated) this.#hasNewSettings = true;
    super.requestUpdate(name, old, options, ...rest);
  }

  /** @internal */
  get mayUseStorage(): boolean {
    return !this.settings.noSave;
  }

  /** @internal */
  get session(): Session<T> | undefined {
    this.catchUp();
    return this.#sessions.session;
  }

  /** @internal */
  get game(): Controller<T> | undefined {
    return this.session?.run?.game;
  }

  /** @internal */
  playAs(by: Mover, move: T['move']): boolean {
    return this.#unpaused?.play(move, by) ?? false;
  }

  /**
   * For a game that sets `isScratch`: goes back to the player's own save.
   * @internal
   */
  leaveScratch?(): void;

  /**
   * Reads the game's own settings, and gives the options to play by. While it gives none, the
   * element waits for `reconfigure`.
   */
  protected configure?(
    options: T['options'],
    saveKey: string | undefined,
  ): T['options'] | undefined;

  protected reconfigure(): void {
    this.#hasNewSettings = true;
    this.requestUpdate();
  }

  protected override willUpdate(): void {
    this.#applySettings();
  }

  get #unpaused(): Session<T> | undefined {
    return this.paused || this.watcher ? undefined : this.session;
  }

  /** A script that sets `size` and then reads `ready` means the new save, not the old one. */
  protected catchUp(): void {
    if (this.hasUpdated) this.#applySettings();
  }

  #loadTransfer(): Promise<typeof import('./session/transfer.js')> {
    return this.load(import('./session/transfer.js'));
  }

  async #loadWholeRules(): Promise<void> {
    const code = this.code;
    this.#wholeRules = (await this.load(code.loadHeadless!()).catch(() => code)).definition.rules;
    this.reconfigure();
  }

  #applySettings(): void {
    if (!this.#hasNewSettings) return;
    this.#hasNewSettings = false;
    const { saveKey, noSave } = (this.settings = this.reader.read(shellSchema));
    if (!this.hasUpdated) this.restoreMuteChoice();
    const { rules } = this.code.definition;
    const usesDeferred = Object.entries<Option<unknown>>(rules.options).some(
      ([name, { isDeferred }]) => isDeferred && this[name as keyof this],
    );
    const key = noSave ? undefined : saveKey || this.id || 'default';
    let options: T['options'] | undefined;
    if (usesDeferred && !this.#wholeRules) void this.#loadWholeRules();
    else options = this.#readOptions();
    if (options && this.configure) options = this.configure(options, key);
    if (!options) return this.#sessions.close();
    this.#sessions.use(options, key, this.isScratch);
    this.reportBadSettings();
  }

  #readOptions(): T['options'] {
    const rules = this.#wholeRules ?? this.code.definition.rules;
    return this.reader.leniently(Object.keys(rules.options), (input) =>
      resolveOptions(rules, input),
    );
  }
}
