import { addDays, numberOf } from '../../core/days.js';
import type { Allowance, Option } from '../../core/option.js';
import type { GameTypes } from '../../core/rules.js';
import type { RunResult } from '../../core/stats.js';
import type { ElementContext } from '../../element/context.js';
import { daySettings } from '../../element/day-settings.js';
import type { Home, PlayersRecord, Standing } from '../../runtime/home.js';
import type { Plan } from '../../runtime/session.js';
import { BrowserKeeper } from './browser/keeper.js';
import { Daily } from './daily.js';
import type { Keeper } from './keeper.js';
import { UnsavedRuns } from './unsaved-runs.js';
import type * as Servers from './server/index.js';
import { Today } from './today.js';
import { Words } from './words.js';

type Settings = { server: Option<string>; day: Option<string>; attempts: Option<Allowance> };

/** One player's home: a keeper, with the days and the words that every home has. */
class KeptHome<T extends GameTypes> implements Home {
  readonly leave: () => void;
  readonly daily: Daily<T>;

  readonly #today: Today<T>;
  readonly #unsavedRuns = new UnsavedRuns<T>();

  constructor(
    element: ElementContext<T>,
    readonly keeper: Keeper<T>,
    writtenDay: () => string,
  ) {
    const today = (this.#today = new Today(element, keeper, () => this.daily.turnDay()));
    const daily = (this.daily = new Daily(element, keeper, today, writtenDay));
    const words = new Words(this, keeper, daily);
    const features = [{ home: this }, today, ...keeper.features, daily, this.#unsavedRuns, words];
    const removals = features.map(element.add);
    this.leave = () => {
      for (const remove of removals) remove();
      keeper.leave?.();
    };
  }

  get leaderboard(): Home['leaderboard'] {
    return this.keeper.leaderboard;
  }

  get standing(): Standing {
    const { day: today, endsAt: nextAt, isWeekly } = this.#today;
    return {
      ...this.keeper.standingOn(today),
      today,
      nextAt,
      isWeekly,
      daily: this.daily.standing,
    };
  }

  plan(plan: Plan<T>): Plan<T> | undefined {
    if (!this.keeper.calendar) return undefined;
    this.#today.check();
    this.#unsavedRuns.keep();
    return this.keeper.complete(this.daily.withDay(plan));
  }

  /** A streak is not over while yesterday's game can still be finished. */
  recordWith(stored: RunResult[], best: number): Promise<PlayersRecord> {
    const { today, isWeekly, daily } = this.standing;
    const last = addDays(today, isWeekly ? -7 : -1);
    return this.keeper.recordOn(daily?.unfinished === last ? last : today, stored, best);
  }

  readonly goToToday = (): void => this.daily.goToToday();

  readonly goToUnfinished = (): void => this.daily.goToUnfinished();
}

/** Gives an element the home that its attributes name, and another whenever the player or the server changes. */
export class Homes<T extends GameTypes> {
  readonly #element: ElementContext<T>;
  readonly #settings: Settings;
  #servers: typeof Servers | 'fetching' | undefined;
  #home: KeptHome<T> | undefined;
  #name: string | undefined;

  constructor(element: ElementContext<T>, settings: Settings, servers: typeof Servers | undefined) {
    this.#element = element;
    this.#settings = settings;
    this.#servers = servers;
  }

  get dayNumber(): number | null {
    const { firstDay } = this.#element.read(daySettings);
    const home = this.#home;
    const day = home?.daily.shown;
    return day && firstDay ? numberOf(day, firstDay, home.standing.isWeekly) : null;
  }

  plan(plan: Plan<T>): Plan<T> | undefined {
    const element = this.#element;
    const read = (): { day: string; attempts: Allowance } => element.read(this.#settings);
    const servers = this.#serversCode();
    if (servers === 'fetching') return undefined;
    const place = servers?.placeOf(element, plan);
    const name = JSON.stringify(place ?? '');
    if (name !== this.#name) {
      this.#name = name;
      this.#home?.leave();
      const keeper = place
        ? new servers!.ServerKeeper(element, place)
        : new BrowserKeeper(element, () => read().attempts);
      this.#home = new KeptHome(element, keeper, () => read().day);
    }
    return this.#home!.plan(plan);
  }

  /** A host may name a server long after the game has loaded. */
  #serversCode(): typeof Servers | 'fetching' | undefined {
    const { read, fetch, replan } = this.#element;
    if (this.#servers || !read(this.#settings).server) return this.#servers;
    void fetch(() => import('./server/index.js')).then((servers) => {
      this.#servers = servers;
      replan();
    });
    return (this.#servers = 'fetching');
  }
}
