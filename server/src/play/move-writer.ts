import { GroupWriter, type Job } from '../database/group-writer.js';
import type { Database } from '../database/tables.js';
import { limitMoves } from '../http/rate-limits.js';
import { refuse, HttpRefusal } from '../http-refusal.js';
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

/** Gives the version that each batch leads to, or its refusal. */
async function write(
  services: Services,
  transaction: Database,
  group: Addition[],
): Promise<(number | Error)[]> {
  await lockPlayers(transaction, services.engine, group.map(playerOf));
  const overLimit = await limitMoves(
    services,
    transaction,
    group.map(({ asker }) => asker.key),
  );
  const runs = await loggedRuns(
    transaction,
    group.map(({ batch }) => batch.run_id),
  );
  const additions: { log: Log; batch: Batch }[] = [];
  const results: (number | Error)[] = [];
  for (const addition of group) {
    const { asker, batch } = addition;
    try {
      if (overLimit.has(asker.key)) throw overLimit.get(asker.key);
      const log = await judge(
        transaction,
        runs.find(({ id }) => id === batch.run_id),
        addition,
      );
      if (log) additions.push({ log, batch });
      results.push(batch.version);
    } catch (error) {
      if (!(error instanceof HttpRefusal)) throw error;
      results.push(error);
    }
  }
  await addBatches(transaction, additions);
  return results;
}

/** Adds moves to their runs' logs. Each batch is on the disk before it is acknowledged. */
export class MoveWriter {
  readonly #writer: GroupWriter<Addition & Job, number>;

  constructor(services: Services) {
    this.#writer = new GroupWriter((group) =>
      services.database.transaction().execute((transaction) => write(services, transaction, group)),
    );
  }

  /** Gives the version that the batch leads to. */
  add(
    { asker, arrivedAt }: { asker: Asker; arrivedAt: number },
    runId: string,
    sent: SentMoves,
  ): Promise<number> {
    if (!asker.player) throw noSuchRun();
    admitted(asker.player);
    const batch = batchOf(runId, sent);
    return this.#writer.add({
      key: asker.key,
      characters: batch.moves.length,
      asker,
      arrivedAt,
      sent,
      batch,
    });
  }
}
