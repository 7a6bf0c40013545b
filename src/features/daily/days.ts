import { numberOf } from '../../core/days.js';
import type { Allowance, Option } from '../../core/option.js';
import type { GameTypes } from '../../core/rules.js';
import type { ElementContext } from '../../element/context.js';
import { daySettings } from '../../element/day-settings.js';
import type { Plan } from '../../runtime/session.js';
import { Attempts } from './attempts.js';
import { Daily } from './daily.js';
import { DailyWords } from './daily-words.js';
import { LeftDays } from './left-days.js';
import { Today } from './today.js';

/** All that goes by the day in one element: its daily and its attempts. */
export class Days<T extends GameTypes> {
  readonly #element: ElementContext<T>;
  readonly #today: Today<T>;
  readonly #daily: Daily<T>;
  readonly #attempts: Attempts<T>;
  readonly #leftDays = new LeftDays<T>();

  constructor(
    element: ElementContext<T>,
    { attempts, day }: { attempts: Option<Allowance>; day: Option<string> },
  ) {
    const declared = { attempts, day };
    this.#element = element;
    this.#today = new Today(element, () => this.#daily.turnDay());
    this.#daily = new Daily(element, this.#today, () => element.read(declared).day);
    this.#attempts = new Attempts(element, this.#today, () => element.read(declared).attempts);
    const words = new DailyWords(this.#today, this.#daily, this.#attempts);
    for (const feature of [this.#today, this.#daily, this.#attempts, this.#leftDays, words])
      element.add(feature);
  }

  get dayNumber(): number | null {
    const { firstDay } = this.#element.read(daySettings);
    return firstDay ? numberOf(this.#daily.shown, firstDay) : null;
  }

  plan(plan: Plan<T>): Plan<T> | undefined {
    this.#today.check();
    this.#leftDays.keep();
    const planned = this.#daily.withDay(plan);
    return this.#attempts.areKnownFor(planned) ? planned : undefined;
  }
}
