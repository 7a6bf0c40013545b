// Counting a million standings for each rank is too slow, so they are also kept counted, at three
// levels: by band of scores, by score, and by block of entries within one score, for the games in
// which thousands tie. A rank is then four short sums. The sizes are part of the stored format.
import { sql, type Selectable } from 'kysely';
import type { Database, Tables } from '../database/tables.js';
import { batches } from './batches.js';

const SCORES_A_BAND = 1024;
const ENTRIES_A_BLOCK = 8192;
const [BANDS, SCORES, BLOCKS] = [0, 1, 2];

const KEY = ['edition_id', 'span', 'level', 'bucket', 'block'] as const;

export type Standing = Selectable<Tables['standings']>;

/** One ranking. */
export type Ranking = Pick<Standing, 'edition_id' | 'span'>;

type Tally = Tables['tallies'];

function talliesOf({ edition_id, span, minus_score, entry_id }: Standing, count: number): Tally[] {
  const score = Math.abs(minus_score);
  return [
    { level: BANDS, bucket: Math.floor(score / SCORES_A_BAND), block: 0 },
    { level: SCORES, bucket: score, block: 0 },
    { level: BLOCKS, bucket: score, block: Math.floor(entry_id / ENTRIES_A_BLOCK) },
  ].map((place) => ({ edition_id, span, ...place, count }));
}

/** The net changes, in one order for every transaction, so that no two wait for each other. */
function netChanges(gone: Standing[], come: Standing[]): Tally[] {
  const changes = new Map<string, Tally>();
  for (const change of [
    ...gone.flatMap((standing) => talliesOf(standing, -1)),
    ...come.flatMap((standing) => talliesOf(standing, 1)),
  ]) {
    const key = KEY.map((column) => change[column]).join();
    changes.set(key, { ...change, count: change.count + (changes.get(key)?.count ?? 0) });
  }
  return [...changes.keys()]
    .sort()
    .map((key) => changes.get(key)!)
    .filter(({ count }) => count !== 0);
}

export async function retally(
  transaction: Database,
  gone: Standing[],
  come: Standing[],
): Promise<void> {
  for (const changes of batches(netChanges(gone, come))) {
    const tallies = await transaction
      .insertInto('tallies')
      .values(changes)
      .onConflict((clash) =>
        clash.columns(KEY).doUpdateSet({ count: sql`tallies.count + excluded.count` }),
      )
      .returningAll()
      .execute();
    for (const emptied of tallies.filter(({ count }) => count === 0))
      await transaction
        .deleteFrom('tallies')
        .where(({ and }) => and(emptied))
        .execute();
  }
}

export async function totalOf(database: Database, { edition_id, span }: Ranking): Promise<number> {
  const { rows } = await sql<{ total: number }>`
    select coalesce(sum(count), 0) as total from tallies
    where edition_id = ${edition_id} and span = ${span} and level = ${BANDS}`.execute(database);
  return rows[0].total;
}

/** The rank counts only those ahead, so it holds whether or not this standing is tallied yet. */
export async function placeOf(
  database: Database,
  standing: Standing,
): Promise<{ rank: number; total: number }> {
  const [{ bucket: band }, { bucket: score }, { block }] = talliesOf(standing, 0);
  const ranking = sql`edition_id = ${standing.edition_id} and span = ${standing.span}`;
  const sum = sql`select coalesce(sum(count), 0) from tallies where ${ranking}`;
  const { rows } = await sql<{ rank: number; total: number }>`
    select 1
      + (${sum} and level = ${BANDS} and bucket > ${band})
      + (${sum} and level = ${SCORES} and bucket > ${score} and bucket < ${(band + 1) * SCORES_A_BAND})
      + (${sum} and level = ${BLOCKS} and bucket = ${score} and block < ${block})
      + (select count(*) from standings where ${ranking} and minus_score = ${standing.minus_score}
          and entry_id >= ${block * ENTRIES_A_BLOCK} and entry_id < ${standing.entry_id}) as rank,
      (${sum} and level = ${BANDS}) as total`.execute(database);
  return rows[0];
}
