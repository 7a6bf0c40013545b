/** No list is older than this, which is as far as one process can lag behind another. */
const FRESH_MS = 250;

/** Lists as those with no token see them, ready to send. Most requests are for one of a few. */
export class ListCache {
  readonly #lists = new Map<string, Promise<string>>();
  #since = 0;

  get(key: string, read: () => Promise<string>): Promise<string> {
    if (performance.now() - this.#since > FRESH_MS) this.clear();
    let list = this.#lists.get(key);
    if (!list) {
      this.#lists.set(key, (list = read()));
      list.catch(() => this.clear());
    }
    return list;
  }

  /** To be called after every change, so that this process shows it at once. */
  clear(): void {
    this.#lists.clear();
    this.#since = performance.now();
  }
}
