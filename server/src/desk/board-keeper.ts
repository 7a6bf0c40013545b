import type { Logger } from 'pino';
import { messageOf, quote } from '../../../src/core/values.js';
import { calendarOf, type Board } from '../board.js';
import type { BoardConfig } from '../config/board.js';
import { Fault } from '../config/fault.js';
import { readWrittenBoard, type Config } from '../config/read.js';
import type { Database } from '../database/tables.js';
import type { Games } from '../games.js';
import type { ListCache } from '../list-cache.js';
import { readActivity } from '../store/activity.js';
import { editionOf } from '../store/editions.js';
import { findStored, readRevisions } from './board-store.js';

export interface KeeperOwner {
  config: Config;
  database: Database;
  games: Games;
  lists: ListCache;
  log: Logger;
  takesReaders: boolean;
}

export const needsSecret = (name: string): Fault =>
  new Fault(['boards', name, 'readersOnly'], 'it needs ARCADE_PLAYER_SECRET to be set.');

/** Keeps this process's boards: those of the config, and the stored ones as they change. */
export class BoardKeeper {
  readonly boards = new Map<string, Board>();
  /** By name, why a stored board is not served here. */
  readonly problems = new Map<string, string>();

  readonly #owner: KeeperOwner;
  readonly #revisions = new Map<string, string>();
  #following: Promise<unknown> = Promise.resolve();

  constructor(owner: KeeperOwner) {
    this.#owner = owner;
  }

  async open(): Promise<void> {
    for (const board of this.#owner.config.boards)
      this.boards.set(board.name, await this.#atWork(board));
    await this.follow();
  }

  isInConfig(name: string): boolean {
    return this.#owner.config.boards.some((board) => board.name === name);
  }

  /** It changes with every change of a stored board. */
  revisionOf(name: string): string | undefined {
    return this.isInConfig(name) ? undefined : this.#revisions.get(name);
  }

  /** Checks a board as it is written in a config, and whether this process could serve it. */
  async read(name: string, written: unknown): Promise<BoardConfig | Fault[]> {
    const { games, takesReaders } = this.#owner;
    const board = await readWrittenBoard(games, name, written);
    return !Array.isArray(board) && board.readersOnly && !takesReaders
      ? [needsSecret(name)]
      : board;
  }

  /** Catches up with the database. Calls take turns, so that none brings back an older board. */
  follow(): Promise<void> {
    const following = this.#following.then(() => this.#catchUp());
    this.#following = following.catch(() => {});
    return following;
  }

  async #catchUp(): Promise<void> {
    const stored = await readRevisions(this.#owner.database);
    for (const name of new Set([...this.#revisions.keys(), ...stored.keys()]))
      if (stored.get(name) !== this.#revisions.get(name)) await this.#load(name);
  }

  async #load(name: string): Promise<void> {
    const { database, lists, log } = this.#owner;
    const stored = await findStored(database, name);
    const read = stored && (await this.read(name, JSON.parse(stored.settings)));
    const isHidden = this.isInConfig(name);
    const board = read && !Array.isArray(read) && !isHidden && (await this.#atWork(read));

    // Nothing below waits, so a board and its revision change as one.
    if (stored) this.#revisions.set(name, stored.revision);
    else this.#revisions.delete(name);
    if (board) this.boards.set(name, board);
    else if (!isHidden) this.boards.delete(name);
    this.problems.delete(name);
    lists.clear();
    if (!stored || board) return;
    const cause = Array.isArray(read) ? messageOf(read[0]) : 'the config has one of that name.';
    this.problems.set(name, `The admin's board ${quote(name)} is not served: ${cause}`);
    log.warn(this.problems.get(name));
  }

  async #atWork(board: BoardConfig): Promise<Board> {
    const { database } = this.#owner;
    const editionId = await editionOf(database, board);
    const [latest] = await readActivity(database, board.name, 1);
    return { ...board, editionId, calendar: calendarOf(board.timeZone, latest?.day, board.every) };
  }
}
