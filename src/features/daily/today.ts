import { addDays, dayAt, numberOf, startOfDay, type Day, type Zone } from '../../core/days.js';
import type { GameTypes } from '../../core/rules.js';
import { now } from '../../core/seed.js';
import type { ElementContext, Feature } from '../../element/context.js';
import { daySettings } from '../../element/day-settings.js';

/** A timer stands still while a device sleeps, and knows nothing of a clock or zone that is changed. */
const LONGEST_WAIT_MS = 10_000;

/** Knows the date, and tells the host when it changes. */
export class Today<T extends GameTypes> implements Feature<T> {
  day: Day = '';
  /** When the next day begins, in milliseconds since 1970. */
  endsAt = 0;

  readonly #element: ElementContext<T>;
  readonly #onChange: () => void;
  #zone: Zone = '';

  constructor(element: ElementContext<T>, onChange: () => void) {
    this.#element = element;
    this.#onChange = onChange;
  }

  get zone(): Zone {
    return this.#element.read(daySettings).timeZone;
  }

  /** Looks at the clock, and says whether the day has changed. */
  readonly check = (): boolean => {
    const { zone, day: before } = this;
    const day = dayAt(now(), zone);
    const isSame = day === before;
    // The device's own zone may have changed without changing the date.
    if (!isSame || zone !== this.#zone || dayAt(this.endsAt - 1, zone) === dayAt(this.endsAt, zone))
      this.endsAt = startOfDay(addDays(day, 1), zone);
    this.#zone = zone;
    this.day = day;
    if (isSame || !before) return false;
    this.#onChange();
    this.#element.replan();
    const { firstDay } = this.#element.read(daySettings);
    const number = firstDay ? numberOf(day, firstDay) : null;
    // This may be the middle of an update, where a listener's changes would go undrawn.
    queueMicrotask(() => {
      this.#element.replan();
      this.#element.emit('game-day', { day, number });
    });
    return true;
  };

  connected(signal: AbortSignal): void {
    let timer: number | undefined;
    const watch = (): void => {
      this.check();
      clearTimeout(timer);
      timer = setTimeout(watch, Math.min(this.endsAt - now(), LONGEST_WAIT_MS));
    };
    for (const type of ['focus', 'pageshow']) addEventListener(type, watch, { signal });
    document.addEventListener('visibilitychange', watch, { signal });
    signal.addEventListener('abort', () => clearTimeout(timer));
    watch();
  }
}
