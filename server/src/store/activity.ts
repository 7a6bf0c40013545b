// Plays and finishes by day. They name no player, so they outlast erasure.
import { sql } from 'kysely';
import type { Day } from '../../../src/core/days.js';
import type { Database } from '../database/tables.js';

export async function countActivity(
  transaction: Database,
  { board, day }: { board: string; day: Day },
  kind: 'plays' | 'finishes',
): Promise<void> {
  await transaction
    .insertInto('activity')
    .values({ board, day, plays: 0, finishes: 0, [kind]: 1 })
    .onConflict((clash) =>
      clash
        .columns(['board', 'day'])
        .doUpdateSet({ [kind]: sql`${sql.ref(`activity.${kind}`)} + 1` }),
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
