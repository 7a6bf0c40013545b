import { resolveOptions } from '../../../core/game-options.js';
import { prepare } from '../../../core/prepare.js';
import type { GameTypes } from '../../../core/rules.js';
import type { RunFacts, SavedRun } from '../../../core/run.js';
import { uniqueId } from '../../../core/seed.js';
import type { Action, ElementContext, Feature, GameContext } from '../../../element/context.js';
import type { RunAnswer, RunLogAnswer } from '../../../platform/server/generated-wire.js';
import type { LeaderboardLink } from '../../../platform/server/link.js';
import { ServerRefusal } from '../../../platform/server/request.js';
import type { ResultSender } from '../../../platform/server/result-sender.js';
import { takeOlderSave } from '../../../platform/storage/older-server-save.js';
import type { Change } from '../../../runtime/session.js';
import { dataOf, keepData, stageOf } from '../run-data.js';
import type { EntryForm } from './entry-form.js';
import { isAheadOf, runOfLog, sharedMoves } from './logged-run.js';

/** Two answers of one server differ by this much for the network's sake alone. */
const SAME_TIME_MS = 1000;
const CHECK_WAIT_MS = 3000;

/** Puts the runs that a server deals on the board, wherever they were begun, and hands in their results. */
export class DealtRuns<T extends GameTypes> implements Feature<T> {
  /** A run is on its way. */
  isBusy = false;
  /** The run on the board has just taken the server's moves, and so many of its own were not among them. */
  caughtUp: { runId: string; lost: number } | undefined;

  readonly #element: ElementContext<T>;
  readonly #link: LeaderboardLink;
  readonly #sender: ResultSender;
  readonly #form: EntryForm;
  #context: GameContext<T> | undefined;
  /** The revision and the run for which the server's runs were last looked at. */
  #lookedAt: string | undefined;
  /** A result that the player is looking at makes way for no other run. */
  #endedHere: string | undefined;
  #isClockSet = false;

  constructor(
    element: ElementContext<T>,
    link: LeaderboardLink,
    sender: ResultSender,
    form: EntryForm,
  ) {
    this.#element = element;
    this.#link = link;
    this.#sender = sender;
    this.#form = form;
  }

  /** An open run for the save on the board, which is not on it. To play it costs no attempt. */
  get waitingRun(): RunAnswer | undefined {
    const context = this.#own;
    const run =
      context && stageOf(context) !== 'under-way' && this.#link.openRun(context.plan.slot);
    const isWaiting = run && run.runId !== context.facts.runId;
    return isWaiting && !this.#link.runs.find(run.runId)?.isLeft ? run : undefined;
  }

  get isPractising(): boolean {
    const context = this.#own;
    return !!context && stageOf(context) === 'under-way' && !dataOf(context.facts).isDealt;
  }

