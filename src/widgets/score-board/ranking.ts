import type { Day } from '../../core/days.js';
import { meritOf } from '../../core/ranking.js';
import { isRecord, quote } from '../../core/values.js';
import { Records, type RecordKey } from '../../platform/storage/records.js';
import type { Leaderboard, Period } from '../../runtime/leaderboard.js';
import type { Followed } from '../followed-game.js';
import { withDeadline } from './deadline.js';
import type { Result, Row, ScoreEntry, ScoreSource } from './source.js';

/** The most entries that a board shows, and so the most that are kept. */
export const MOST_ENTRIES = 100;

/** The same for every board that shows the same list. */
export const nameOfRanking = ({ address, usesStorage, home }: Followed): string =>
  home?.leaderboard ? home.standing.player : JSON.stringify([address, usesStorage]);

/** This browser's rankings, and the results that wait for a host's source. */
export const resultsOf = ({ usesStorage }: Followed): Records<Result> =>
  new Records({ usesStorage, isSealed: true });

/** The best first; of equals, the earlier. */
async function readRanking(
  followed: Followed,
  onLate?: () => void,
): Promise<[RecordKey, Result][]> {
  const results = await resultsOf(followed).read(
    [...followed.address, 'scores'],
    undefined,
    onLate,
  );
  const merit = ({ score }: Result): number => meritOf(followed.rankBy, score);
  return results.sort(([, one], [, other]) => merit(other) - merit(one) || one.time - other.time);
}

function rowsOf(entries: ScoreEntry[]): Row[] {
  return entries.map(({ name, score, runId, time, assisted, replay }, index) => {
    const load = replay && (async () => replay);
    return { name, score, runId, time, assisted, rank: index + 1, load };
  });
}

/** The top of a server's list, and below it the player's own row with its neighbours. */
export async function listServer(
  server: Leaderboard,
  limit: number,
  period: Period | undefined,
  day: Day | undefined,
  league: string | undefined,
): Promise<Row[]> {
  const { entries, own, around = [] } = await server.scores(limit, period, day, league);
  const near = own && own.rank > entries.length ? [...around, own] : [];
  const rowOf = ({ id, name, watchable, ...entry }: (typeof entries)[number]): Row => ({
    ...entry,
    name: name ?? '',
    isOwn: id === own?.id,
    load: watchable ? () => server.replay(id) : undefined,
  });
  return [...entries, ...near.filter(({ rank }) => rank > entries.length)]
    .sort((one, other) => one.rank - other.rank)
    .map(rowOf);
}

export async function listOwn(
  followed: Followed,
  limit: number,
  onLate: () => void,
): Promise<Row[]> {
  return rowsOf((await readRanking(followed, onLate)).slice(0, limit).map(([, result]) => result));
}

/** Keeps a result in this browser's list, in place of any earlier one of the same run. */
export async function enterOwn(followed: Followed, result: Result): Promise<void> {
  const store = resultsOf(followed);
  await store.put([...followed.address, 'scores', result.runId], result);
  for (const [surplus] of (await readRanking(followed)).slice(MOST_ENTRIES))
    await store.remove(surplus);
}

/** Rejects if the host's source does, is silent, or answers with something else than entries. */
export async function listSource(
  source: ScoreSource,
  { address }: Followed,
  limit: number,
): Promise<Row[]> {
  const [game, , variant, seed] = address;
  const entries: unknown = await withDeadline(
    Promise.resolve(source.list({ game, variant, seed: seed || null, limit })),
  );
  const isEntry = (entry: unknown): entry is ScoreEntry =>
    isRecord(entry) && Number.isFinite(Number(entry.score));
  if (Array.isArray(entries) && entries.every(isEntry)) return rowsOf(entries.slice(0, limit));
  throw TypeError(
    `source.list() must give an array of entries with a score each, not ${quote(entries)}.`,
  );
}
