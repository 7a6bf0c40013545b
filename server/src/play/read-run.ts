// A run as far as it has come, for whichever of its player's devices asks.
import type { Fault } from '../checking/check.js';
import type { Database } from '../database/tables.js';
import type { Services } from '../services.js';
import { findReplay, findEntry } from '../store/entries.js';
import { findLog, readMoves } from '../store/logs.js';
import type { DealtRun } from '../store/runs.js';
import { findArrival } from '../store/arrivals.js';
import type { Asker } from './asker.js';
import { isQueued } from './run-state.js';
import { ownRun, resultOf, type Result } from './take-result.js';

interface Played {
  moves: unknown[];
  lastTick?: number | undefined;
  ended?: true | undefined;
}

export interface Progress extends Played {
  undosUsed: number;
  hintsUsed: number;
  assisted: boolean;
  state: 'open' | 'checking' | 'ranked' | 'expired';
  refusal: string | undefined;
}

/** A replay in the queue has not been checked, so it may be anything. */
function playedIn(replay: string | undefined): Played | undefined {
  const { moves, lastTick, ended } =
    (replay && JSON.parse(replay)) || ({} as Record<string, unknown>);
  if (!Array.isArray(moves)) return undefined;
  return {
    moves,
    lastTick: Number.isSafeInteger(lastTick) ? lastTick : undefined,
    ended: ended === true || undefined,
  };
}

async function progressOf(database: Database, run: DealtRun): Promise<Progress> {
  const log = await findLog(database, run.id);
  const entry = run.total === null ? undefined : await findEntry(database, run.id);
  const arrival = isQueued(run) ? await findArrival(database, run.id) : undefined;
  const replay = entry ? (await findReplay(database, run.id))!.body : arrival?.replay;
  const played = playedIn(replay) ?? {
    moves: log ? await readMoves(database, log) : [],
    lastTick: log?.last_tick ?? undefined,
  };
  const isOpen = !run.is_finished && Date.now() <= run.expires_at;
  const unranked = arrival || log?.due_at ? 'checking' : 'expired';
  return {
    ...played,
    undosUsed: log?.undos_used ?? 0,
    hintsUsed: log?.hints_used ?? 0,
    assisted: !!(entry ?? arrival ?? log)?.is_assisted,
    state: isOpen ? 'open' : entry ? 'ranked' : unranked,
    refusal: run.refusal ? (JSON.parse(run.refusal) as Fault).code : undefined,
  };
}

export async function readRun(
  services: Services,
  asker: Asker,
  runId: string,
): Promise<{ run: DealtRun; result: Result | undefined } & Progress> {
  const snapshot = services.database
    .transaction()
    .setAccessMode('read only')
    .setIsolationLevel('repeatable read');
  const found = await snapshot.execute(async (transaction) => {
    const run = await ownRun(transaction, runId, asker.player?.id);
    return { run, ...(await progressOf(transaction, run)) };
  });
  const result = found.state === 'ranked' ? await resultOf(services, found.run, asker) : undefined;
  return { ...found, result };
}
