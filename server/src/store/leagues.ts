// Whoever changes a league's members has locked it, after any player.
import type { Selectable, SelectQueryBuilder } from 'kysely';
import type { Database, Engine, Tables } from '../database/tables.js';
import { foldedMatch } from './folded-match.js';
import { reviewAgain } from './players.js';

export type League = Selectable<Tables['leagues']>;
export type Member = Selectable<Tables['members']> & { name: string | null };

function sized(
  database: Database,
): SelectQueryBuilder<Tables, 'leagues', League & { size: number }> {
  return database
    .selectFrom('leagues')
    .selectAll('leagues')
    .select(({ selectFrom }) =>
      selectFrom('members as counted')
        .select(({ fn }) => fn.countAll<number>().as('size'))
        .whereRef('counted.league_id', '=', 'leagues.id')
        .$asScalar()
        .$notNull()
        .as('size'),
    );
}

export async function addLeague(transaction: Database, league: League): Promise<void> {
  await transaction.insertInto('leagues').values(league).execute();
}

export function findLeague(database: Database, invite: string): Promise<League | undefined> {
  return database.selectFrom('leagues').selectAll().where('invite', '=', invite).executeTakeFirst();
}

export function lockLeague(
  transaction: Database,
  where: { id: string } | { invite: string },
): Promise<League | undefined> {
  return transaction
    .updateTable('leagues')
    .set(({ ref }) => ({ name: ref('name') }))
    .where(({ and }) => and(where))
    .returningAll()
    .executeTakeFirst();
}

/** The oldest first. */
export function leaguesOf(
  database: Database,
  playerId: number,
): Promise<(League & { size: number; founder: number | null })[]> {
  return sized(database)
    .select(({ selectFrom }) =>
      selectFrom('members')
        .select('player_id')
        .whereRef('league_id', '=', 'leagues.id')
        .orderBy('seniority')
        .limit(1)
        .as('founder'),
    )
    .where(
      'id',
      'in',
      database.selectFrom('members').select('league_id').where('player_id', '=', playerId),
    )
    .orderBy('created_at')
    .orderBy('id')
    .execute();
}

/** The founder first, and then as they joined. A hidden or banned player has no name. */
export async function membersOf(database: Database, leagueId: string): Promise<Member[]> {
  const rows = await database
    .selectFrom('members')
    .innerJoin('players', 'players.id', 'player_id')
    .selectAll('members')
    .select(['name', 'is_name_hidden', 'is_banned'])
    .where('league_id', '=', leagueId)
    .orderBy('seniority')
    .execute();
  return rows.map(({ name, is_name_hidden, is_banned, ...member }) => {
    return { ...member, name: is_name_hidden || is_banned ? null : name };
  });
}

export async function addMember(transaction: Database, member: Tables['members']): Promise<void> {
  await transaction.insertInto('members').values(member).execute();
}

/** A league goes with its last member. */
export async function dropMember(
  transaction: Database,
  { league_id, player_id }: Tables['removed_members'],
): Promise<void> {
  await transaction
    .deleteFrom('members')
    .where(({ and }) => and({ league_id, player_id }))
    .execute();
  const left = transaction
    .selectFrom('members')
    .select('league_id')
    .where('league_id', '=', league_id);
  await transaction
    .deleteFrom('leagues')
    .where('id', '=', league_id)
    .where('id', 'not in', left)
    .execute();
}

export async function noteRemoved(
  transaction: Database,
  { league_id, player_id }: Tables['removed_members'],
): Promise<void> {
  await transaction.insertInto('removed_members').values({ league_id, player_id }).execute();
}

export async function isRemoved(
  database: Database,
  who: Tables['removed_members'],
): Promise<boolean> {
  const found = database
    .selectFrom('removed_members')
    .select('player_id')
    .where(({ and }) => and(who));
  return (await found.executeTakeFirst()) !== undefined;
}

/** The new link lets anyone in. */
export async function changeInvite(
  transaction: Database,
  id: string,
  invite: string,
): Promise<void> {
  await transaction.updateTable('leagues').set({ invite }).where('id', '=', id).execute();
  await transaction.deleteFrom('removed_members').where('league_id', '=', id).execute();
}

/** For a locked player. */
export async function leaveLeagues(transaction: Database, playerId: number): Promise<void> {
  for (const { id } of await leaguesOf(transaction, playerId)) {
    await lockLeague(transaction, { id });
    await dropMember(transaction, { league_id: id, player_id: playerId });
  }
}

/** For the admin, the newest first. `search` is part of a name. */
export async function listLeagues(
  database: Database,
  engine: Engine,
  { search, limit, offset }: { search: string; limit: number; offset: number },
): Promise<{ id: string; name: string; size: number; createdAt: number }[]> {
  const rows = await sized(database)
    .$if(!!search, (query) => query.where(foldedMatch(engine, 'name', 'holds', search)))
    .orderBy('created_at', 'desc')
    .limit(limit)
    .offset(offset)
    .execute();
  return rows.map(({ id, name, size, created_at }) => ({ id, name, size, createdAt: created_at }));
}

/** Gives whether there was such a league. */
export async function closeLeague(database: Database, id: string): Promise<boolean> {
  const members = await membersOf(database, id);
  const result = await database.deleteFrom('leagues').where('id', '=', id).executeTakeFirst();
  await reviewAgain(
    database,
    members.map(({ player_id }) => player_id),
  );
  return result.numDeletedRows > 0n;
}
