import { numberOf } from '../../core/days.js';
import type { GameTypes } from '../../core/rules.js';
import type { Action, Feature, GameContext } from '../../element/context.js';
import { daySettings } from '../../element/day-settings.js';
import type { Change } from '../../runtime/session.js';
import type { Submission } from './board-client.js';
import type { BoardLink } from './board-link.js';

/** The least time between two unasked requests for the board. */
const LEAST_WAIT_MS = 5000;
const AWAY_WAIT_MS = 60_000;
/** Two answers of one server differ by this much for the network's sake alone. */
const SAME_TIME_MS = 1000;

/** Plays the runs that a server deals, and hands in their results. Any other run is practice. */
export class ServedGame<T extends GameTypes> implements Feature<T> {
  readonly server: BoardLink<T>;
  /** Start has been pressed, and the run is on its way. */
  isStarting = false;

  #context: GameContext<T> | undefined;
  #day: string | undefined;
  #timer: number | undefined;
  #isClockSet = false;
  readonly #life = new AbortController();

  constructor(link: BoardLink<T>) {
    this.server = link;
  }

  get attemptsLeft(): number {
    return this.server.attemptsLeft;
  }

  /** Why no run can be had, as far as the server has said. */
  get bar(): 'upcoming' | 'closed' | 'banned' | 'spent' | undefined {
    const { board, isAway, isShutOut, attemptsLeft } = this.server;
    if (!board || isAway) return undefined;
    if (board.state !== 'open') return board.state;
    return isShutOut ? 'banned' : attemptsLeft === 0 ? 'spent' : undefined;
  }

  /** The context, once the run on the board belongs to this link. */
  get #own(): GameContext<T> | undefined {
    const context = this.#context;
    return context?.plan.board?.slot === this.server.slot && !context.isLoading
      ? context
      : undefined;
  }

  stop(): void {
    this.#life.abort();
    this.#rest();
  }

  connected(onPage: AbortSignal): void {
    const signal = AbortSignal.any([onPage, this.#life.signal]);
    const catchUp = (): void => {
      if (!this.server.isSettled) return;
      this.server.sender.send();
      this.#refresh();
    };
    for (const type of ['online', 'focus']) addEventListener(type, catchUp, { signal });
    signal.addEventListener('abort', () => this.#rest());
    catchUp();
  }

  allows({ kind }: Action<T>): boolean {
    const context = this.#own;
    if (kind === 'new-game') return !this.bar && !this.isStarting;
    // The first result of a run is final.
    const isFinal = context?.facts.dealt && context.ownGame.outcome;
    return !(isFinal && ['move', 'undo', 'redo'].includes(kind));
  }

  takeStart(): boolean {
    const context = this.#own;
    if (context && !context.facts.beganAt && !this.isStarting && !this.bar)
      void this.#deal(context);
    return true;
  }

  readonly practise = (): void => {
    this.#own?.save({ beganAt: Date.now(), awaitsMove: true });
    this.#own?.update();
  };

  changed({ cause, resumed }: Change<T>, context: GameContext<T>): void {
    // After practice, the server may be back.
    if (this.#context && cause === 'start' && !resumed && this.server.isAway) this.#refresh();
    this.#context = context;
    const { facts, ownGame, save } = context;
    if (!this.#own) return;
    this.#setClock(context);
    if (!facts.dealt && facts.ranked) save({ ranked: false });
    if (facts.dealt && ownGame.outcome) this.server.sender.handIn(facts.runId, this.submission());
  }

  updated(context: GameContext<T>): void {
    this.#context = context;
    const { board } = this.server;
    if (!this.#own || context.signal.aborted) return;
    if (context.facts.dealt && context.ownGame.outcome && !context.isClosed) context.end();
    if (!board) return;
    this.#followDay(context, board.day);
    const changesAt =
      board.state === 'upcoming' ? [board.opens!, board.nextDayAt] : [board.nextDayAt];
    const waitMs = Math.min(...changesAt.map((time) => this.server.localTime(time))) - Date.now();
    const againMs = this.server.isAway ? AWAY_WAIT_MS : LEAST_WAIT_MS;
    this.#timer ??= setTimeout(() => this.#refresh(), waitMs > 0 ? waitMs : againMs);
  }

  /** The same for a run each time, whether or not it has since been closed. */
  submission(): Submission {
    const { ownGame, rules, facts } = this.#context!;
    const { ended, ...replay } = ownGame.replay();
    const isCutShort = ended && !rules.outcome(ownGame.state, ownGame.options);
    return { replay: isCutShort ? { ...replay, ended } : replay, assisted: facts.assisted };
  }

  /** The device's clock may have changed since the deal, so a run that a page opens with goes by the server's. */
  #setClock({ facts, ownGame, save }: GameContext<T>): void {
    if (this.#isClockSet) return;
    this.#isClockSet = true;
    const { board, isAway } = this.server;
    const open = board?.run?.runId === facts.runId ? board.run : undefined;
    const dealtAt = facts.dealtAt ?? open?.startedAt;
    if (!dealtAt || isAway || ownGame.outcome) return;
    const beganAt = Math.round(this.server.localTime(dealtAt));
    if (Math.abs(beganAt - facts.beganAt!) > SAME_TIME_MS) save({ beganAt });
  }

  #rest(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.server.sender.stop();
  }

  /** New rules would take a game in progress off the board, so they wait for its end. */
  #refresh(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (!this.isStarting && !this.#own?.isUnderWay) void this.server.refresh();
  }

  #followDay(context: GameContext<T>, day: string): void {
    const before = this.#day;
    this.#day = day;
    if (day === before) return;
    const { facts, ownGame, plan, read } = context;
    const { firstDay } = read(daySettings);
    const { receipt, isStuck } = this.server.sender;
    const isRanked = !isStuck && (receipt?.answer ?? receipt?.isRefused);
    // A result of an earlier day makes way, unless the player is still waiting for its rank.
    const isOld = plan.board!.isDaily && ownGame.outcome && facts.day! < day && isRanked;
    if (isOld && !(before && this.#hasJustEnded(context))) queueMicrotask(context.newGame);
    if (before)
      context.emit('game-day', { day, number: firstDay ? numberOf(day, firstDay) : null });
  }

  #hasJustEnded({ facts: { beganAt, durationMs = 0 } }: GameContext<T>): boolean {
    return Date.now() - (beganAt! + durationMs) < 2 * LEAST_WAIT_MS;
  }

  async #deal(context: GameContext<T>): Promise<void> {
    const link = this.server;
    this.isStarting = true;
    context.update();
    if (link.isAway) await link.refresh();
    const run = link.isAway || this.bar ? undefined : await link.deal();
    // The board's rules may have led to another save.
    await context.whenLoaded();
    this.isStarting = false;
    context.update();
    if (!run || !this.#own) return;
    const { runId, day, startedAt, options } = run;
    const beganAt = Math.round(link.localTime(startedAt));
    const dealing = { dealt: true, dealtAt: startedAt };
    context.deal(options.seed, { runId, day, beganAt, awaitsMove: true, ...dealing });
  }
}
