import type { Day } from '../../../core/days.js';
import { readAttempts, writeAttempt } from '../../../platform/storage/attempts.js';
import type { Attempt, AttemptPlace } from '../../../platform/storage/attempts.js';
import { patiently } from '../../../platform/storage/patience.js';

/** The attempts that have been spent in one place. With no place, or no storage, it lives in memory. */
export class AttemptLedger {
  /** Storage has answered or been given up on. */
  isLoaded: boolean;

  readonly #place: AttemptPlace | undefined;
  readonly #onChange: () => void;
  #spent = new Map<string, Day>();
  readonly #unstored = new Map<string, Day>();

  constructor(place: AttemptPlace | undefined, onChange: () => void) {
    this.#place = place;
    this.#onChange = onChange;
    this.isLoaded = !place;
    void this.refresh();
  }

  countOn(day: Day): number {
    return [...this.#spent.values()].filter((one) => one === day).length;
  }

  has([, id]: Attempt): boolean {
    return this.#spent.has(id);
  }

  add(attempt: Attempt, onStored: () => void): void {
    const [day, id] = attempt;
    if (this.has(attempt)) return;
    this.#spent.set(id, day);
    this.#unstored.set(id, day);
    if (!this.#place) return;
    const stored = (): void => {
      this.#unstored.delete(id);
      onStored();
    };
    // The game's own saving tells the host when storage fails.
    writeAttempt(this.#place, attempt).then(stored, () => {});
  }

  /** Catches up with other tabs, and with `clearSaves`. */
  async refresh(): Promise<void> {
    if (!this.#place) return;
    const reading = readAttempts(this.#place).then((attempts) => {
      const stored = attempts.map(([day, id]): [string, Day] => [id, day]);
      this.#spent = new Map([...stored, ...this.#unstored]);
      this.#onChange();
    });
    await patiently(reading);
    this.isLoaded = true;
    this.#onChange();
  }
}
