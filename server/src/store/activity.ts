// Plays and finishes by day. They name no player, so they outlast erasure.
import { sql } from 'kysely';
import type { Day } from '../../../src/core/days.js';
import type { Database, Tables } from '../database/tables.js';

/** What a day's runs are dealt under. */
type Deal = Pick<Tables['activity'], 'edition_id' | 'options'>;

export async function countActivity(
  transaction: Database,
  { board, day }: { board: string; day: Day },
  kind: 'plays' | 'finishes',
  deal?: Deal,
): Promise<void> {
  await transaction
    .insertInto('activity')
    .values({ board, day, plays: 0, finishes: 0, [kind]: 1, ...deal })
    .onConflict((clash) =>
      clash
        .columns(['board', 'day'])
        .doUpdateSet({ [kind]: sql`${sql.ref(`activity.${kind}`)} + 1`, ...deal }),
    )
    .execute();
}

/** The latest days on which a board was played, the latest first. */
export function readActivity(
  database: Database,
  board: string,
  limit: number,
): Promise<{ day: Day; plays: number; finishes: number }[]> {
  return database
    .selectFrom('activity')
    .select(['day', 'plays', 'finishes'])
    .where('board', '=', board)
    .orderBy('day', 'desc')
    .limit(limit)
    .execute();
}

export interface PastDeal {
  editionId: number;
  game: string;
  /** These two are JSON. */
  options: string;
  puzzle: string | null;
}

/** What a day's last run was dealt under, if it had any. */
export function findDeal(
  database: Database,
  board: string,
  day: Day,
): Promise<PastDeal | undefined> {
  return database
    .selectFrom('activity')
    .innerJoin('editions', 'editions.id', 'edition_id')
    .select(['id as editionId', 'game', 'editions.options', 'activity.options as puzzle'])
    .where('activity.board', '=', board)
    .where('day', '=', day)
    .executeTakeFirst();
}
