// All that takes a player's entries out of the lists: erasure, a ban, and old age.
import type { Database, Flag } from '../database/tables.js';
import { lockPlayer } from './players.js';
import { restand } from './standings.js';

/**
 * Erases names, entries and replays, and gives whether there is such a player. Spent attempts, a
 * code and a ban stay, or erasing would be a way round them.
 */
export function erasePlayer(database: Database, id: number): Promise<boolean> {
  return database.transaction().execute(async (transaction) => {
    const player = await lockPlayer(transaction, id, { reader: null });
    if (!player) return false;
    await transaction
      .updateTable('runs')
      .set({ is_finished: 1, replay_hash: null, rank: null, total: null })
      .where('player_id', '=', id)
      .execute();
    await transaction.deleteFrom('entries').where('player_id', '=', id).execute();
    await restand(transaction, player);
    return true;
  });
}

export function markPlayer(
  database: Database,
  id: number,
  marks: { is_banned?: Flag; is_name_hidden?: Flag },
): Promise<Required<typeof marks> | undefined> {
  return database.transaction().execute(async (transaction) => {
    const player = await lockPlayer(transaction, id, marks);
    if (player && marks.is_banned !== undefined) await restand(transaction, player);
    return player;
  });
}

/** Deletes one player's entries from before a time, and gives how many. */
export async function dropOldEntries(database: Database, before: number): Promise<number> {
  const oldest = await database
    .selectFrom('entries')
    .select('player_id')
    .where('finished_at', '<', before)
    .orderBy('finished_at')
    .limit(1)
    .executeTakeFirst();
  if (!oldest) return 0;
  return database.transaction().execute(async (transaction) => {
    const player = await lockPlayer(transaction, oldest.player_id);
    if (!player) return 0;
    const { numDeletedRows } = await transaction
      .deleteFrom('entries')
      .where('player_id', '=', player.id)
      // With `+ 0` the database cannot choose the index by time, which has every player's.
      .where((row) => row(row('finished_at', '+', 0), '<', before))
      .executeTakeFirst();
    await transaction
      .updateTable('codes')
      .set({ player_id: null })
      .where('player_id', '=', player.id)
      .where('given_at', '<', before)
      .execute();
    await restand(transaction, player);
    return Number(numDeletedRows);
  });
}
