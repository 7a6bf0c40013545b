// What one batch of moves makes of a run's log. The moves themselves are checked only at the end.
import { MAX_DOCUMENT_TEXT, MAX_MOVES } from '../../../src/core/limits.js';
import { readSentReplay } from '../checking/sent-replay.js';
import { hash } from '../hash.js';
import { refuse } from '../http-refusal.js';
import type { Batch, Log, LoggedRun } from '../store/logs.js';
import { SECOND_MS } from '../time.js';
import type { Asker } from './asker.js';
import type { Terms } from './terms.js';

/** What a batch takes beside its moves, so that empty ones are bounded too. */
const BATCH_SIZE = 50;

/** Room for the longest replay, and as much again for moves that were taken back. */
const MOST_SIZE = 2 * MAX_DOCUMENT_TEXT;

/** What arrived just in time must be stored before the run is closed. */
const STORING_MS = SECOND_MS;

export interface SentMoves {
  version: number;
  from: number;
  moves: unknown[];
  lastTick?: number | undefined;
  undosUsed?: number | undefined;
  hintsUsed?: number | undefined;
  assisted?: boolean | undefined;
}

export interface Addition {
  asker: Asker;
  arrivedAt: number;
  sent: SentMoves;
  batch: Batch;
}

export function batchOf(runId: string, sent: SentMoves): Batch {
  const { version, from, lastTick, undosUsed, hintsUsed, assisted } = sent;
  const moves = readSentReplay(sent.moves);
  const request_hash = hash(
    [moves.hash, from, lastTick, undosUsed, hintsUsed, assisted].join(),
  ).slice(0, 16);
  return { run_id: runId, version: version + 1, request_hash, kept: from, moves: moves.text };
}

const isTimed = ({ terms }: LoggedRun): boolean =>
  !!terms && !!(JSON.parse(terms) as Terms).options.timeLimit;

/** The log with the batch that follows its version. Throws if that does not fit. */
export function extendLog(run: LoggedRun, { asker, sent, batch }: Addition): Log {
  const known = run.move_count ?? 0;
  if (sent.from > known) throw refuse('bad-request', `Bad from: the run has only ${known} moves.`);
  const move_count = sent.from + sent.moves.length;
  const size = (run.size ?? 0) + BATCH_SIZE + batch.moves.length;
  if (move_count > MAX_MOVES || size > MOST_SIZE) {
    const [moves, characters] = [MAX_MOVES, MOST_SIZE].map((most) => most.toLocaleString('en'));
    throw refuse(
      'too-large',
      `A run's log is limited to ${moves} moves and ${characters} characters.`,
    );
  }
  const isRankable = move_count > 0 && isTimed(run);
  return {
    run_id: run.id,
    version: batch.version,
    move_count,
    size,
    last_tick: sent.lastTick ?? run.last_tick,
    undos_used: Math.max(sent.undosUsed ?? 0, run.undos_used ?? 0),
    hints_used: Math.max(sent.hintsUsed ?? 0, run.hints_used ?? 0),
    is_assisted: sent.assisted || run.is_assisted ? 1 : 0,
    address: isRankable ? asker.address : null,
    due_at: isRankable ? (run.due_at ?? run.expires_at + STORING_MS) : null,
  };
}
