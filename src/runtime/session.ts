import type { Controller, GameDefinition } from '../core/controller.js';
import { prepare } from '../core/prepare.js';
import { bestOf, figureOf, figureOfMerit, isBetter, meritOf } from '../core/ranking.js';
import type { RealTimeController } from '../core/real-time-controller.js';
import type { GameTypes, RankBy } from '../core/rules.js';
import { isBegun, resumeRun, saveRun, startRun } from '../core/run.js';
import type { Run, RunFacts, SavedRun } from '../core/run.js';
import { uniqueId } from '../core/seed.js';
import type { RunResult } from '../core/stats.js';
import { patiently } from '../platform/storage/patience.js';
import { writeResult } from '../platform/storage/results.js';
import { readSave, type Address } from '../platform/storage/save-slot.js';
import type { ChangeCause, GameEvents, Mover } from './events.js';
import { Autosave } from './autosave.js';
import { Stopwatch } from './stopwatch.js';

/** What has just happened, for the view to animate and announce. */
export interface Change<T extends GameTypes> {
  cause: ChangeCause;
  /** The state before, within the same run. */
  before?: T['state'];
  move?: T['move'];
  by?: Mover;
  resumed?: boolean;
  /** The goal was reached by this change, for the first time in the run. */
  won?: boolean;
}

/** Which game an element is to play, and where that is kept. */
export interface Plan<T extends GameTypes> {
  readonly options: T['options'];
  /** Absent where storage may not be used. */
  readonly saveKey: string | undefined;
  /** Whose saves and statistics they are, where that is not simply this browser's. */
  readonly owner?: string;
  /** Names the save, in place of the seed. */
  readonly slot?: string;
  /** Added to by each feature that leads an element from one save to another, as through stages. */
  readonly series?: string;
  /** Its number among the page's elements with the same series. Each has saves and progress of its own. */
  readonly twin?: number;
  /** Plays unranked and in memory, and leaves the save alone. */
  readonly isPractice?: boolean;
  /** It is a game with a friend, which stands beside the player's own and counts toward no record. */
  readonly isAside?: boolean;
  /** An earlier feature is still waiting for something, so that this is not the game to be played. */
  readonly isUnsettled?: boolean;
  /** In a match: the player's seat. */
  readonly seat?: number;
  /** The rule options that the host lets a player change. */
  readonly open?: readonly string[] | undefined;
  /** Settings that the player has chosen over the host's. Whoever reads one takes it out of the plan. */
  readonly chosen?: Record<string, unknown> | undefined;
  /** It is one game for all players, from which no stage or level leads on. */
  readonly standsAlone?: boolean;
  /** In place of the rules' own, as for a leaderboard that ranks in another way. */
  readonly rankBy?: RankBy | undefined;
  /** Its runs are dealt elsewhere. The one that holds the board until then is neither told of nor kept. */
  readonly awaitsDeal?: boolean;
  /** Its rules were set elsewhere, and no feature may change them. */
  readonly hasFixedRules?: boolean;
}

/** Marks a plan as one that a feature may lead on to other saves. */
export function inSeries<T extends GameTypes>(plan: Plan<T>, name: string): Plan<T> {
  return { ...plan, series: `${plan.series ?? ''}/${name}` };
}

export interface SessionOwner<T extends GameTypes> {
  events: GameEvents;
  /** Called after every change, and with none when only the best score or an offer is new. */
  show(session: Session<T>, change?: Change<T>): void;
}

/** A new game is wanted whatever the save holds, or only if it has none to go on with. */
export type NewGameWish = 'always' | 'unless-under-way';

/** Whether a run has been played in, and could go on. */
export function isUnderWay<T extends GameTypes>({ game, facts }: Run<T>): boolean {
  const { rules, state, options, progress } = game;
  const canBeRescued = (): boolean =>
    !progress.ended &&
    rules.legalMoves(state, options).some((move) => rules.rescues?.(state, move));
  return isBegun(progress, facts) && (!game.outcome || canBeRescued());
}

/** One save while an element has it open: its run, its best score, and the events that they make. */
export class Session<T extends GameTypes> {
  readonly options: T['options'];
  run: Run<T> | undefined;
  readonly rankBy: RankBy;
  /** The best figure, or 0 for none. */
  best = 0;
  readonly autosave: Autosave | undefined;
  /** Cleared when the element moves on to another save. Writes under way still finish. */
  owner: SessionOwner<T> | undefined;

