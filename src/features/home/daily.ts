import { dayOption } from '../../core/day-options.js';
import { addDays, dayAt, mondayOf, type Day } from '../../core/days.js';
import { plainWord, type Option } from '../../core/option.js';
import type { GameTypes } from '../../core/rules.js';
import type { Action, ElementContext, Feature, GameContext } from '../../element/context.js';
import { tidyDailies } from '../../platform/storage/old-dailies.js';
import type { DailyStanding } from '../../runtime/home.js';
import { addressOf } from '../../runtime/sessions.js';
import { inSeries, type Change, type Plan } from '../../runtime/session.js';
import type { Keeper } from './keeper.js';
import { dataOf, keepData, stageOf } from './run-data.js';
import type { Today } from './today.js';

/** The `day` attribute, as it can be read on one day. */
function dayUpTo(today: Day, isWeekly: boolean): Option<Day> {
  return {
    ...dayOption,
    parse(input) {
      const day = plainWord(input) === 'today' ? '' : dayOption.parse(input);
      if (day && day > addDays(today, isWeekly ? 6 : 0)) throw Error('that day has not come yet');
      return day && isWeekly ? mondayOf(day) : day;
    },
  };
}

/** Decides which day's game is on the board. A game in progress is never swapped for another. */
export class Daily<T extends GameTypes> implements Feature<T> {
  /** The day on the board, or today where the game is no daily. */
  shown: Day = '';

  readonly #element: ElementContext<T>;
  readonly #keeper: Keeper<T>;
  readonly #today: Today<T>;
  readonly #writtenDay: () => string;
  #context: GameContext<T> | undefined;
  #settings: { today: Day; schema: { day: Option<Day> } } | undefined;
  /** Another day whose game stays on the board, since it was in progress when that day ended. */
  #held: Day | undefined;
  #hostsDay: Day = '';
  #lastWritten = '';
  #isDaily = false;
  #hasToday = false;
  /** The day on which the player last chose today's game over an unfinished one. */
  #declinedOn: Day | undefined;
  #tidiedSave = '';

  constructor(
    element: ElementContext<T>,
    keeper: Keeper<T>,
    today: Today<T>,
    writtenDay: () => string,
  ) {
    this.#element = element;
    this.#keeper = keeper;
    this.#today = today;
    this.#writtenDay = writtenDay;
  }

