// New and returning players by day, counted as runs are dealt.
import { sql } from 'kysely';
import { daysBetween, type Day } from '../../../src/core/days.js';
import type { DeskTables } from '../database/desk-tables.js';
import type { Database } from '../database/tables.js';

type Count = Exclude<keyof DeskTables['audiences'], 'board' | 'day'>;

interface Visit {
  player_id: number;
  board: string;
  day: Day;
}

async function count(transaction: Database, board: string, day: Day, what: Count): Promise<void> {
  await transaction
    .insertInto('audiences')
    .values({ board, day, [what]: 1 })
    .onConflict((clash) =>
      clash
        .columns(['board', 'day'])
        .doUpdateSet({ [what]: sql`${sql.ref(`audiences.${what}`)} + 1` }),
    )
    .execute();
}

/** A database may have results from before it counted visits. */
async function firstResultDay(database: Database, visit: Visit): Promise<Day | null> {
  const { first } = await database
    .selectFrom('records')
    .select(({ fn }) => fn.min<Day | null>('day').as('first'))
    .where(({ and }) => and({ player_id: visit.player_id, board: visit.board }))
    .executeTakeFirstOrThrow();
  return first;
}

/** For a locked player. The days' rows are locked from the earlier to the later. */
export async function noteVisit(transaction: Database, visit: Visit): Promise<void> {
  const { player_id, board, day } = visit;
  const known = await transaction
    .selectFrom('visitors')
    .selectAll()
    .where(({ and }) => and({ player_id, board }))
    .executeTakeFirst();
  if (known && known.last_day >= day) return;
  const first_day = known?.first_day ?? (await firstResultDay(transaction, visit)) ?? day;
  const since = daysBetween(first_day, day);
  await transaction
    .insertInto('visitors')
    .values({ player_id, board, first_day, last_day: day })
    .onConflict((clash) => clash.columns(['player_id', 'board']).doUpdateSet({ last_day: day }))
    .execute();
  if (known && since === 1) await count(transaction, board, first_day, 'back_after_day');
  if (known && since >= 7 && since < 14 && daysBetween(first_day, known.last_day) < 7)
    await count(transaction, board, first_day, 'back_after_week');
  await count(transaction, board, day, since > 0 ? 'returning_players' : 'new_players');
}

export interface DayAudience {
  day: Day;
  plays: number;
  finishes: number;
  newPlayers: number;
  returningPlayers: number;
  backAfterDay: number;
  backAfterWeek: number;
}

/** The latest days with a play, the latest first. */
export async function readAudience(
  database: Database,
  board: string,
  limit: number,
): Promise<DayAudience[]> {
  const rows = await database
    .selectFrom('activity')
    .leftJoin('audiences', (join) =>
      join
        .onRef('audiences.board', '=', 'activity.board')
        .onRef('audiences.day', '=', 'activity.day'),
    )
    .select(['activity.day', 'plays', 'finishes', 'new_players', 'returning_players'])
    .select(['back_after_day', 'back_after_week'])
    .where('activity.board', '=', board)
    .orderBy('activity.day', 'desc')
    .limit(limit)
    .execute();
  return rows.map(({ day, plays, finishes, ...counts }) => ({
    day,
    plays,
    finishes,
    newPlayers: counts.new_players ?? 0,
    returningPlayers: counts.returning_players ?? 0,
    backAfterDay: counts.back_after_day ?? 0,
    backAfterWeek: counts.back_after_week ?? 0,
  }));
}
