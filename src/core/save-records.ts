import { hashText } from './random.js';
import type { SavedRun } from './run.js';
import { isRecord } from './values.js';

/** The format of stored and exported saves. docs/save-format.md describes it. */
export const SAVE_VERSION = 1;

/** Moves in one stored chunk. Only the chunks that changed are written again. */
export const CHUNK_SIZE = 128;

/** Names one version of a save: who wrote it, and that writer's count of changes. */
export interface Revision {
  writer: string;
  count: number;
}

/** A run without its moves. */
export interface Head {
  revision: Revision;
  time: number;
  moveCount: number;
  run: Omit<SavedRun, 'moves'>;
}

export interface Chunk {
  from: number;
  moves: unknown[];
}

/** A head with its unwritten moves, left by a page that had no time to read before it wrote. */
export interface Closing extends Head, Chunk {
  follows?: Revision;
}

/** Adds the format version, and a checksum by which damage is noticed. */
export function seal(body: object): object {
  return { version: SAVE_VERSION, checksum: hashText(JSON.stringify(body)), ...body };
}

/** Why a stored record cannot be used, if it cannot. */
export function faultOf(record: unknown): 'newer' | 'damaged' | undefined {
  if (!isRecord(record)) return 'damaged';
  const { version, checksum, ...body } = record;
  if (version !== SAVE_VERSION) return Number(version) > SAVE_VERSION ? 'newer' : 'damaged';
  try {
    return checksum === hashText(JSON.stringify(body)) ? undefined : 'damaged';
  } catch {
    return 'damaged';
  }
}

export function isSameRevision(one: Revision | undefined, other: Revision | undefined): boolean {
  return one?.writer === other?.writer && one?.count === other?.count;
}

/**
 * The latest head among a save's records, and the closing records that lead to it, in order. One
 * that does not continue the stored game was left by a stale tab, and is passed over. Of two that
 * continue the same game, the one with more moves is taken.
 */
export function latestOf(records: object[]): { head: Head | undefined; closings: Closing[] } {
  const left = records.filter((record): record is Closing => 'from' in record);
  const unused = new Set(left.sort((one, other) => other.moveCount - one.moveCount));
  const closings: Closing[] = [];
  let head = records.find((record): record is Head => 'run' in record && !('from' in record));
  for (;;) {
    const last = head?.revision;
    const next = [...unused].find(({ follows, revision }) =>
      revision.writer === last?.writer
        ? revision.count > last.count
        : isSameRevision(follows, last),
    );
    if (!next) return { head, closings };
    unused.delete(next);
    closings.push(next);
    head = next;
  }
}

/** Joins chunks in order, each replacing the moves from its own start on. A gap is damage. */
export function joinMoves(chunks: Chunk[], moveCount: number): unknown[] | undefined {
  const joined: unknown[] = [];
  for (const { from, moves } of chunks) {
    if (from > joined.length) return undefined;
    joined.length = from;
    for (const move of moves) joined.push(move);
  }
  return joined.length === moveCount ? joined : undefined;
}
