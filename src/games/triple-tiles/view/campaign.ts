import { promisifyRequest } from 'idb-keyval';
import { isRecord } from '../../../core/values.js';
import { transact } from '../../../platform/storage/database.js';
import { patiently } from '../../../platform/storage/patience.js';
import { LEVELS } from '../levels.js';

/** The stage that a player has reached. Each stage's run has a save of its own. */
export class Campaign {
  /** Absent until storage has answered. */
  level: number | undefined;

  readonly #key: IDBValidKey | undefined;
  #isCleared = false;
  #wantsNext = false;

  /** With no key it lives in memory. */
  constructor(key: IDBValidKey | undefined, onLoad: () => void) {
    this.#key = key;
    if (!key) this.level = 1;
    else void this.#load(key).then(onLoad);
  }

  setCleared(isCleared: boolean): void {
    if (isCleared === this.#isCleared) return;
    this.#isCleared = isCleared;
    this.#store();
  }

  /** Moves on if the stage is cleared. After the last comes the first again. */
  advance(): void {
    this.#wantsNext = !this.level;
    if (!this.level || !this.#isCleared) return;
    this.level = (this.level % LEVELS.length) + 1;
    this.setCleared(false);
  }

  async #load(key: IDBValidKey): Promise<void> {
    const found: unknown = await patiently(
      transact('readonly', (store) => promisifyRequest(store.get(key))),
    );
    const isSound = isRecord(found) && LEVELS[Number(found.level) - 1];
    this.level = isSound ? Number(found.level) : 1;
    this.#isCleared = isRecord(found) && found.isCleared === true;
    if (this.#wantsNext) this.advance();
  }

  #store(): void {
    const record = { level: this.level, isCleared: this.#isCleared };
    // The run's own saving tells the host when storage fails.
    if (this.#key)
      transact('readwrite', (store) => void store.put(record, this.#key)).catch(() => {});
  }
}
