import type { GameTypes } from '../../../core/rules.js';
import { uniqueId } from '../../../core/seed.js';
import type { Action, ElementContext, Feature, GameContext } from '../../../element/context.js';
import type { Tool } from '../../../element/frame/tool.js';
import type { RunAnswer } from '../../../platform/server/generated-wire.js';
import type { LeaderboardLink } from '../../../platform/server/link.js';
import { ServerRefusal } from '../../../platform/server/request.js';
import type { ResultSender } from '../../../platform/server/result-sender.js';
import type { Change } from '../../../runtime/session.js';
import { dataOf, stageOf } from '../run-data.js';
import { CatchUp } from './catch-up.js';
import type { EntryForm } from './entry-form.js';
import { PlayersSave } from './players-save.js';

/** Plays the runs that a server deals, and hands in their results. Any other run is practice. */
export class DealtRuns<T extends GameTypes> implements Feature<T> {
  readonly catchUp: CatchUp<T>;
  /** A run is on its way. */
  isBusy = false;
  /** A past day for which the server has no game. */
  missingDay: string | undefined;

  readonly #element: ElementContext<T>;
  readonly #link: LeaderboardLink;
  readonly #save: PlayersSave<T>;
  readonly #form: EntryForm;
  /** The revision and the run for which the server's runs were last looked at. */
  #lookedAt: string | undefined;
  /** The run that was on the board at the last change, and its save. */
  #last: { runId: string; plan: object } | undefined;

  constructor(
    element: ElementContext<T>,
    link: LeaderboardLink,
    sender: ResultSender,
    form: EntryForm,
  ) {
    this.#element = element;
    this.#link = link;
    this.#save = new PlayersSave(element, link, sender);
    this.#form = form;
    this.catchUp = new CatchUp(link, this.#save);
  }

  get waitingRun(): RunAnswer | undefined {
    return this.#save.waitingRun;
  }

  get isPractising(): boolean {
    const context = this.#save.own;
    return !!context && stageOf(context) === 'under-way' && !dataOf(context.facts).isDealt;
  }

  /** No pause stops the server's clock, so none is offered. */
  get #isRacing(): boolean {
    return this.#save.own?.rankBy === 'time';
  }

  connected(signal: AbortSignal): void {
    addEventListener('focus', () => (this.catchUp.endedHere = undefined), { signal });
  }

  allows(action: Action<T>): boolean {
    const { kind } = action;
    if (kind === 'pause') return action.by !== 'player' || !this.#isRacing;
    if (kind === 'new-game') return !this.isBusy;
    const context = this.#save.own;
    // The first result of a run is final.
    const isFinal = context && dataOf(context.facts).isDealt && context.ownGame.outcome;
    return !(isFinal && ['move', 'undo', 'redo'].includes(kind));
  }

  tools(usual: Tool[]): Tool[] {
    return usual.filter(({ part }) => part !== 'pause' || !this.#isRacing);
  }

  takeStart(): boolean {
    const context = this.#save.own;
    if (this.#save.context?.plan.isAside) return false;
    if (context && stageOf(context) === 'untouched' && !this.isBusy)
      void this.#work(() => this.#start());
    return true;
  }

  practise(): void {
    if (this.#save.own?.ownGame.outcome) this.#save.own.newGame();
    const context = this.#save.own;
    if (!context || this.isBusy || stageOf(context) !== 'untouched') return;
    context.deal('', { ranked: false, beganAt: Date.now(), awaitsMove: true });
  }

  changed({ cause, resumed }: Change<T>, context: GameContext<T>): void {
    // After practice, the server may be back.
    const isBlank = cause === 'start' && !resumed && !context.facts.beganAt;
    if (this.#save.context && isBlank && this.#link.trouble) void this.#link.refresh();
    this.#save.context = context;
    if (!this.#save.own) return;
    const { facts, ownGame, plan, save } = context;
    const last = this.#last;
    this.#last = { runId: facts.runId, plan };
    if (last?.plan === plan && last.runId !== facts.runId && cause === 'start' && !resumed) {
      this.#link.runs.amend(last.runId, { isLeft: true });
      context.replan();
    }
    const { isDealt } = dataOf(facts);
    if (!isDealt && facts.ranked) save({ ranked: false });
    if (!last && !this.#link.trouble) this.#save.setClock(context, dataOf(facts).dealtAt);
    if (!ownGame.outcome || resumed) return;
    this.catchUp.endedHere = facts.runId;
    if (isDealt && facts.ranked) this.#save.handIn(context);
  }

  updated(context: GameContext<T>): void {
    this.#save.context = context;
    if (!this.#save.own || context.signal.aborted) return;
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
    if (!isBlank && !this.catchUp.runToFetch(context)) return;
    const look = async (): Promise<void> => {
      if (isBlank) await this.catchUp.openOlderSave(context, () => this.isBusy);
      const runId = this.#save.own && !this.isBusy && this.catchUp.runToFetch(context);
      if (runId) await this.#work(() => this.catchUp.fetch(runId));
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

  async #start(): Promise<void> {
    const link = this.#link;
    if (link.trouble) await link.refresh();
    const { facts, plan, rules, allows } = await this.#element.whenLoaded();
    if (link.trouble || !this.#save.own || facts.beganAt || !allows({ kind: 'start' })) return;
    const waiting = this.#save.waitingRun;
    if (waiting) return this.catchUp.fetch(waiting.runId);
    if (dataOf(facts).isLate) return this.#startPastDay(plan.slot!);
    if (!this.#form.isComplete()) return;
    try {
      const run = await link.start(rules.rulesVersion, this.#form.answers);
      (await this.#save.makeRoomFor(run))?.deal(String(run.options.seed), this.#save.factsOf(run));
    } catch (error) {
      if (!(error instanceof ServerRefusal)) link.trouble = 'away';
      else if (this.#form.takeRefusal(error)) return;
      else await link.refresh();
      // Another device may have spent the attempt, on a run that can go on here.
      const begun = !link.trouble && allows({ kind: 'start' }) && this.waitingRun;
      if (begun) return this.catchUp.fetch(begun.runId);
      // Unless the board itself now says why, the player is offered another try.
      const isExplained = error instanceof ServerRefusal && error.code === 'entry-needed';
      if (!isExplained && allows({ kind: 'start' })) link.trouble ??= 'away';
      throw error;
    }
  }

  async #startPastDay(day: string): Promise<void> {
    const { options } = await this.#link.client.pastDay(day).catch((error: unknown) => {
      if (error instanceof ServerRefusal) this.missingDay = day;
      throw error;
    });
    const context = await this.#save.makeRoomFor({ runId: uniqueId(), day, options }, true);
    const facts = { day, ranked: false, beganAt: Date.now(), awaitsMove: true };
    if (context && stageOf(context) !== 'under-way')
      context.deal(String(options.seed), { ...facts, features: { home: { isLate: true } } });
  }
}
