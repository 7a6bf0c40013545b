import type { Board } from '../board.js';
import type { Database } from '../database/tables.js';
import { batches } from '../store/batches.js';

export interface Figures {
  /** Those in the ranking of all time. */
  players: number;
  playsToday: number;
}

async function figuresOfSome(database: Database, boards: Board[], now: number): Promise<Figures[]> {
  const days = boards.map(({ calendar }) => calendar(now).today);
  // The tallies of level 0 count each standing once.
  const totals = await database
    .selectFrom('tallies')
    .select(['edition_id', ({ fn }) => fn.sum<number | string>('count').as('total')])
    .where(
      'edition_id',
      'in',
      boards.map(({ editionId }) => editionId),
    )
    .where(({ and }) => and({ span: 'all', level: 0 }))
    .groupBy('edition_id')
    .execute();
  const plays = await database
    .selectFrom('activity')
    .select(['board', 'day', 'plays'])
    .where(
      'board',
      'in',
      boards.map(({ name }) => name),
    )
    .where('day', 'in', [...new Set(days)])
    .execute();
  return boards.map(({ name, editionId }, index) => ({
    players: Number(totals.find(({ edition_id }) => edition_id === editionId)?.total ?? 0),
    playsToday: plays.find(({ board, day }) => board === name && day === days[index])?.plays ?? 0,
  }));
}

/** In the order of the boards. */
export async function boardFigures(
  database: Database,
  boards: Board[],
  now: number,
): Promise<Figures[]> {
  const figures = [];
  for (const some of batches(boards)) figures.push(...(await figuresOfSome(database, some, now)));
  return figures;
}
