import { dayOption } from '../../core/day-options.js';
import { dayAt, isDay, type Day } from '../../core/days.js';
import { plainWord, type Option } from '../../core/option.js';
import type { GameTypes } from '../../core/rules.js';
import { isDailySeed } from '../../core/seed.js';
import type { Action, ElementContext, Feature, GameContext } from '../../element/context.js';
import { tidyDailies } from '../../platform/storage/old-dailies.js';
import { patiently } from '../../platform/storage/patience.js';
import { surveySaves } from '../../platform/storage/save-list.js';
import type { Address } from '../../platform/storage/save-slot.js';
import { numbered } from '../../runtime/save-claims.js';
import { inSeries, type Change, type Plan } from '../../runtime/session.js';
import type { Today } from './today.js';

/** The `day` attribute, as it can be read on one day. */
function dayUpTo(today: Day): Option<Day> {
  return {
    ...dayOption,
    parse(input) {
      const day = plainWord(input) === 'today' ? '' : dayOption.parse(input);
      if (day && day > today) throw Error('that day has not come yet');
      return day;
    },
  };
}

/** The latest other day on which a ranked run was begun, if that run is unfinished. */
async function unfinishedDay([game, key, variant, today]: Address): Promise<Day | undefined> {
  const saves = (await patiently(surveySaves({ game, key, variant }))) ?? [];
  const latest = saves.find(
    ({ seed, isBegun, isRanked }) => isDay(seed) && seed !== today && isBegun && isRanked,
  );
  return latest?.status === 'playing' ? latest.seed! : undefined;
}

/** Decides which day's game is on the board. A game in progress is never swapped for another. */
export class Daily<T extends GameTypes> implements Feature<T> {
  /** The day on the board, or today where the game is no daily. */
  shown: Day = '';
  /** Another day whose game stays on the board, since it was in progress when that day ended. */
  held: Day | undefined;
  /** Another day whose unfinished game can be gone back to. */
  unfinished: Day | undefined;

  readonly #element: ElementContext<T>;
  readonly #today: Today<T>;
  readonly #writtenDay: () => string;
  #context: GameContext<T> | undefined;
  #settings: { today: Day; schema: { day: Option<Day> } } | undefined;
  #hostsDay: Day = '';
  #lastWritten = '';
  #hasToday = false;
  /** The day on which the player last chose today's game over an unfinished one. */
  #declinedOn: Day | undefined;
  #openedSave = '';

  constructor(element: ElementContext<T>, today: Today<T>, writtenDay: () => string) {
    this.#element = element;
    this.#today = today;
    this.#writtenDay = writtenDay;
  }

  /** Whether the player has yet to choose between an unfinished game and today's. */
  get isOffering(): boolean {
    const context = this.#context;
    const isUntouched =
      context && !context.isLoading && !hasBegun(context) && !context.ownGame.outcome;
    return !!isUntouched && !!this.unfinished && this.#declinedOn !== this.#today.day;
  }

  /** Whether `day` has put a past day on the board of a page that otherwise shows today's. */
  get isInArchive(): boolean {
    return this.#hasToday && this.#hostsDay !== '' && this.#hostsDay < this.#today.day;
  }

  withDay(plan: Plan<T>): Plan<T> {
    const today = this.#today.day;
    if (this.#settings?.today !== today)
      this.#settings = { today, schema: { day: dayUpTo(today) } };
    const { day: hostsDay } = this.#element.read(this.#settings.schema);
    const isDaily = !plan.board && (isDailySeed(plan.options.seed) || this.#writtenDay() !== '');
    if (this.#writtenDay() !== this.#lastWritten || !isDaily) this.held = undefined;
    this.#lastWritten = this.#writtenDay();
    this.#hasToday = isDailySeed(plan.options.seed);
    this.#hostsDay = hostsDay;
    const day = (this.shown = hostsDay || this.held || today);
    if (!isDaily) return plan;
    return { ...inSeries(plan, `days ${hostsDay}`), day, options: { ...plan.options, seed: day } };
  }

  /** To be called when the date has changed. */
  turnDay(): void {
    const context = this.#context;
    const isInProgress = context && hasBegun(context) && !context.ownGame.outcome;
    const day = isInProgress && !this.#hostsDay ? context.plan.day : undefined;
    this.held = day === this.#today.day ? undefined : day;
  }

  readonly goToToday = (): void => {
    this.#declinedOn = this.#today.day;
    this.#hold(undefined);
  };

  readonly leaveArchive = (): void => this.#element.set('day', '');

  readonly goToUnfinished = (): void => this.#hold(this.unfinished);

  connected(signal: AbortSignal): void {
    const leaveFinished = (): void => {
      if (!document.hidden && this.held && this.#context?.ownGame.outcome) this.#hold(undefined);
    };
    document.addEventListener('visibilitychange', leaveFinished, { signal });
  }

  allows({ kind }: Action<T>): boolean {
    const context = this.#context;
    if ((kind !== 'move' && kind !== 'start') || !context || hasBegun(context)) return true;
    // A device that has just woken may not have noticed the new day.
    return !(this.#today.check() && context.plan.day) && !this.isOffering;
  }

  before({ kind }: Action<T>): void {
    if (kind !== 'new-game') return;
    this.#today.check();
    if (this.held || this.shown !== (this.#hostsDay || this.#today.day)) this.goToToday();
  }

  changed({ before }: Change<T>, context: GameContext<T>): void {
    this.#context = context;
    if (before) return;
    // A change of options has led to a game that was never begun on that day.
    if (this.held && !hasBegun(context)) queueMicrotask(() => this.#hold(undefined));
    this.#date(context);
    this.#opened(context);
  }

  updated(context: GameContext<T>): void {
    this.#context = context;
    if (!context.isLoading) this.#date(context);
  }

  #hold(day: Day | undefined): void {
    this.held = day;
    this.unfinished = undefined;
    this.#element.replan();
  }

  /** Notes the day that a run counts for. One that is begun after its day is unranked. */
  #date(context: GameContext<T>): void {
    const { facts, plan, rules, save } = context;
    const { day } = plan;
    if (!day) {
      if (facts.beganAt && !facts.day) save({ day: dayAt(facts.beganAt, this.#today.zone) });
      return;
    }
    if (facts.day !== day) save({ day });
    const late = day < this.#today.day;
    if (hasBegun(context) || context.ownGame.outcome || late === !!facts.late) return;
    save({ late, ranked: !late && !plan.isPractice && !rules.isCustom?.(plan.options) });
  }

  #opened({ plan, rules, game, fetch }: GameContext<T>): void {
    const { day, saveKey, twin, isPractice } = plan;
    const address: Address | undefined =
      day && saveKey && !isPractice
        ? [rules.id, numbered(saveKey, twin), game.variant, day]
        : undefined;
    const name = String(address);
    if (name === this.#openedSave) return;
    this.#openedSave = name;
    this.unfinished = undefined;
    if (!address) return;
    // If this fails, the next day's game tries again.
    tidyDailies(address).catch(() => {});
    if (this.held || this.#hostsDay) return;
    const look = async (): Promise<void> => {
      const unfinished = await unfinishedDay(address);
      if (name === this.#openedSave) this.unfinished = unfinished;
      this.#element.update();
    };
    void fetch(look, { isNeededToDraw: true });
  }
}

/** Also true of a run that has been undone to its start. */
export function hasBegun<T extends GameTypes>({ facts, isUnderWay }: GameContext<T>): boolean {
  return !!facts.beganAt || isUnderWay;
}
