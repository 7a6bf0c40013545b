// All that takes a player's entries out of the lists: erasure, a ban, and old age.
import { setImmediate } from 'node:timers/promises';
import type { Database, Flag } from '../database/tables.js';
import { tell, type Outbox } from '../webhooks/events.js';
import { leaveLeagues } from './leagues.js';
import { unseatPlayer } from './matches.js';
import { lockPlayer, type LockedPlayer } from './players.js';
import { recountStandings, scoredEntries, standEntry, unstandEntries } from './standings.js';
import { retally, type Standing } from './tallies.js';

/** Few enough that no list waits long for SQLite. */
const ENTRIES_A_STEP = 20;

/** Brings some more of a locked player's entries in line with a ban or an erasure. Gives whether any are left. */
async function sweepStep(transaction: Database, player: LockedPlayer): Promise<boolean> {
  if (player.swept_to === null) return false;
  const entries = await scoredEntries(transaction, player.id)
    // With `+ 0` the database cannot choose the index by id, which has every player's.
    .where((row) => row(row('id', '+', 0), '>', player.swept_to!))
    .orderBy((row) => row('id', '+', 0))
    .limit(ENTRIES_A_STEP)
    .execute();
  const erased = entries.filter(({ id }) => id <= (player.erased_to ?? 0));
  const unlisted = player.is_banned ? entries : erased;
  const gone = await unstandEntries(transaction, player.id, unlisted);
  const come: Standing[] = [];
  for (const entry of entries.slice(unlisted.length)) {
    const { beaten, better } = await standEntry(transaction, entry);
    gone.push(...beaten);
    come.push(...better);
  }
  const erasedIds = erased.map(({ id }) => id);
  if (erased.length > 0)
    await transaction.deleteFrom('entries').where('id', 'in', erasedIds).execute();
  const swept_to = entries[ENTRIES_A_STEP - 1]?.id ?? null;
  await lockPlayer(transaction, player.id, { swept_to });
  await retally(transaction, gone, come);
  return swept_to !== null;
}

function sweepOnce(database: Database, id: number): Promise<boolean> {
  return database.transaction().execute(async (transaction) => {
    const player = await lockPlayer(transaction, id);
    return !!player && sweepStep(transaction, player);
  });
}

/** Changes a player, and then that player's entries, of which there may be years' worth. */
async function changeAndSweep(
  database: Database,
  id: number,
  change: (transaction: Database) => Promise<LockedPlayer | undefined>,
): Promise<LockedPlayer | undefined> {
  const [player, hasMore] = await database.transaction().execute(async (transaction) => {
    const changed = await change(transaction);
    return [changed, changed && (await sweepStep(transaction, changed))] as const;
  });
  for (let isLeft = hasMore; isLeft; isLeft = await sweepOnce(database, id)) await setImmediate();
  return player;
}

/** Goes on with a sweep that was broken off, and gives whether there was one. */
export async function resumeSweep(database: Database): Promise<boolean> {
  const players = database.selectFrom('players').select('id').where('swept_to', 'is not', null);
  const player = await players.limit(1).executeTakeFirst();
  if (player) await sweepOnce(database, player.id);
  return player !== undefined;
}

/**
 * Erases the name, record, answers, entries, moves, replays, seats and memberships, and gives whether there is such a player. Spent attempts, a
 * code and a ban stay, or erasing would be a way round them.
 */
export async function erasePlayer(
  services: Outbox & { database: Database },
  id: number,
): Promise<boolean> {
  const { database } = services;
  const erased = await changeAndSweep(database, id, async (transaction) => {
    const player = await lockPlayer(transaction, id);
    if (!player) return undefined;
    for (const table of ['arrivals', 'records', 'answers', 'deliveries', 'visitors'] as const)
      await transaction.deleteFrom(table).where('player_id', '=', id).execute();
    const runs = transaction.selectFrom('runs').select('id').where('player_id', '=', id);
    await transaction.deleteFrom('logs').where('run_id', 'in', runs).execute();
    await transaction
      .updateTable('runs')
      .set({
        is_finished: 1,
        is_from_log: 0,
        replay_hash: null,
        refusal: null,
        rank: null,
        total: null,
      })
      .where('player_id', '=', id)
      .execute();
    const { last } = await transaction
      .selectFrom('entries')
      .select((row) => row.fn.max<number | null>(row('id', '+', 0)).as('last'))
      .where('player_id', '=', id)
      .executeTakeFirstOrThrow();
    await unseatPlayer(transaction, id);
    await leaveLeagues(transaction, id);
    await tell(services, transaction, 'player.erased', { player: id, reader: player.reader });
    const nameless = { reader: null, name: null, has_chosen_name: 0 } as const;
    return lockPlayer(transaction, id, { ...nameless, erased_to: last, swept_to: 0 });
  });
  return erased !== undefined;
}

export function markPlayer(
  database: Database,
  id: number,
  marks: { is_banned?: Flag; is_name_hidden?: Flag },
): Promise<Required<typeof marks> | undefined> {
  const changes = marks.is_banned === undefined ? marks : { ...marks, swept_to: 0 };
  return changeAndSweep(database, id, (transaction) => lockPlayer(transaction, id, changes));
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
      .set({ player_id: null, entrant: null })
      .where('player_id', '=', player.id)
      .where('given_at', '<', before)
      .execute();
    await recountStandings(transaction, player);
    return Number(numDeletedRows);
  });
}
