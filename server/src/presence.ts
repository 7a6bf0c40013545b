import { randomUUID } from 'node:crypto';
import type { BoardConfig } from './config/board.js';
import { DatabaseAway } from './database/away.js';
import type { Database } from './database/tables.js';
import { hash } from './hash.js';
import { refuse } from './http-refusal.js';
import { stockCodes, stockedLists, type Stock } from './store/codes.js';
import { forgetProcess, noteProcess, numberConfig, runsNewerConfig } from './store/processes.js';
import { ping } from './store/settings.js';
import { SECOND_MS } from './time.js';

/** A small write may still fit on a full disk, so one that did not is remembered for this long. */
const FULL_FOR_MS = 10 * SECOND_MS;

function stocksOf(boards: BoardConfig[]): Stock[] {
  return boards.flatMap(({ name, rewards, readersOnly }) => {
    if (rewards.length === 0) return [];
    const codes = rewards.flatMap(({ tier, codes }) => codes.map((code) => ({ code, tier })));
    const listHash = hash(JSON.stringify([readersOnly, codes]));
    return { board: name, codes, isForReaders: readersOnly, listHash };
  });
}

/** This process among those that share the database. */
export class Presence {
  readonly id = randomUUID();

  readonly #database: Database;
  readonly #stocks: Stock[];
  #configId = 0;
  #hasWritten = true;
  #fullUntil = 0;

  constructor(database: Database, boards: BoardConfig[]) {
    this.#database = database;
    this.#stocks = stocksOf(boards);
  }

  async arrive(): Promise<void> {
    const lists = this.#stocks.map(({ board, listHash }) => [board, listHash]);
    this.#configId = await numberConfig(this.#database, hash(JSON.stringify(lists)));
    await this.pulse();
    await this.restock();
  }

  async pulse(): Promise<void> {
    this.#hasWritten = false;
    await noteProcess(this.#database, this.id, this.#configId);
    this.#hasWritten = true;
  }

  /** The codes follow the newest config that a running process has, so an old one undoes nothing. */
  async restock(): Promise<void> {
    if (this.#stocks.length === 0) return;
    const stocked = await stockedLists(this.#database);
    for (const stock of this.#stocks) {
      if (stocked.get(stock.board) === stock.listHash) continue;
      if (await runsNewerConfig(this.#database, this.#configId)) return;
      await stockCodes(this.#database, stock);
    }
  }

  noteFailure(error: unknown): void {
    if (error instanceof DatabaseAway && error.isFull)
      this.#fullUntil = performance.now() + FULL_FOR_MS;
  }

  /** Rejects unless the database can be both read and written. */
  async checkHealth(): Promise<void> {
    if (performance.now() < this.#fullUntil)
      throw refuse('unavailable', "The database's disk is full or failing.", 5);
    await (this.#hasWritten ? ping(this.#database) : this.pulse());
  }

  leave(): Promise<void> {
    return forgetProcess(this.#database, this.id);
  }
}
