import { promisifyRequest } from 'idb-keyval';
import { keysUnder, transact } from '../../../platform/storage/database.js';
import { afterPatience } from '../../../platform/storage/patience.js';
import { LEVELS } from '../levels.js';

/** Short, as the stage's own save is waited for after this. */
const PATIENCE_MS = 300;

const levelAt = (progress: number): number => (Math.floor(progress / 2) % LEVELS.length) + 1;

/** Its name sorts after `moves`: what lies from `closing` to there is read as the stage's save. */
const furthestKey = (key: IDBValidKey[]): IDBValidKey[] => [...key.slice(0, -1), 'reached'];

async function highestUnder(store: IDBObjectStore, prefix: IDBValidKey[]): Promise<number> {
  const keys = await promisifyRequest(store.getAllKeys(keysUnder(...prefix)));
  return Math.floor(Math.abs(Number((keys as unknown[][]).at(-1)?.at(-1)))) || 0;
}

function putHighest(store: IDBObjectStore, prefix: IDBValidKey[], value: number): void {
  store.delete(IDBKeyRange.bound([...prefix, 0], [...prefix, value]));
  store.put(true, [...prefix, value]);
}

async function inherit(store: IDBObjectStore, key: string[], from: string[]): Promise<void> {
  if (await promisifyRequest(store.count(keysUnder(...key)))) return;
  putHighest(store, key, await highestUnder(store, from));
  putHighest(store, furthestKey(key), await highestUnder(store, furthestKey(from)));
}

/**
 * The stage that a player has reached. Each stage's run has a save of its own.
 *
 * Progress is one number that only rises: 2 for each stage passed, on round the end, and 1 more once
 * the present one is cleared. Like a best score it stands in its record's key, so it is written
 * with no read, and a stale tab cannot lower it.
 */
export class CampaignProgress {
  /** The highest stage that the player has had the way open to. Going back does not lower it. */
  furthest = 1;

  readonly #key: IDBValidKey[] | undefined;
  readonly #onChange: () => void;
  /** Absent until storage has answered or been given up on. */
  #progress: number | undefined;
  /** What storage gave only after play had begun at another stage. */
  #offered: number | undefined;
  #isPlayed = false;

  /**
   * With no key it lives in memory. A twin starts from where the first element is, since older
   * releases kept one campaign for both. `onChange` is called when the level or the offer is another.
   */
  constructor(
    key: string[] | undefined,
    firstTwinsKey: string[] | undefined,
    onChange: () => void,
  ) {
    this.#key = key;
    this.#onChange = onChange;
    if (!key) {
      this.#progress = 0;
      return;
    }
    const answered = afterPatience(() => this.#settle(0), PATIENCE_MS);
    const isFirst = String(key) === String(firstTwinsKey);
    transact(isFirst ? 'readonly' : 'readwrite', async (store) => {
      if (!isFirst) await inherit(store, key, firstTwinsKey!);
      this.furthest = Math.max(await highestUnder(store, furthestKey(key)), this.furthest);
      return highestUnder(store, key);
    })
      .catch(() => 0)
      .finally(answered)
      .then((stored) => this.#settle(stored));
  }

  get level(): number | undefined {
    return this.#progress === undefined ? undefined : levelAt(this.#progress);
  }

  get offeredLevel(): number | undefined {
    return this.#offered && levelAt(this.#offered);
  }

  answerOffer(accept: boolean): void {
    if (accept) this.#progress = this.#offered;
    this.#offered = undefined;
    this.#onChange();
  }

  /** To be called after each move. */
  noteMove(isCleared: boolean): void {
    this.#isPlayed = true;
    if (isCleared) this.#raise(this.#progress! | 1);
  }

  /** Moves on if the stage is cleared. After the last comes the first again. */
  advance(): void {
    const progress = this.#progress;
    if (progress && progress % 2 === 1) this.#raise(progress + 1);
  }

  /** Goes to a stage by going on, round the end if need be. */
  goTo(level: number, isCleared: boolean): void {
    const isReplayed = !isCleared && this.#progress! % 2 === 1;
    const ahead =
      (level - this.level! + LEVELS.length) % LEVELS.length || (isReplayed ? LEVELS.length : 0);
    if (ahead > 0) this.#raise(2 * (Math.floor(this.#progress! / 2) + ahead));
    this.noteMove(isCleared);
  }

  #settle(stored: number): void {
    const progress = this.#progress ?? 0;
    if (this.#isPlayed && stored > progress && levelAt(stored) !== this.level)
      this.#offered = stored;
    else this.#progress = Math.max(progress, stored);
    this.#onChange();
  }

  #raise(progress: number): void {
    const key = this.#key;
    const opened = [this.#progress ?? 0, progress].map((one) => levelAt(one) + (one % 2));
    this.furthest = Math.max(this.furthest, ...opened);
    this.#progress = progress;
    this.#onChange();
    if (!key) return;
    const writing = transact('readwrite', (store) => {
      putHighest(store, key, progress);
      putHighest(store, furthestKey(key), this.furthest);
    });
    // The run's own saving tells the host when storage fails.
    writing.catch(() => {});
  }
}
