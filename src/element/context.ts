// What a view or a feature is given, and what it can give back. The kit makes all of this a promise.
import type { CSSResult, CSSResultGroup } from 'lit';
import type { Controller } from '../core/controller.js';
import type { AnySchema, OptionsOf } from '../core/option.js';
import type { GameTypes, RankBy, Rules } from '../core/rules.js';
import type { RunFacts, SavedRun } from '../core/run.js';
import type { Imported } from '../core/save-import.js';
import type { Effect } from '../platform/audio/cues.js';
import type { Control } from '../platform/input/source.js';
import type { GameEventDetails, Mover } from '../runtime/events.js';
import type { Home, MatchStanding } from '../runtime/home.js';
import type { Statistics } from '../runtime/registry.js';
import type { Change, Plan } from '../runtime/session.js';
import type { Dialog } from './dialogs/dialog.js';
import type { FetchOptions } from './fetcher.js';
import type { Tool } from './frame/tool.js';
import type { Text } from './text.js';

/** A game to look at. Moves go through the context. */
export type ShownGame<T extends GameTypes> = Pick<
  Controller<T>,
  | 'id'
  | 'options'
  | 'variant'
  | 'state'
  | 'score'
  | 'outcome'
  | 'moveCount'
  | 'canUndo'
  | 'canRedo'
  | 'undosLeft'
  | 'legalMoves'
  | 'replay'
> & {
  /** In real time: the share of a tick that has passed since the last whole one. */
  readonly remainder?: number;
};

/** Something that a feature may forbid, or prepare for. `feedback` is all that is told to a player. */
export type Action<T extends GameTypes> =
  | { kind: 'move'; by: Mover; move?: T['move'] }
  | { kind: 'pause' | 'resume'; by?: Mover }
  | { kind: 'start' | 'undo' | 'redo' | 'new-game' | 'time' | 'feedback' };

/** Another game that takes the board for a while, such as a replay. */
export interface Viewing<T extends GameTypes> {
  readonly game: ShownGame<T>;
  toolbar(): unknown;
  caption(): unknown;
  press(control: Control): boolean;
  seek(move: number): void;
  stop(): void;
}

/** What there is from the start, before any run has loaded. */
export interface ElementContext<T extends GameTypes> {
  readonly rules: Rules<T>;
  readonly text: Text;
  /** The values of some attributes. A bad one gives its default, and the host is told. */
  read<Schema extends AnySchema>(schema: Schema): OptionsOf<Schema>;
  /** The host's rule options with others over them. Throws an `OptionError` for a bad one. */
  optionsWith(others: Record<string, unknown>): T['options'];
  /** Sends one of the element's events. */
  emit<Type extends keyof GameEventDetails>(type: Type, detail: GameEventDetails<T>[Type]): void;
  /** Sets one of the element's properties. */
  set(name: string, value: unknown): void;
  /** Loads something. If that fails, the host and the player are told, and it is tried until it comes. */
  fetch<Result>(load: () => Promise<Result>, options?: FetchOptions): Promise<Result>;
  /** The same, for a caller that is waiting: it rejects at the first failure. */
  fetchOrReject<Result>(load: () => Promise<Result>): Promise<Result>;
  /** The rules with the reader of every option. */
  wholeRules(): Promise<Rules<T>>;
  /** Draws again. */
  update(): void;
  /** Asks every feature's `plan` again. */
  replan(): void;
  /**
   * Adds a feature, and gives the way to remove it. Through the context that `create` was given, it
   * stands right after the feature that adds it. Through a hook's, it goes last.
   */
  add(feature: Feature<T>): () => void;
  /** Once the element is ready. With `opened` it waits only for the save, and not for what its drawing needs. */
  whenLoaded(stage?: 'opened'): Promise<GameContext<T>>;
  /** The player's results in this variant, summed up. */
  statistics(): Promise<Statistics>;
}

