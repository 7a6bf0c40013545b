import { sql } from 'kysely';
import type { BoardConfig } from '../config/board.js';
import type { Database } from '../database/tables.js';
import { hash } from '../hash.js';

/** What scores must share to be ranked together, but for the version of the rules. */
function rulesOf({ game, variant, seed, every, rankBy }: BoardConfig): unknown[] {
  const isUsual = every === 'day' && rankBy === 'score';
  return [game, variant, isUsual ? seed : [seed, every, rankBy]];
}

/** Whether a change to a board gives it other lists. */
export function startsAfresh(before: BoardConfig, after: BoardConfig): boolean {
  const [old, fresh] = [before, after].map((one) =>
    JSON.stringify([rulesOf(one), one.rulesVersion]),
  );
  return old !== fresh;
}

/** The id of a board under its present rules. Going back to earlier rules brings their scores back. */
export async function editionOf(database: Database, board: BoardConfig): Promise<number> {
  const { name, game, variant, rulesVersion, rankBy } = board;
  const fields = {
    board: name,
    game,
    variant,
    rank_by: rankBy,
    options: JSON.stringify(board.options),
  };
  const editionUnder = (...rules: unknown[]): Promise<{ id: number; rules_version: unknown }> =>
    database
      .insertInto('editions')
      .values({ ...fields, rules_version: rulesVersion, rules_hash: hash(JSON.stringify(rules)) })
      .onConflict((clash) =>
        clash.columns(['board', 'rules_hash']).doUpdateSet({
          rules_version: sql`coalesce(editions.rules_version, excluded.rules_version)`,
        }),
      )
      .returning(['id', 'rules_version'])
      .executeTakeFirstOrThrow();
  // The first version to be seen is in no hash, as the editions of 0.2.0 have none.
  const first = await editionUnder(...rulesOf(board));
  if (first.rules_version === rulesVersion) return first.id;
  return (await editionUnder(...rulesOf(board), rulesVersion)).id;
}

export function editionsOf(
  database: Database,
  board: string,
): Promise<{ id: number; game: string; variant: string }[]> {
  return database
    .selectFrom('editions')
    .select(['id', 'game', 'variant'])
    .where('board', '=', board)
    .orderBy('id')
    .execute();
}

/** Every game that a board has ever had. */
export async function gamesPlayed(database: Database): Promise<string[]> {
  const rows = await database.selectFrom('editions').select('game').distinct().execute();
  return rows.map(({ game }) => game);
}
