import { promisifyRequest } from 'idb-keyval';
import { keysUnder, transact } from '../../../platform/storage/database.js';
import { LEVELS } from '../levels.js';

/** Short, as the stage's own save is waited for after this. */
const PATIENCE_MS = 250;

/**
 * The stage that a player has reached. Each stage's run has a save of its own.
 *
 * Progress is one number that only rises: 2 for each stage passed, on round the end, and 1 more once
 * the present one is cleared. Like a best score it stands in its record's key, so it is written
 * with no read, and a stale tab cannot lower it.
 */
export class Campaign {
  readonly #key: IDBValidKey[] | undefined;
  /** Absent until storage has answered or been given up on. */
  #progress: number | undefined;
  #wantsNext = false;
  #isPlayed = false;

  /** With no key it lives in memory. `onLevel` is called when storage has changed the level. */
  constructor(key: IDBValidKey[] | undefined, onLevel: () => void) {
    this.#key = key;
    if (!key) {
      this.#progress = 0;
      return;
    }
    const settle = (progress: unknown): void => {
      clearTimeout(patience);
      // An answer that comes after play began leaves this game alone, and waits for the next visit.
      if (this.#isPlayed) return;
      this.#progress = Math.floor(Math.abs(Number(progress))) || 0;
      if (this.#wantsNext) this.advance();
      onLevel();
    };
    const patience = setTimeout(settle, PATIENCE_MS);
    transact('readonly', (store) => promisifyRequest(store.getAllKeys(keysUnder(...key)))).then(
      (keys) => settle((keys as unknown[][]).at(-1)?.at(-1)),
      () => settle(0),
    );
  }

  get level(): number | undefined {
    return this.#progress === undefined
      ? undefined
      : (Math.floor(this.#progress / 2) % LEVELS.length) + 1;
  }

  /** To be called after each move. */
  noteMove(isCleared: boolean): void {
    this.#isPlayed = true;
    if (isCleared) this.#raise(this.#progress! | 1);
  }

  /** Moves on if the stage is cleared. After the last comes the first again. */
  advance(): void {
    const progress = this.#progress;
    this.#wantsNext = progress === undefined;
    if (progress && progress % 2 === 1) this.#raise(progress + 1);
  }

  /** Goes to a stage by going on, round the end if need be. */
  goTo(level: number, isCleared: boolean): void {
    const ahead = (level - this.level! + LEVELS.length) % LEVELS.length;
    if (ahead > 0) this.#raise(2 * (Math.floor(this.#progress! / 2) + ahead));
    this.noteMove(isCleared);
  }

  #raise(progress: number): void {
    const key = this.#key;
    this.#progress = progress;
    if (!key) return;
    const writing = transact('readwrite', (store) => {
      store.delete(IDBKeyRange.bound([...key, 0], [...key, progress]));
      store.put(true, [...key, progress]);
    });
    // The run's own saving tells the host when storage fails.
    writing.catch(() => {});
  }
}