/** What there is once a run has loaded. While the next save loads, it still shows the last. */
export interface GameContext<T extends GameTypes> extends ElementContext<T> {
  /** The game on the board: that of a viewing if there is one, else the player's. */
  readonly game: ShownGame<T>;
  /** The player's game, even while a viewing has the board. */
  readonly ownGame: ShownGame<T>;
  readonly options: T['options'];
  /** What the features settled on for the player's game. */
  readonly plan: Plan<T>;
  /** Where runs are counted, in a game with a daily, attempts or a server. A game with a friend has none. */
  readonly home: Home | undefined;
  /** Where the other side is a friend on another device: the player's `seat`, and the `opponent`'s name. */
  readonly match: MatchStanding | undefined;
  readonly facts: Readonly<RunFacts>;
  /** The time since the player's run began. It never falls, whatever the device's clock does. */
  readonly elapsedMs: number;
  readonly rankBy: RankBy;
  /** What the player's run is ranked by: its score, or once it is won its milliseconds or moves. */
  readonly figure: number;
  /** The best figure, or 0 for none. */
  readonly best: number;
  readonly isRecord: boolean;
  /** `end()` has closed the run, so that nothing can reopen it. */
  readonly isClosed: boolean;
  readonly title: string;
  /** The view draws into this. It takes the focus and the pointer. */
  readonly surface: HTMLElement;
  readonly view: GameView<T>;
  readonly viewing: Viewing<T> | undefined;
  /** The dialog that was last drawn, if it is open. */
  readonly dialog: Dialog | undefined;
  /** Aborted when the element leaves the page. It has a new one if it comes back. */
  readonly signal: AbortSignal;
  /** Whether the player's moves are taken now. */
  readonly isInPlay: boolean;
  /** Whether the run has been played in, and could go on. */
  readonly isUnderWay: boolean;
  readonly isLoading: boolean;
  readonly isPaused: boolean;
  /** The player is being asked whether to go on with a stored run. */
  readonly isOffered: boolean;
  readonly isVisible: boolean;
  /** Whether it is the last used of the games in sight. */
  readonly isInFront: boolean;

  /** Makes a move, the player's unless another is named. `true` if it happened. */
  play(move: T['move'], by?: Mover): boolean;
  /** Acts on a control as its key would. */
  press(control: Control): boolean;
  /** Starts the run's clock, as the Start button does. */
  start(): void;
  /** Replaces the run with a new one of this seed. */
  deal(seed: string, facts: Partial<RunFacts>): void;
  /** The run as it would be saved now, and the way to put such a one back. */
  savedRun(): SavedRun<T>;
  restore(run: SavedRun<T>): void;
  /** Closes the run for good. */
  end(): boolean;
  undo(): boolean;
  pause(): void;
  resume(): void;
  newGame(): void;
  /** Starts a new game, unless one turns out to be under way. */
  playOn(): void;
  /** The player's New game, which asks first where a game would be lost. */
  askForNewGame(): void;
  /** Lets time pass in a real-time game. */
  advance(ms: number): void;
  allows(action: Action<T>): boolean;
  /** Saves the run as it is now, with any new facts. A feature's own go under its name in `features`. */
  save(facts?: Partial<RunFacts>): void;
  /** Answers the question whether to go on with a stored run, if that is open. */
  answerOffer(accept: boolean): void;
  /** Puts a viewing on the board, or with none the player's own game, and draws a change. */
  show(viewing: Viewing<T> | undefined, change?: Change<T>): void;
  /** Tells a screen reader. */
  announce(message: string): void;
  focus(): void;
  addStyles(styles: CSSResult): void;
  /** Sets a state that a host's CSS can match with `:state()`. */
  setState(name: string, isSet: boolean): void;
  /** Says that something new lies under the finger, which a second press must not act on. */
  guardPresses(ms?: number): void;
  /** For a press that is no DOM event: whether it was meant for the screen before this one. */
  isStrayPress(): boolean;
}

