import { setTimeout as sleep } from 'node:timers/promises';
import type { Database } from '../database/tables.js';
import { limitMoves } from '../http/rate-limits.js';
import { refuse, Refused } from '../refused.js';
import type { Services } from '../services.js';
import {
  addBatches,
  hasBatch,
  loggedRuns,
  type Batch,
  type Log,
  type LoggedRun,
} from '../store/logs.js';
import { lockPlayers } from '../store/players.js';
import { admitted, type Asker } from './asker.js';
import { batchOf, extendLog, type Addition, type SentMoves } from './extend-log.js';
import { finished, noSuchRun, tooLate } from './run-state.js';

/** The pause between two writes, in which the next one's batches gather. */
const GATHER_MS = 10;

/** Small enough that no list waits long for SQLite. */
const MOST_BATCHES = 64;
const MOST_CHARACTERS = 1_000_000;

interface Waiting extends Addition {
  stored(): void;
  refused(error: unknown): void;
}

const playerOf = ({ asker }: Addition): number => asker.player!.id;

/** The log that a batch leads to, or `undefined` if it is there already. Throws a refusal. */
async function judge(
  transaction: Database,
  run: LoggedRun | undefined,
  addition: Addition,
): Promise<Log | undefined> {
  const { sent, batch, arrivedAt } = addition;
  if (run?.player_id !== playerOf(addition)) throw noSuchRun();
  if (run.is_finished) throw finished();
  const version = run.version ?? 0;
  if (sent.version < version && (await hasBatch(transaction, batch))) return undefined;
  if (arrivedAt > run.expires_at) throw tooLate(run);
  if (sent.version !== version)
    throw refuse('moved-on', `The run is at version ${version}. Read it, and go on from there.`);
  return extendLog(run, addition);
}

/**
 * Adds moves to their runs' logs. Each batch is on the disk before it is acknowledged, and those
 * that come together share one transaction, as a commit for each would take all the server's time.
 */
export class MoveWriter {
  readonly #services: Services;
  #waiting: Waiting[] = [];
  #isWriting = false;

  constructor(services: Services) {
    this.#services = services;
  }

  /** Gives the version that the batch leads to. */
  async add(
    { asker, arrivedAt }: { asker: Asker; arrivedAt: number },
    runId: string,
    sent: SentMoves,
  ): Promise<number> {
    if (!asker.player) throw noSuchRun();
    admitted(asker.player);
    const batch = batchOf(runId, sent);
    await new Promise<void>((stored, refused) => {
      this.#waiting.push({ asker, arrivedAt, sent, batch, stored, refused });
      if (!this.#isWriting) void this.#writeAll();
    });
    return batch.version;
  }

  async #writeAll(): Promise<void> {
    this.#isWriting = true;
    while (this.#waiting.length > 0) {
      const group = this.#takeGroup();
      const isBehind = group.length === MOST_BATCHES;
      try {
        const refusals = await this.#services.database
          .transaction()
          .execute((transaction) => this.#write(transaction, group));
        group.forEach(({ stored, refused }, index) =>
          refusals[index] ? refused(refusals[index]) : stored(),
        );
      } catch (error) {
        // While the database is away, each further group would wait as long for the same answer.
        for (const { refused } of [...group, ...this.#waiting.splice(0)]) refused(error);
      }
      await sleep(isBehind ? 0 : GATHER_MS);
    }
    this.#isWriting = false;
  }

  /** The oldest batches, and of each player only one, since it may build on another. */
  #takeGroup(): Waiting[] {
    const group = new Map<number, Waiting>();
    let characters = 0;
    this.#waiting = this.#waiting.filter((one) => {
      if (group.has(playerOf(one)) || group.size === MOST_BATCHES || characters > MOST_CHARACTERS)
        return true;
      group.set(playerOf(one), one);
      characters += one.batch.moves.length;
      return false;
    });
    return [...group.values()];
  }

  /** Gives each batch's refusal, if it has one. */
  async #write(transaction: Database, group: Addition[]): Promise<(Error | undefined)[]> {
    await lockPlayers(transaction, this.#services.engine, group.map(playerOf));
    const refusals = await limitMoves(
      this.#services,
      transaction,
      group.map(({ asker }) => asker.key),
    );
    const runs = await loggedRuns(
      transaction,
      group.map(({ batch }) => batch.run_id),
    );
    const additions: { log: Log; batch: Batch }[] = [];
    for (const [index, addition] of group.entries()) {
      if (refusals[index]) continue;
      const { batch } = addition;
      try {
        const log = await judge(
          transaction,
          runs.find(({ id }) => id === batch.run_id),
          addition,
        );
        if (log) additions.push({ log, batch });
      } catch (error) {
        if (!(error instanceof Refused)) throw error;
        refusals[index] = error;
      }
    }
    await addBatches(transaction, additions);
    return refusals;
  }
}