  readonly #definition: GameDefinition<T>;
  readonly #stopwatch = new Stopwatch();
  #wish: NewGameWish | undefined;
  /** It is known ahead, so that its game can be prepared. */
  #nextSeed = uniqueId();
  /** While a clock that can stop is running: its run, and the page's timer when `playedMs` was last added to. */
  #lap: { facts: RunFacts; from: number } | undefined;
  #isBestElsewhere = false;
  /** A stand-in that has replaced nothing, and so need not be stored. */
  #unkept: Run<T> | undefined;
  /** The run whose end by the clock has been told. A stale save can bring it back, to end again. */
  #timedOutRun: string | undefined;

  /** With no address it lives in memory. Practice is unranked, and only reads the best score. */
  constructor(
    definition: GameDefinition<T>,
    readonly plan: Plan<T>,
    readonly address: Address | undefined,
    /** The results of this variant that storage does not have, by run. */
    readonly unstored: Map<string, RunResult>,
  ) {
    this.#definition = definition;
    this.options = plan.options;
    const rankBy = (this.rankBy = plan.rankBy ?? definition.rules.rankBy ?? 'score');
    if (!address || plan.isPractice) return;
    this.autosave = new Autosave(address, {
      current: () => this.run && { run: this.saved(), best: meritOf(rankBy, this.best) },
      settle: (best, saved) => this.#settle(best, saved as SavedRun<T> | undefined),
      report: (code, message) => this.owner?.events.error(code, message),
    });
  }

