import { promisifyRequest } from 'idb-keyval';
import { isTimeReading, type SavedRun, type TimeReading } from '../../core/run.js';
import {
  CHUNK_SIZE,
  faultOf,
  isSameRevision,
  joinMoves,
  latestOf,
  SAVE_VERSION,
  seal,
  type Chunk,
  type Head,
  type Revision,
} from '../../core/save-records.js';
import { keysUnder, readAll, transact } from './database.js';
import { collectParked, putBeforeClosing } from './parking.js';

/** Names one save, and begins the key of each of its records. The seed is `''` if it is random. */
export type Address = [game: string, key: string, variant: string, seed: string];

/** The key of what one owner has under a host's save key, which never holds a line break. */
export const ownedKey = (key: string, owner?: string): string => (owner ? `${key}\n${owner}` : key);

export interface Stored {
  best: number;
  /** Absent if nothing is stored, or what is stored cannot be used. */
  save?: { run: SavedRun; revision: Revision; unwrittenFrom: number };
  fault?: 'newer' | 'damaged';
}

export interface Update {
  run: SavedRun;
  best: number;
  revision: Revision;
  /** The stored revision that this one continues. */
  follows: Revision | undefined;
  /** The first move that differs from those stored. */
  from: number;
}

function headOf({ run: { moves, ...run }, revision }: Update): Head {
  return { revision, time: Date.now(), moveCount: moves.length, run };
}

/** Record kinds sort as aside, closing, head, moves; so one range spans those that are needed. */
export function kindsBetween(address: Address, first: string, last: string): IDBKeyRange {
  return IDBKeyRange.bound([...address, first], [...address, last, []]);
}

/** A best score stands in its record's key, so it can be raised with no read and can never fall. */
function bestKey([game, key, variant]: Address, best: number): IDBValidKey {
  return [game, key, variant, best];
}

function bestScoresBelow(address: Address, limit: number): IDBKeyRange {
  return IDBKeyRange.bound(bestKey(address, -1), bestKey(address, limit), false, true);
}

export async function readBest(store: IDBObjectStore, address: Address): Promise<number> {
  const keys = await promisifyRequest(store.getAllKeys(bestScoresBelow(address, Infinity)));
  return (keys.at(-1) as number[] | undefined)?.[3] ?? 0;
}

export async function readSave(address: Address): Promise<Stored> {
  collectParked();
  const [heads, chunks, best, reading] = await transact('readonly', (store) =>
    Promise.all([
      readAll(store, kindsBetween(address, 'closing', 'head')),
      readAll(store, keysUnder(...address, 'moves')),
      readBest(store, address),
      promisifyRequest<unknown>(store.get([...address, 'time'])),
    ]),
  );
  const fault = [...heads, ...chunks].map(faultOf).find(Boolean);
  if (fault) return { best, fault };
  const { head, closings } = latestOf(heads as Head[]);
  const moves = joinMoves([...(chunks as Chunk[]), ...closings], head?.moveCount ?? 0);
  if (!moves) return { best, fault: 'damaged' };
  if (!head) return { best };
  const { facts } = head.run;
  const isOwn = isTimeReading(reading) && reading.beganAt === facts.beganAt;
  if (isOwn && reading.ms > (facts.elapsed?.ms ?? 0)) facts.elapsed = reading;
  const unwrittenFrom = Math.min(...closings.map((closing) => closing.from));
  return { best, save: { run: { ...head.run, moves }, revision: head.revision, unwrittenFrom } };
}

/**
 * Raises the best score, and writes the run unless someone else has written since `follows`.
 * `latest` is asked at the moment of writing, so that the head and its moves belong together.
 */
export function writeSave(
  address: Address,
  latest: () => Update,
): Promise<{ best: number; written?: Revision }> {
  return transact('readwrite', async (store) => {
    const [heads, best] = await Promise.all([
      readAll(store, kindsBetween(address, 'closing', 'head')),
      readBest(store, address),
    ]);
    const update = latest();
    if (update.best > best) {
      store.put(SAVE_VERSION, bestKey(address, update.best));
      store.delete(bestScoresBelow(address, update.best));
    }
    if (heads.some(faultOf)) return { best };
    const { head, closings } = latestOf(heads as Head[]);
    const { revision, follows, run } = update;
    if (
      head &&
      head.revision.writer !== revision.writer &&
      !isSameRevision(head.revision, follows)
    ) {
      return { best };
    }

    // With no head record, the save is new or was cleared under us, and is written whole.
    const isWhole = !head || closings.length === heads.length;
    const changed = isWhole ? 0 : Math.min(update.from, run.moves.length);
    const first = changed - (changed % CHUNK_SIZE);
    store.delete(keysUnder(...address, 'closing'));
    store.delete(IDBKeyRange.bound([...address, 'moves', first], [...address, 'moves', []]));
    store.put(seal(headOf(update)), [...address, 'head']);
    for (let from = first; from < run.moves.length; from += CHUNK_SIZE) {
      const chunk: Chunk = { from, moves: run.moves.slice(from, from + CHUNK_SIZE) };
      store.put(seal(chunk), [...address, 'moves', from]);
    }
    return { best, written: revision };
  });
}

/** For a page that is going away: a write that waits for a read would never happen. */
export function writeClosing(address: Address, update: Update): Promise<void> {
  const { run, follows, revision } = update;
  const from = Math.min(update.from, run.moves.length);
  const closing = { ...headOf(update), follows, from, moves: run.moves.slice(from) };
  return putBeforeClosing(revision.writer, [
    [[...address, 'closing', revision.writer], seal(closing)],
    [bestKey(address, update.best), SAVE_VERSION],
  ]);
}

/** Kept beside the save, since a new revision for the time alone would conflict with another tab's move. */
export function writeTime(address: Address, writer: string, reading: TimeReading): Promise<void> {
  return putBeforeClosing(`${writer}:time`, [[[...address, 'time'], reading]]);
}
