import { addDays, dayAt, mondayOf, numberOf, startOfDay, type Day } from '../../core/days.js';
import type { GameTypes } from '../../core/rules.js';
import { now } from '../../core/seed.js';
import type { ElementContext, Feature } from '../../element/context.js';
import { daySettings } from '../../element/day-settings.js';
import type { Calendar, Keeper } from './keeper.js';

/** A timer stands still while a device sleeps, and knows nothing of a clock or zone that is changed. */
const LONGEST_WAIT_MS = 10_000;

/** Knows the date by a keeper's calendar, and tells the host when it changes. */
export class Today<T extends GameTypes> implements Feature<T> {
  day: Day = '';

  readonly #element: ElementContext<T>;
  readonly #keeper: Keeper<T>;
  readonly #onChange: () => void;
  #calendar: Calendar = { zone: '', skewMs: 0, isWeekly: false };
  /** When the next day begins, by the calendar's clock. */
  #next = Infinity;
  #timer: number | undefined;
  #isWatching = false;

  constructor(element: ElementContext<T>, keeper: Keeper<T>, onChange: () => void) {
    this.#element = element;
    this.#keeper = keeper;
    this.#onChange = onChange;
  }

  /** When the next day begins, by this device's clock. */
  get endsAt(): number {
    return this.#next - this.#calendar.skewMs;
  }

  get isWeekly(): boolean {
    return this.#calendar.isWeekly;
  }

  /** Looks at the clock, and says whether the day has changed. */
  readonly check = (): boolean => {
    const before = this.day;
    this.#read();
    clearTimeout(this.#timer);
    if (this.#isWatching)
      this.#timer = setTimeout(this.check, Math.min(this.endsAt - now(), LONGEST_WAIT_MS));
    const { day } = this;
    if (day === before || !before) return false;
    this.#onChange();
    this.#keeper.dayTurned?.();
    this.#element.replan();
    const { firstDay } = this.#element.read(daySettings);
    const number = firstDay ? numberOf(day, firstDay, this.isWeekly) : null;
    // This may be the middle of an update, where a listener's changes would go undrawn.
    queueMicrotask(() => {
      this.#element.replan();
      this.#element.emit('game-day', { day, number });
    });
    return true;
  };

  connected(signal: AbortSignal): void {
    for (const type of ['focus', 'pageshow']) addEventListener(type, this.check, { signal });
    document.addEventListener('visibilitychange', this.check, { signal });
    signal.addEventListener('abort', () => {
      this.#isWatching = false;
      clearTimeout(this.#timer);
    });
    this.#isWatching = true;
    this.check();
  }

  #read(): void {
    const { calendar } = this.#keeper;
    if (!calendar) return;
    const { zone, skewMs, isWeekly } = calendar;
    const date = dayAt(now() + skewMs, zone);
    const day = isWeekly ? mondayOf(date) : date;
    const isSame =
      day === this.day && zone === this.#calendar.zone && isWeekly === this.#calendar.isWeekly;
    // The device's own zone may have changed without changing the date.
    if (!isSame || (zone === 'local' && dayAt(this.#next - 1, zone) === dayAt(this.#next, zone)))
      this.#next = startOfDay(addDays(day, isWeekly ? 7 : 1), zone);
    this.#calendar = calendar;
    this.day = day;
  }
}
