import { promisifyRequest } from 'idb-keyval';
import { figureOfMerit } from '../../core/ranking.js';
import type { RankBy, Status } from '../../core/rules.js';
import { isBegun } from '../../core/run.js';
import { faultOf, latestOf, type Head } from '../../core/save-records.js';
import { currentSeed } from '../../core/daily-seed.js';
import { isRecord, quote } from '../../core/values.js';
import { choicesMade } from './choices.js';
import { transact } from './database.js';
import { collectParked } from './parking.js';
import { readBest, type Address } from './save-slot.js';

/** Picks saves. A field that is left out matches every save. */
export interface SaveFilter {
  game?: string;
  key?: string;
  variant?: string;
  /** `null` picks saves whose seed the host did not set, and `daily` those of today in UTC. */
  seed?: string | null;
}

export interface SaveSummary {
  game: string;
  key: string;
  variant: string;
  /** The seed, where the host set one. */
  seed: string | null;
  score: number;
  best: number;
  /** Present where `best` is milliseconds or moves. */
  rankBy?: RankBy;
  status: Status;
  /** The moves played so far. */
  moves: number;
  /** When it was last saved, in milliseconds since 1970. */
  time: number;
}

type Key = [game: string, key: string, variant: string, seed?: string, kind?: string];

const FILTER_FIELDS = ['game', 'key', 'variant', 'seed'] as const;

const withoutOwner = (key: unknown): unknown =>
  typeof key === 'string' ? key.split('\n')[0] : key;

/** A misspelt field must not widen a filter, least of all one that clears. */
function matcher(filter: SaveFilter): (key: IDBValidKey) => key is Key & IDBValidKey[] {
  const known: readonly string[] = FILTER_FIELDS;
  if (!isRecord(filter) || Object.keys(filter).some((name) => !known.includes(name))) {
    throw TypeError(`Bad filter ${quote(filter)}: it must be an object of ${known.join(', ')}.`);
  }
  const wanted: Record<string, unknown> = { ...filter };
  if (typeof wanted.seed === 'string') wanted.seed = currentSeed(wanted.seed);
  return (key): key is Key & IDBValidKey[] =>
    Array.isArray(key) &&
    FILTER_FIELDS.every(
      (name, index) =>
        wanted[name] === undefined ||
        [key[index], withoutOwner(key[index])].includes(String(wanted[name] ?? '')),
    );
}

/** The saved games in this browser, the latest first. Rejects where storage is denied. */
export async function listSaves(filter: SaveFilter = {}): Promise<SaveSummary[]> {
  return (await surveySaves(filter)).map(({ isBegun: _, isRanked: __, ...summary }) => ({
    ...summary,
    key: withoutOwner(summary.key) as string,
  }));
}

export type Survey = SaveSummary & { isBegun: boolean; isRanked: boolean };

/** As `listSaves`, and tells a game that was played from one that was only dealt. */
export async function surveySaves(filter: SaveFilter): Promise<Survey[]> {
  const matches = matcher(filter);
  collectParked();
  const summaries = await transact('readonly', async (store) => {
    const read = (key: IDBValidKey): Promise<unknown> => promisifyRequest(store.get(key));
    const headKeys = new Map<string, IDBValidKey[]>();
    for (const key of (await promisifyRequest(store.getAllKeys())).filter(matches)) {
      if (key[4] !== 'head' && key[4] !== 'closing') continue;
      const address = JSON.stringify(key.slice(0, 4));
      headKeys.set(address, [...(headKeys.get(address) ?? []), key]);
    }
    return Promise.all(
      [...headKeys].map(async ([address, keys]): Promise<Survey[]> => {
        const [game, key, variant, seed] = JSON.parse(address) as Address;
        const [merit, heads] = await Promise.all([
          readBest(store, [game, key, variant, seed]),
          Promise.all(keys.map(read)),
        ]);
        const head = heads.some(faultOf) ? undefined : latestOf(heads as Head[]).head;
        if (!head) return [];
        const { state, status, played, facts } = head.run;
        const place = { game, key, variant, seed: seed || null };
        const { rankBy } = facts;
        const best = { best: figureOfMerit(rankBy ?? 'score', merit), ...(rankBy && { rankBy }) };
        const summary = { score: state.score, ...best, status, moves: played, time: head.time };
        return [
          { ...place, ...summary, isBegun: isBegun(head.run, facts), isRanked: facts.ranked },
        ];
      }),
    );
  });
  return summaries.flat().sort((one, other) => other.time - one.time);
}

/**
 * Removes saved games, with their best scores, statistics, attempts, score boards and whatever was
 * set aside. A filter with a seed leaves what other seeds share. With none, the player's name goes too.
 */
export async function clearSaves(filter: SaveFilter = {}): Promise<void> {
  const matches = matcher(filter);
  const fields = Object.entries(filter);
  // A value that is missing by mistake must not clear every save.
  const [unset] = fields.find(([, value]) => value === undefined) ?? [];
  if (unset) throw TypeError(`Bad filter: its ${unset} is undefined. Leave it out to match any.`);
  collectParked();
  if (fields.length === 0) choicesMade.delete('name');
  await transact('readwrite', async (store) => {
    const keys = await promisifyRequest(store.getAllKeys());
    for (const key of keys.filter(matches)) store.delete(key);
    if (fields.length === 0) store.delete('name');
  });
}
