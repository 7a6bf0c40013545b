import { promisifyRequest } from 'idb-keyval';
import { isCount, isRecord } from '../../../core/values.js';
import { transact } from '../../../platform/storage/database.js';
import { LEVELS } from '../levels.js';

/** Short, as the stage's own save is waited for after this. */
const PATIENCE_MS = 250;

interface Reached {
  /** Stages passed in all. It counts on past the last, so that progress only ever rises. */
  passed: number;
  isCleared: boolean;
}

async function readReached(store: IDBObjectStore, key: IDBValidKey): Promise<Reached> {
  const found: unknown = await promisifyRequest(store.get(key));
  const isSound = isRecord(found) && isCount(found.passed);
  return isSound
    ? { passed: found.passed as number, isCleared: found.isCleared === true }
    : { passed: 0, isCleared: false };
}

/** The stage that a player has reached. Each stage's run has a save of its own. */
export class Campaign {
  readonly #key: IDBValidKey | undefined;
  /** Absent until storage has answered or been given up on. */
  #reached: Reached | undefined;
  #wantsNext = false;
  #isPlayed = false;

  /** With no key it lives in memory. `onLevel` is called when storage has changed the level. */
  constructor(key: IDBValidKey | undefined, onLevel: () => void) {
    const fromStart = { passed: 0, isCleared: false };
    this.#key = key;
    if (!key) {
      this.#reached = fromStart;
      return;
    }
    const settle = (reached: Reached): void => {
      clearTimeout(patience);
      // An answer that comes after play began leaves this game alone, and waits for the next visit.
      if (this.#isPlayed) return;
      this.#reached = reached;
      if (this.#wantsNext) this.advance();
      onLevel();
    };
    const patience = setTimeout(settle, PATIENCE_MS, fromStart);
    transact('readonly', (store) => readReached(store, key)).then(settle, () => settle(fromStart));
  }

  get level(): number | undefined {
    return this.#reached && (this.#reached.passed % LEVELS.length) + 1;
  }

  /** To be called after each move. */
  setCleared(isCleared: boolean): void {
    this.#isPlayed = true;
    if (isCleared !== this.#reached!.isCleared) this.#store({ ...this.#reached!, isCleared });
  }

  /** Moves on if the stage is cleared. After the last comes the first again. */
  advance(): void {
    const reached = this.#reached;
    this.#wantsNext = !reached;
    if (reached?.isCleared) this.#store({ passed: reached.passed + 1, isCleared: false });
  }

  /** Goes to a stage by going on, round the end if need be. */
  goTo(level: number, isCleared: boolean): void {
    const ahead = (level - this.level! + LEVELS.length) % LEVELS.length;
    this.#isPlayed = true;
    this.#store({ passed: this.#reached!.passed + ahead, isCleared });
  }

  #store(reached: Reached): void {
    const key = this.#key;
    this.#reached = reached;
    if (!key) return;
    transact('readwrite', async (store) => {
      if ((await readReached(store, key)).passed <= reached.passed) store.put(reached, key);
      // The run's own saving tells the host when storage fails.
    }).catch(() => {});
  }
}