  /** The context, while the run on the board is this player's. */
  get #own(): GameContext<T> | undefined {
    const context = this.#context;
    return context?.plan.owner === this.#link.place.player && !context.isLoading
      ? context
      : undefined;
  }

  connected(signal: AbortSignal): void {
    addEventListener('focus', () => (this.#endedHere = undefined), { signal });
  }

  allows({ kind }: Action<T>): boolean {
    if (kind === 'new-game') return !this.isBusy;
    const context = this.#own;
    // The first result of a run is final.
    const isFinal = context && dataOf(context.facts).isDealt && context.ownGame.outcome;
    return !(isFinal && ['move', 'undo', 'redo'].includes(kind));
  }

  before({ kind }: Action<T>): void {
    const context = this.#own;
    if (kind !== 'new-game' || !context || !dataOf(context.facts).isDealt) return;
    this.#link.runs.amend(context.facts.runId, { isLeft: true });
    context.replan();
  }

  takeStart(): boolean {
    const context = this.#own;
    if (this.#context?.plan.isAside) return false;
    if (context && stageOf(context) === 'untouched' && !this.isBusy)
      void this.#work(() => this.#start());
    return true;
  }

  practise(): void {
    if (this.#own?.ownGame.outcome) this.#own.newGame();
    const context = this.#own;
    if (!context || this.isBusy || stageOf(context) !== 'untouched') return;
    context.save({ beganAt: Date.now(), awaitsMove: true });
    context.update();
  }

  changed({ cause, resumed }: Change<T>, context: GameContext<T>): void {
    // After practice, the server may be back.
    if (this.#context && cause === 'start' && !resumed && this.#link.trouble)
      void this.#link.refresh();
    this.#context = context;
    if (!this.#own) return;
    const { facts, ownGame, save } = context;
    const { isDealt } = dataOf(facts);
    if (!isDealt && facts.ranked) save({ ranked: false });
    if (!this.#isClockSet && !this.#link.trouble) this.#setClock(context, dataOf(facts).dealtAt);
    this.#isClockSet = true;
    if (!ownGame.outcome || resumed) return;
    this.#endedHere = facts.runId;
    if (isDealt && facts.ranked) this.#handIn(context);
  }

  updated(context: GameContext<T>): void {
    this.#context = context;
    if (!this.#own || context.signal.aborted) return;
    const { facts, ownGame, isClosed } = context;
    if (dataOf(facts).isDealt && ownGame.outcome && !isClosed) context.end();
    const { verdict = 'ranked', figure } = this.#link.runs.find(facts.runId) ?? {};
    // The time that counts is the server's.
    if (context.rankBy === 'time' && figure && figure !== facts.durationMs) {
      context.save({ durationMs: figure });
      context.replan();
    }
    if (facts.ranked && verdict !== 'ranked' && verdict !== 'checking') {
      context.save({ ranked: false });
      context.replan();
    }
    const subject = `${this.#link.revision} ${facts.runId}`;
    if (this.isBusy || subject === this.#lookedAt) return;
    const isFirst = !this.#lookedAt;
    this.#lookedAt = subject;
    const isBlank = stageOf(context) === 'untouched';
    if (!isBlank && !this.#runToFetch(context)) return;
    const look = async (): Promise<void> => {
      if (isBlank) await this.#openOlderSave(context);
      const runId = this.#own && !this.isBusy && this.#runToFetch(context);
      if (runId) await this.#work(() => this.#catchUp(runId));
    };
    void context.fetch(look, { isNeededToDraw: isFirst });
  }

  async #work(job: () => Promise<void>): Promise<void> {
    this.isBusy = true;
    this.#element.update();
    await job().catch((error: unknown) => this.#link.noteFailure(error));
    this.isBusy = false;
    this.#element.replan();
  }

  /** The run of which the server may know more than this page. */
  #runToFetch(context: GameContext<T>): string | undefined {
    const { facts, plan, home } = context;
    const { board, runs, trouble, isSignedOut } = this.#link;
    if (!board?.player || board.seats || trouble || isSignedOut) return undefined;
    const { isDealt, version = 0 } = dataOf(facts);
    const known = runs.find(facts.runId);
    if (isDealt && facts.ranked && !known?.isHandedIn) {
      const { run } = board;
      const isCurrent = known && run?.runId === facts.runId && run.version <= version;
      return isCurrent && !context.ownGame.outcome ? undefined : facts.runId;
    }
    const isAwaited = known?.isHandedIn && (known.verdict ?? 'checking') === 'checking';
    if (stageOf(context) === 'under-way' || facts.runId === this.#endedHere || isAwaited)
      return undefined;
    const waiting = this.waitingRun;
    // One that has seen no move waits for Start.
    if (waiting) return waiting.version > 0 || waiting !== board.run ? waiting.runId : undefined;
    const { runId, day } = board.finishedRun ?? {};
    const isOfThisSave = day === (plan.slot ?? home!.standing.today) && !runs.in(plan.slot)?.isLeft;
    return isOfThisSave && runId !== facts.runId ? runId : undefined;
  }

  async #start(): Promise<void> {
    const link = this.#link;
    if (link.trouble) await link.refresh();
    const { facts, plan, rules, allows } = await this.#element.whenLoaded();
    if (link.trouble || !this.#own || facts.beganAt || !allows({ kind: 'start' })) return;
    const waiting = this.waitingRun;
    if (waiting) return this.#catchUp(waiting.runId);
    if (dataOf(facts).isLate) return this.#startPastDay(plan.slot!);
    if (!this.#form.isComplete()) return;
    try {
      const run = await link.start(rules.rulesVersion, this.#form.answers);
      (await this.#makeRoomFor(run))?.deal(String(run.options.seed), this.#factsOf(run));
    } catch (error) {
      if (!(error instanceof ServerRefusal)) link.trouble = 'away';
      else if (this.#form.takeRefusal(error)) return;
      else await link.refresh();
      // Unless the board itself now says why, the player is offered another try.
      const isExplained = error instanceof ServerRefusal && error.code === 'entry-needed';
      if (!isExplained && allows({ kind: 'start' })) link.trouble ??= 'away';
      throw error;
    }
  }

  async #startPastDay(day: string): Promise<void> {
    const { options } = await this.#link.client.pastDay(day);
    const context = await this.#makeRoomFor({ runId: uniqueId(), day, options }, true);
    const facts = { day, ranked: false, beganAt: Date.now(), awaitsMove: true };
    if (context && stageOf(context) !== 'under-way')
      context.deal(String(options.seed), { ...facts, features: { home: { isLate: true } } });
  }

  /** Opens the save that a run belongs in, which goes by its rules and its day. */
  async #makeRoomFor(
    { runId, day, options }: Pick<RunAnswer, 'runId' | 'day' | 'options'>,
    isLeft = false,
  ): Promise<GameContext<T> | undefined> {
    const { board, runs } = this.#link;
    const slot = board!.daily ? day : undefined;
    if (!runs.find(runId)) runs.put(slot, { runId, options, variant: board!.variant, isLeft });
    const { wholeRules, replan, whenLoaded } = this.#element;
    const rules = await wholeRules();
    await prepare(rules, resolveOptions(rules, options));
    replan();
    const context = await whenLoaded();
    return this.#own && context.plan.slot === slot ? context : undefined;
  }

  #factsOf({ runId, day, startedAt }: RunAnswer): Partial<RunFacts> & { runId: string } {
    const features = { home: { isDealt: true, dealtAt: startedAt } };
    const beganAt = this.#link.localTime(startedAt);
    return { runId, day, beganAt, ranked: true, awaitsMove: true, features };
  }

  async #catchUp(runId: string): Promise<void> {
    const { client, runs } = this.#link;
    const log = await client.run(runId).catch((error: unknown) => {
      if (!(error instanceof ServerRefusal && error.code === 'not-found')) throw error;
    });
    // The answer to a result is on its way.
    if (this.#own?.facts.runId === runId && runs.find(runId)?.isHandedIn) return;
    if (!log || log.state === 'expired') {
      if (this.#own?.facts.runId === runId) this.#own.save({ ranked: false });
      return runs.amend(runId, { isHandedIn: true, verdict: 'too-late' });
    }
    const context = await this.#makeRoomFor(log);
    if (!context) return;
    if (
      log.state === 'open' &&
      context.facts.runId === runId &&
      isAheadOf(context.savedRun(), log)
    ) {
      const isSame = log.version === dataOf(context.facts).version;
      if (!isSame)
        keepData(context, { version: log.version, logged: log.moves.length, loggedAs: '' });
      this.#setClock(context, log.startedAt);
    } else {
      await this.#restore(context, log);
    }
    if (log.state === 'ranked')
      runs.amend(runId, { isHandedIn: true, verdict: 'ranked', figure: log.result?.score });
    if (log.state === 'checking') {
      runs.amend(runId, { verdict: 'checking' });
      setTimeout(() => context.signal.aborted || this.#link.refresh(), CHECK_WAIT_MS);
    }
    if (log.state === 'open' && this.#own?.facts.runId === runId && context.ownGame.outcome)
      this.#handIn(context);
  }

  async #restore(context: GameContext<T>, log: RunLogAnswer): Promise<void> {
    const { plan, best } = context;
    const options = resolveOptions(await context.wholeRules(), log.options);
    const isOnBoard = context.facts.runId === log.runId;
    const scoreToBeat = isOnBoard ? context.facts.scoreToBeat : best;
    const run = await runOfLog(context.rules, options, log, { ...this.#factsOf(log), scoreToBeat });
    if (this.#own?.plan !== plan) return;
    const own: SavedRun = context.savedRun();
    const shared = sharedMoves(own, log);
    const isSame =
      shared === own.played && shared === run.played && own.state.score === run.state.score;
    if (isOnBoard && isSame && own.status === run.status && log.state !== 'open') return;
    // Moves that the server once had were taken back on the other device, and are no loss.
    const lost = own.played - Math.max(shared, dataOf(own.facts).logged ?? 0);
    if (isOnBoard) this.caughtUp = { runId: log.runId, lost: Math.max(lost, 0) };
    context.restore(run);
  }

  async #openOlderSave(context: GameContext<T>): Promise<void> {
    const { plan, rules, ownGame } = context;
    if (!plan.saveKey) return;
    const isWanted = ({ facts }: SavedRun): boolean =>
      this.#own?.plan === plan &&
      stageOf(context) === 'untouched' &&
      !this.isBusy &&
      (!plan.slot || (facts.day ?? context.home!.standing.today) === plan.slot);
    const run = await takeOlderSave(
      [rules.id, plan.saveKey, ownGame.variant, plan.owner!],
      isWanted,
    );
    if (run) context.restore(run as SavedRun<T>);
  }

  /** It is the same for a run each time, whether or not it has since been closed. */
  #handIn({ ownGame, rules, facts, rankBy, figure }: GameContext<T>): void {
    const { runId, day, assisted } = facts;
    const { runs, board } = this.#link;
    if (runs.find(runId)?.isHandedIn) return;
    const { ended, ...open } = ownGame.replay();
    const isCutShort = ended && !rules.outcome(ownGame.state, ownGame.options);
    const replay = isCutShort ? { ...open, ended } : open;
    const seconds =
      ownGame.options.timeLimit && ownGame.options.timeLimit + (board?.graceSeconds ?? 0);
    const deadline = seconds && facts.beganAt! + seconds * 1000;
    this.#sender.handIn({
      runId,
      day,
      replay,
      assisted,
      score: rankBy === 'time' ? undefined : figure,
      deadline,
    });
  }

  /** The device's clock may have changed since the deal, so a run that a page opens with goes by the server's. */
  #setClock({ facts, ownGame, save }: GameContext<T>, dealtAt: string | undefined): void {
    if (!dealtAt || ownGame.outcome) return;
    const beganAt = this.#link.localTime(dealtAt);
    if (Math.abs(beganAt - facts.beganAt!) > SAME_TIME_MS) save({ beganAt });
  }
}
