import type { BoardConfig } from '../config/board.js';
import type { Database } from '../database/tables.js';
import { hash } from '../hash.js';

/** The id of a board under its present rules. Going back to earlier rules brings their scores back. */
export async function editionOf(database: Database, board: BoardConfig): Promise<number> {
  const { name, game, variant, seed } = board;
  const options = JSON.stringify(board.options);
  const rulesHash = hash(JSON.stringify([game, variant, seed]));
  const { id } = await database
    .insertInto('editions')
    .values({ board: name, rules_hash: rulesHash, game, variant, options })
    .onConflict((clash) => clash.columns(['board', 'rules_hash']).doUpdateSet({ options }))
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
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
