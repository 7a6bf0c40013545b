import { isRecord, quote } from '../../core/values.js';
import { pageWide } from '../../platform/page-wide.js';
import type { Address } from '../../platform/storage/save-slot.js';
import { Shelf } from './shelf.js';
import type { Result, ScoreEntry, ScoreSource } from './source.js';

/** The most entries that a board shows, and so the most that are kept. */
export const MOST_ENTRIES = 100;

/** The sending under way for each source. One at a time, so that no score goes twice. */
const sending = pageWide('sending', () => new WeakMap<ScoreSource, Promise<unknown>>());

interface Sending {
  tried: number;
  failed: number;
}

/** One list of best games: in this browser, or at the host's source. */
export class Ranking {
  readonly name: string;

  readonly #address: Address;
  readonly #source: ScoreSource | undefined;
  readonly #shelf: Shelf;

  constructor(
    address: Address,
    source: ScoreSource | undefined,
    readonly usesStorage: boolean,
  ) {
    this.name = JSON.stringify([address, usesStorage]);
    this.#address = address;
    this.#source = source;
    this.#shelf = new Shelf(address, source ? 'unsent' : 'scores', usesStorage);
  }

  /** Rejects if the host's source does, or answers with something else than entries. */
  async list(limit: number): Promise<ScoreEntry[]> {
    if (!this.#source) return (await this.#shelf.list()).slice(0, limit);
    const [game, , variant, seed] = this.#address;
    const entries: unknown = await this.#source.list({ game, variant, seed: seed || null, limit });
    const isEntry = (entry: unknown): entry is ScoreEntry =>
      isRecord(entry) && Number.isFinite(Number(entry.score));
    if (Array.isArray(entries) && entries.every(isEntry)) return entries.slice(0, limit);
    throw TypeError(
      `source.list() must give an array of entries with a score each, not ${quote(entries)}.`,
    );
  }

  /** Keeps a result, in place of any earlier one of the same run. */
  async enter(result: Result): Promise<void> {
    await this.#shelf.put(result);
    if (this.#source) return;
    for (const surplus of (await this.#shelf.list()).slice(MOST_ENTRIES))
      await this.#shelf.remove(surplus);
  }

  /** Sends the results that wait. Those that fail go on waiting. */
  async send(): Promise<Sending> {
    const source = this.#source;
    if (!source) return { tried: 0, failed: 0 };
    const round = Promise.resolve(sending.get(source)).then(() => this.#sendEach(source));
    sending.set(source, round);
    return round;
  }

  async #sendEach(source: ScoreSource): Promise<Sending> {
    const results = await this.#shelf.list();
    let failed = 0;
    for (const result of results) {
      const { runId, name, replay } = result;
      try {
        await source.submit({ runId, name, replay });
        // The player may have given a name meanwhile, and that has yet to go.
        const waiting = (await this.#shelf.list()).find((other) => other.runId === runId);
        if (waiting?.name === name && waiting.time === result.time)
          await this.#shelf.remove(result);
      } catch {
        failed++;
      }
    }
    return { tried: results.length, failed };
  }
}
