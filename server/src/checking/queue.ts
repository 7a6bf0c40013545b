import type { Logger } from 'pino';
import type { Board } from '../board.js';
import { Chore } from '../chore.js';
import type { Config } from '../config/read.js';
import type { Database, Flag } from '../database/tables.js';
import { closeOverdueRuns } from '../play/close-overdue.js';
import { refuse } from '../http-refusal.js';
import {
  claimArrivals,
  countUnchecked,
  nextInTurn,
  noteFinding,
  stillQueued,
  type Arrival,
} from '../store/arrivals.js';
import { SECOND_MS } from '../time.js';
import type { Finding, Task } from './check.js';
import { Checker } from './checker.js';

/** How long a request waits for its verdict. Pages and proxies wait longer. */
const PATIENCE_MS = 15 * SECOND_MS;

/** How soon a request that waits hears of what another process has done. */
const LOOK_MS = 100;

export interface QueueOwner {
  config: Config;
  boards: Map<string, Board>;
  database: Database;
  log: Logger;
  processId: string;
  /** The rules that this process can check. */
  rules: string[];
  /** What a result is to be checked against. */
  taskOf(arrival: Arrival): Promise<Omit<Task, 'maxMs'>>;
  /** Ranks or refuses a checked result, and gives its run's id unless another process has. */
  settle(arrival: Pick<Arrival, 'id' | 'player_id'>): Promise<string | undefined>;
  failed(error: unknown): void;
}

interface Lane {
  checker: Checker;
  inHand: Set<number>;
  claiming: Chore;
}

interface Waiter {
  runId: string;
  until: number;
  wake(): void;
}

/**
 * Works off the results in the database, beside any other process. They are checked on many
 * threads, and then settled one by one in the order in which they came.
 */
export class ResultQueue {
  readonly #owner: QueueOwner;
  /** By pace. Slow games have threads of their own, so that no quick check waits behind them. */
  readonly #lanes: Lane[];
  readonly #closing: Chore;
  readonly #settling: Chore;
  readonly #looking: Chore;
  readonly #waiters = new Set<Waiter>();
  #timer: NodeJS.Timeout | undefined;
  #isStopped = false;

  constructor(owner: QueueOwner) {
    const { config, failed } = (this.#owner = owner);
    this.#lanes = ([0, 1] as const).map((pace) => {
      const isNeeded = config.boards.some(({ isSlow }) => Number(isSlow) === pace);
      const checker = new Checker(config.limits, config.module, isNeeded);
      return { checker, inHand: new Set(), claiming: new Chore(() => this.#claim(pace), failed) };
    });
    this.#closing = new Chore(() => this.#close(), failed);
    this.#settling = new Chore(() => this.#settle(), failed);
    this.#looking = new Chore(() => this.#look(), failed);
  }

  /** Takes up whatever waits, also what another process has left, and timed runs whose result never came. */
  work(): void {
    this.#closing.ask();
    for (const { claiming } of this.#lanes) claiming.ask();
    this.#settling.ask();
  }

  async checkRoom(transaction: Database, pace: Flag): Promise<void> {
    const { checkQueue, checkThreads } = this.#owner.config.limits;
    if ((await countUnchecked(transaction, pace)) >= checkQueue + checkThreads)
      throw refuse('busy', `${checkQueue} results wait to be checked, which is the limit.`, 5);
  }

  /** Waits for a run's result to leave the queue, unless that will be long. Gives when to ask again. */
  async waitFor(runId: string, pace: Flag): Promise<{ retrySeconds: number }> {
    const { database, config } = this.#owner;
    const { checker, claiming } = this.#lanes[pace];
    claiming.ask();
    const ahead = await countUnchecked(database, pace, runId);
    const likelyMs = (ahead * checker.usualMs) / config.limits.checkThreads;
    if (likelyMs > PATIENCE_MS)
      return { retrySeconds: Math.min(60, Math.round(likelyMs / SECOND_MS)) };
    await new Promise<void>((wake) => {
      this.#waiters.add({ runId, until: Date.now() + PATIENCE_MS, wake });
      this.#timer ??= setInterval(() => this.#tick(), LOOK_MS);
    });
    return { retrySeconds: 2 };
  }

  /** What is being checked stays in the queue, for the next process. */
  async stop(): Promise<void> {
    this.#isStopped = true;
    const chores = [
      ...this.#lanes.map(({ claiming }) => claiming),
      this.#closing,
      this.#settling,
      this.#looking,
    ];
    await Promise.all(chores.map((chore) => chore.stop()));
    await Promise.all(this.#lanes.map(({ checker }) => checker.close()));
    clearInterval(this.#timer);
  }

  async #close(): Promise<boolean> {
    if (!(await closeOverdueRuns(this.#owner))) return false;
    for (const { claiming } of this.#lanes) claiming.ask();
    return true;
  }

  async #claim(pace: Flag): Promise<void> {
    const { database, config, processId, rules, failed } = this.#owner;
    const { checker, inHand, claiming } = this.#lanes[pace];
    const most = config.limits.checkThreads - inHand.size;
    if (most === 0) return;
    const claimant = { processId, pace, rules, inHand: [...inHand], most };
    for (const arrival of await claimArrivals(database, claimant)) {
      inHand.add(arrival.id);
      // After a failure the next pulse tries again, so that a full disk is not hammered.
      void this.#check(checker, arrival)
        .finally(() => inHand.delete(arrival.id))
        .then(claiming.ask, failed);
    }
  }

  async #check(checker: Checker, arrival: Arrival): Promise<void> {
    const { database, log, taskOf } = this.#owner;
    const task = await taskOf(arrival);
    const start = performance.now();
    const finding = await checker.check(task).catch((error: unknown): Finding => {
      if (!this.#isStopped) log.error({ err: error }, 'A check failed.');
      return { code: 'aborted', reason: "The check failed. The server's log tells why." };
    });
    if (this.#isStopped) return;
    log.debug({ runId: arrival.run_id, ms: Math.round(performance.now() - start) }, 'checked');
    await noteFinding(database, arrival.id, finding);
    this.#settling.ask();
  }

  async #settle(): Promise<boolean> {
    const { database, settle, failed } = this.#owner;
    let hasMoved = false;
    for (const arrival of await nextInTurn(database)) {
      // One that fails must not hold up the other boards.
      const settled = await settle(arrival).catch(failed);
      this.#wake(({ runId }) => runId === settled);
      hasMoved ||= !!settled;
    }
    return hasMoved;
  }

  #tick(): void {
    this.#wake(({ until }) => until <= Date.now());
    if (this.#waiters.size > 0) return this.#looking.ask();
    clearInterval(this.#timer);
    this.#timer = undefined;
  }

  async #look(): Promise<void> {
    const asked = new Set(this.#waiters);
    const runIds = [...asked].map(({ runId }) => runId);
    const queued = await stillQueued(this.#owner.database, runIds).catch(() => new Set());
    // If the database is away, each of them finds that out for itself.
    this.#wake((waiter) => asked.has(waiter) && !queued.has(waiter.runId));
  }

  #wake(isDue: (waiter: Waiter) => boolean): void {
    for (const waiter of this.#waiters) {
      if (!isDue(waiter)) continue;
      this.#waiters.delete(waiter);
      waiter.wake();
    }
  }
}