  open(owner: SessionOwner<T>): void {
    this.owner = owner;
    if (this.#definition.rules.prepare) void this.#prepare().then(() => this.#load());
    else this.#load();
  }

  #prepare(seed = this.options.seed || this.#nextSeed): Promise<void> {
    return prepare(this.#definition.rules, { ...this.options, seed });
  }

  #load(): void {
    if (this.autosave) this.autosave.refresh();
    else if (!this.address) queueMicrotask(() => this.#settle(0));
    else void patiently(readSave(this.address)).then((stored) => this.#settle(stored?.best ?? 0));
  }

  /** What the run is ranked by, as it stands. */
  get figure(): number {
    const { game, facts } = this.run!;
    const { state, moveCount, outcome } = game;
    const { durationMs = 0 } = facts;
    return figureOf(this.rankBy, { ...state, won: state.won && !!outcome, durationMs, moveCount });
  }

  /** Whether the run is a record: the best there is, and better than the best before it. */
  get isRecord(): boolean {
    const { rankBy, figure, best } = this;
    const { ranked, scoreToBeat } = this.run!.facts;
    return ranked && isBetter(rankBy, figure, scoreToBeat) && !isBetter(rankBy, best, figure);
  }

  /** Against a time limit, and on a server, nothing stops the clock. */
  get #canStop(): boolean {
    const { owner, isAside } = this.plan;
    return this.rankBy === 'time' && !this.options.timeLimit && (!owner || !!isAside);
  }

  /** Starts or stops a clock that counts only the time in play. */
  keepTime(isRunning: boolean): void {
    const facts = this.run?.facts;
    if (!facts || !this.#canStop) return;
    if (this.#lap?.facts === facts) {
      facts.playedMs = this.elapsedMs;
      this.autosave?.drifted();
    }
    this.#lap = isRunning ? { facts, from: Math.round(performance.now()) } : undefined;
  }

  /** The time since the run began, which never falls. */
  get elapsedMs(): number {
    const { facts } = this.run!;
    if (!this.#canStop) return this.#stopwatch.read(facts)?.ms ?? 0;
    const lap = this.#lap?.facts === facts ? Math.round(performance.now()) - this.#lap.from : 0;
    return (facts.playedMs ?? 0) + lap;
  }

  /** The run as it would be saved now. */
  saved(): SavedRun<T> {
    const run = this.run!;
    const elapsed = this.options.timeLimit && this.#stopwatch.read(run.facts);
    const facts = { ...run.facts, ...(elapsed && { elapsed }) };
    if (this.rankBy !== 'score') facts.rankBy = this.rankBy;
    if (this.#canStop) facts.playedMs = this.elapsedMs;
    return saveRun({ ...run, facts });
  }

  play(move: T['move'], by: Mover): boolean {
    return this.#act('move', (game) => game.play(move), by);
  }

  /** Starts the run's clock ahead of its first move. */
  begin(): boolean {
    const { game, facts } = this.run!;
    if (facts.beganAt || game.outcome || isBegun(game.progress, facts)) return false;
    this.note({ beganAt: Date.now(), awaitsMove: true });
    this.owner?.show(this);
    return true;
  }

  undo(): boolean {
    return this.#act('undo', (game) => game.undo());
  }

  redo(): boolean {
    return this.#act('redo', (game) => game.redo());
  }

  /** `false` for a run that was over already, though it too is closed for good. */
  end(): boolean {
    const game = this.run?.game;
    if (!game?.outcome) return this.#act('end', (game) => game.end());
    if (game.progress.ended) return false;
    game.end();
    this.note({});
    this.owner?.events.add('game-change', { cause: 'end' });
    this.owner?.show(this);
    return false;
  }

  /** Lets time pass in a real-time game. Only a score or an ending is told and saved at once. */
  advance(ms: number): void {
    const game = this.run!.game as RealTimeController<T>;
    const before = game.state;
    game.advance(ms);
    if (game.state === before) return;
    if (!game.outcome && game.score === before.score) return this.autosave?.drifted();
    this.#commit({ cause: game.outcome ? 'end' : 'score', before }, game.moveCount);
  }

  /** Saves the run as it is now, with these facts. Each feature's data leaves the others' alone. */
  note(facts: Partial<RunFacts>): void {
    const run = this.run!;
    const features = facts.features && { features: { ...run.facts.features, ...facts.features } };
    Object.assign(run.facts, facts, features);
    if (run !== this.#unkept) this.autosave?.changed(run.game.moveCount, false);
  }

  /** Before the save has loaded, this takes effect as soon as it has. */
  newGame(wish: NewGameWish): void {
    if (!this.run) this.#wish = wish;
    else if (wish === 'always' || !isUnderWay(this.run)) this.start(wish === 'always');
  }

  /** Saves and tells a change that has been made to the game, from move number `from` on. */
  #commit(change: Change<T>, from: number): void {
    const { game, facts } = this.run!;
    const won = game.isWon && !facts.winTold;
    facts.winTold ||= won;
    facts.assisted ||= change.cause === 'undo';
    if (change.cause === 'move' && change.by !== 'ai') this.#noteMove(from);
    facts.durationMs = game.outcome ? this.#durationMs : undefined;
    // What is told once is stored first, or the next page would tell it again.
    const isToldOnce = !!game.outcome || won;
    this.autosave?.changed(from, change.cause !== 'score' && change.by !== 'ai', isToldOnce);
    this.#tell({ ...change, won }, false);
  }

  #noteMove(index: number): void {
    const { facts } = this.run!;
    // A save that does not say when its run began has had a first move if it has any.
    const { runId, beganAt = index, awaitsMove } = facts;
    if (!beganAt || awaitsMove) this.owner?.events.add('game-first-move', { runId });
    facts.beganAt ??= Date.now();
    delete facts.awaitsMove;
  }

  get #durationMs(): number {
    const limitMs = (this.options.timeLimit ?? Infinity) * 1000;
    return this.run!.facts.timedOut ? limitMs : Math.min(this.elapsedMs, limitMs);
  }

  /** Enters the run in the statistics, in place of any earlier result of it. */
  #record(): void {
    const { game, facts } = this.run!;
    const { runId, day, ranked } = facts;
    const [score, won] = [this.figure, game.state.won];
    const result = { runId, time: facts.beganAt ?? Date.now(), day, score, won, ranked };
    const { address, unstored } = this;
    const forget = (): unknown => unstored.get(runId) === result && unstored.delete(runId);
    unstored.set(runId, result);
    // The run's own saving tells the host when storage fails.
    if (address) writeResult(address, result).then(forget, () => {});
  }

  /** Takes a run and a best score from outside. A save of another program may have no run. */
  replace(run: SavedRun<T> | undefined, best: number): void {
    this.#raiseBest(best);
    if (run) this.run = resumeRun(this.#definition, this.options, run);
    this.autosave?.changed(0, true);
    this.#tell({ cause: 'import', resumed: true }, run !== undefined);
  }

  #settle(storedBest: number, saved?: SavedRun<T>): void {
    if (!this.run && !this.owner) return;
    this.#raiseBest(figureOfMerit(this.rankBy, storedBest));
    const found = saved && resumeRun(this.#definition, this.options, saved);
    const wish = this.#wish;
    if (wish === 'always' || (wish && found && !isUnderWay(found)) || !(found ?? this.run)) {
      this.start(wish === 'always');
    } else if (found) {
      this.#wish = undefined;
      this.run = found;
      // An undo plays the moves again from the start.
      void this.#prepare(found.game.options.seed);
      this.#tell({ cause: 'start', resumed: true }, true);
    } else {
      this.owner?.events.addScore(this.run!.game.score, this.best);
      this.owner?.show(this);
    }
  }

  /** Goes by a best score that is kept elsewhere, from now on, whatever the save says. */
  takeBest(best: number): void {
    const { game, facts } = this.run ?? {};
    this.#isBestElsewhere = true;
    this.best = bestOf(this.rankBy, [best, this.#rankedScore]);
    if (!game || !facts) return;
    if (!facts.beganAt) facts.scoreToBeat = best;
    this.owner?.events.addScore(game.score, this.best);
    // This may be the middle of an update, where a listener's changes would go undrawn.
    queueMicrotask(() => this.owner?.events.send());
  }

  get #rankedScore(): number {
    const { game, facts } = this.run ?? {};
    return facts?.ranked && (game!.outcome || !game!.rules.scoresAtEnd) ? this.figure : 0;
  }

  /** For a best score that was set elsewhere, and which this run therefore has to beat. */
  #raiseBest(best: number): void {
    if (!isBetter(this.rankBy, best, this.best) || this.#isBestElsewhere) return;
    this.best = best;
    if (this.run) this.run.facts.scoreToBeat = best;
  }

  /** Begins a run, which may have a seed and facts from elsewhere. */
  start(isAskedFor: boolean, seed = this.options.seed, facts?: Partial<RunFacts>): void {
    const isStandIn = !!this.plan.awaitsDeal && !facts;
    const isFirst = !this.run && !isAskedFor;
    this.#wish = undefined;
    this.run = startRun(
      this.#definition,
      { ...this.options, seed: seed || this.#nextSeed },
      this.best,
    );
    if (!isStandIn) this.#nextSeed = uniqueId();
    void this.#prepare();
    Object.assign(this.run.facts, facts);
    this.run.facts.ranked &&= !this.plan.isPractice && !this.plan.isAside && !isStandIn;
    if (isStandIn && isFirst) this.#unkept = this.run;
    else this.autosave?.changed(0, isAskedFor);
    this.#tell({ cause: 'start' }, !isStandIn);
  }

  #act(cause: ChangeCause, action: (game: Controller<T>) => boolean, by?: Mover): boolean {
    if (!this.run) return false;
    const { game } = this.run;
    const { state: before, played } = game.progress;
    if (!action(game)) return false;
    this.#commit({ cause, before, move: game.moveAt(played), by }, played);
    return true;
  }

  #tell(change: Change<T>, isNewRun: boolean): void {
    const { game, facts } = this.run!;
    game.seat = this.plan.seat;
    const { score, outcome } = game;
    const ranked = facts.ranked && (this.rankBy === 'score' || this.figure > 0);
    const { runId, assisted, durationMs = 0, hintsUsed = 0, timedOut = false } = facts;
    const { cause, move, by, resumed = false } = change;
    this.best = bestOf(this.rankBy, [this.best, this.#rankedScore]);
    // A resumed result is entered again, in case its page closed too soon.
    const isPlayed =
      (change.before ?? facts.beganAt) && !this.plan.isPractice && !this.plan.isAside;
    if ((outcome || change.won) && isPlayed) this.#record();
    if (!this.owner) return;

    const { events } = this.owner;
    if (isNewRun) events.add('game-start', { runId, seed: game.options.seed, resumed });
    if (cause === 'move') events.add('game-move', { move, score, by: by! });
    events.addScore(score, this.best);
    events.add('game-change', { cause });
    if (change.won) events.add('game-win', { score });
    // A position may be over from the start; one that was resumed has had its event already.
    if (outcome && !resumed && runId !== this.#timedOutRun) {
      if (timedOut) this.#timedOutRun = runId;
      const result = { score, best: this.best, newBest: this.isRecord, outcome, assisted, ranked };
      const { variant, moveCount, progress } = game;
      const counts = { durationMs, moveCount, hintsUsed, undosUsed: progress.undosUsed, timedOut };
      events.add('game-over', { runId, variant, ...result, ...counts, replay: game.replay() });
    }
    this.owner.show(this, change);
  }
}