/** A plug-in at work in one element. Any number run side by side, in the order of their declarations. */
export interface Feature<T extends GameTypes> {
  /** Changes which game is played. While it gives none, the element waits for `replan`. */
  plan?(plan: Plan<T>): Plan<T> | undefined;
  /** Called when it joins a page, and again if it comes back. The signal tells when it leaves, or is removed. */
  connected?(signal: AbortSignal): void;
  allows?(action: Action<T>): boolean;
  /** The runs that can still be begun today, if it limits them. The last feature's count holds. */
  readonly attemptsLeft?: number | undefined;
  /** Where it has runs counted. */
  readonly home?: Home | undefined;
  /** Starts the run in its own way, in place of only starting the clock. */
  takeStart?(): boolean;
  /** An action is about to be tried. */
  before?(action: Action<T>): void;
  /** An import is about to be read. `read` checks it under any options, and may reject. */
  beforeImport?(
    read: (options: T['options']) => Promise<Imported<T>>,
    text: unknown,
  ): Promise<void>;
  /** The run has changed, and the host has yet to hear of it. */
  changed?(change: Change<T>, context: GameContext<T>): void;
  /** Time has passed in a real-time game, which need not be a change that is told. */
  drifted?(): void;
  /** The element has been drawn, with a change if there was one since the last time. */
  updated?(context: GameContext<T>, change: Change<T> | undefined): void;
  /** Adds to the toolbar's buttons, or changes them. */
  tools?(usual: Tool[], context: GameContext<T>): Tool[];
  /** A template to show under the title. */
  subtitle?(context: GameContext<T>): unknown;
  /** A template to show before the score. */
  chip?(context: GameContext<T>): unknown;
  /** A dialog of its own, which stops play. That of the last feature is on top. It must not ask `isInPlay`. */
  cover?(context: GameContext<T>): Dialog | undefined;
  /** Changes what a dialog says or offers. */
  dialog?(usual: Dialog, context: GameContext<T>): Dialog;
  /** A few words at the foot of the board. */
  notice?(context: GameContext<T>): string | undefined;
  /** A template to show beside the card. */
  aside?(context: GameContext<T>): unknown;
}

/** A feature as a game declares it. Its attributes and members become the element's. */
export interface FeatureSpec<T extends GameTypes, Schema = unknown, Members = unknown> {
  readonly settings?: Schema & AnySchema;
  /** The names of those of its methods and getters that the element is to have too. */
  readonly methods?: readonly string[];
  readonly getters?: readonly string[];
  readonly styles?: CSSResultGroup;
  create(context: ElementContext<T>): Feature<T> & Members;
}

/** A cue and its size. Without a cue there is silence. */
export type Sound = [Effect?, number?];

/** How a game looks, and what its controls do. It may have a feature's hooks too. */
export interface GameView<T extends GameTypes> extends Feature<T> {
  /** The board as a template, which is drawn into the surface at every update. */
  render?(state: T['state']): unknown;
  /** Hears of each change before it is rendered. Changes in one tick come as the last of them. */
  draw?(state: T['state'], change: Change<T>): void;
  /** Acts on a key or a gamepad's button, and says whether that did anything. */
  press?(control: Control): boolean;
  release?(control: Control): void;
  /** Hears each letter or digit that is typed while the game is in play. A letter keeps its case. */
  type?(text: string): void;
  /** The board for a screen reader to explore. */
  outline(state: T['state']): unknown;
  /** The line under the board, once the first move has been made. */
  caption?(state: T['state']): unknown;
  /** A short announcement of a move, or `''` for one that is not worth telling. */
  describe?(state: T['state'], change: Change<T>): string;
  /** A move's sound. Without this, points make a merge that rises with them. */
  sound?(state: T['state'], change: Change<T>): Sound | undefined;
  /** Marks a hint, or that there is none, and gives the words for a screen reader. */
  showHint?(move: T['move'] | null): string;
  /** The state as text, for `debug`. */
  format?(state: T['state']): string;
  /** The board's width over its height, where options make it differ from the spec's `shape`. */
  ratio?(state: T['state']): number;
}