  get standing(): DailyStanding | undefined {
    if (!this.#isDaily) return undefined;
    const { shown: day } = this;
    const today = this.#today.day;
    const chosen = this.#hasToday ? 'archive' : 'fixed';
    const reason = this.#held ? 'held' : day === today ? 'today' : chosen;
    const isLate = !!this.#context && !!dataOf(this.#context.facts).isLate;
    const unfinished = this.#hasToday ? this.#keeper.unfinishedBefore(today) : undefined;
    return { day, reason, isLate, unfinished };
  }

  /** Whether the player has yet to choose between an unfinished game and today's. */
  get isAsking(): boolean {
    const context = this.#context;
    const { reason, unfinished } = this.standing ?? {};
    const isUntouched = !!context && !context.isLoading && stageOf(context) === 'untouched';
    const isOpen = reason === 'today' && !this.#hostsDay && this.#declinedOn !== this.#today.day;
    return isUntouched && isOpen && !!unfinished;
  }

  withDay(plan: Plan<T>): Plan<T> {
    const { day: today, isWeekly } = this.#today;
    if (this.#settings?.today !== today)
      this.#settings = { today, schema: { day: dayUpTo(today, isWeekly) } };
    const written = this.#writtenDay();
    this.#hasToday = this.#keeper.isDaily(plan);
    // Only this browser can deal a day of a game that is no daily.
    this.#isDaily = this.#hasToday || (written !== '' && !this.#keeper.leaderboard);
    this.#hostsDay = this.#isDaily ? this.#element.read(this.#settings.schema).day : '';
    if (written !== this.#lastWritten || !this.#isDaily) this.#held = undefined;
    this.#lastWritten = written;
    const slot = (this.shown = this.#held || this.#hostsDay || today);
    if (!this.#isDaily) return plan;
    return { ...inSeries(plan, `days ${this.#hostsDay}`), slot, standsAlone: true };
  }

  /** To be called when the date has changed. */
  turnDay(): void {
    const context = this.#context;
    const isInProgress = context && stageOf(context) === 'under-way';
    const day = isInProgress && (this.#held || !this.#hostsDay) ? context.plan.slot : undefined;
    this.#held = day === this.#today.day ? undefined : day;
  }

  goToToday(): void {
    this.#declinedOn = this.#today.day;
    if (this.standing?.reason === 'archive' || this.#held) this.#leaveArchive();
    this.#hold(undefined);
  }

  goToUnfinished(): void {
    this.#hold(this.standing?.unfinished);
  }

  connected(signal: AbortSignal): void {
    const leaveFinished = (): void => {
      if (!document.hidden && this.#held && this.#context?.ownGame.outcome) this.#hold(undefined);
    };
    document.addEventListener('visibilitychange', leaveFinished, { signal });
  }

  allows({ kind }: Action<T>): boolean {
    const context = this.#context;
    const isBeginning = kind === 'move' || kind === 'start';
    if (!isBeginning || !context || stageOf(context) !== 'untouched') return true;
    // A device that has just woken may not have noticed the new day.
    return !(this.#today.check() && this.#isDaily) && !this.isAsking;
  }

  before({ kind }: Action<T>): void {
    if (kind !== 'new-game') return;
    this.#today.check();
    if (this.#held || this.shown !== (this.#hostsDay || this.#today.day)) this.goToToday();
  }

  changed({ before }: Change<T>, context: GameContext<T>): void {
    if (!this.#follow(context) || before) return;
    // A change of options has led to a game that was never begun on that day.
    const isGone = stageOf(context) === 'untouched' && this.#held !== this.standing?.unfinished;
    if (this.#held && isGone) queueMicrotask(() => this.#hold(undefined));
    this.#date(context);
    this.#tidy(context);
  }

  updated(context: GameContext<T>): void {
    if (this.#follow(context)) this.#date(context);
  }

  /** Says whether the run on the board is one of this home's. */
  #follow(context: GameContext<T>): boolean {
    if (context.isLoading) return false;
    this.#context = context.plan.isAside ? undefined : context;
    return !!this.#context;
  }

  #leaveArchive(): void {
    if (this.#hostsDay && this.#hasToday) this.#element.set('day', '');
  }

  #hold(day: Day | undefined): void {
    this.#held = day;
    this.#element.replan();
  }

  /** Notes the day that a run counts for. One that is begun after its day is unranked. */
  #date(context: GameContext<T>): void {
    const { facts, plan, rules, save } = context;
    const day = plan.slot;
    if (!day) {
      const { zone } = this.#keeper.calendar!;
      if (facts.beganAt && !facts.day) save({ day: dayAt(facts.beganAt, zone) });
      return;
    }
    if (facts.day !== day) save({ day });
    const isLate = day < this.#today.day && day !== this.#held;
    if (stageOf(context) !== 'untouched' || isLate === !!dataOf(facts).isLate) return;
    keepData(context, { isLate });
    const counts = !plan.isPractice && !plan.hasFixedRules && !rules.isCustom?.(plan.options);
    save({ ranked: counts && !isLate });
  }

  #tidy({ plan, rules }: GameContext<T>): void {
    const address = plan.slot && !plan.isPractice ? addressOf(rules, plan) : undefined;
    if (String(address) === this.#tidiedSave) return;
    this.#tidiedSave = String(address);
    // If this fails, the next day's game tries again.
    if (address) tidyDailies(address).catch(() => {});
  }
}
