// Founding, joining and leaving a league. To anyone outside, a league is one that does not exist.
import { randomUUID } from 'node:crypto';
import type { Database } from '../database/tables.js';
import { newInvite, noSuchInvite } from '../invites.js';
import type { Asker } from '../play/asker.js';
import { lockNamed } from '../play/naming.js';
import { refuse } from '../http-refusal.js';
import type { Services } from '../services.js';
import {
  addLeague,
  addMember,
  changeInvite,
  dropMember,
  isRemoved,
  leaguesOf,
  lockLeague,
  membersOf,
  noteRemoved,
  type Member,
} from '../store/leagues.js';
import { reviewAgain } from '../store/players.js';

const MOST_MEMBERS = 200;
const MOST_LEAGUES = 20;

/** The league's members, the founder first, if the asker is one of them. */
export async function fellowMembers(
  database: Database,
  leagueId: string,
  asker: Asker | undefined,
): Promise<Member[]> {
  const members = asker?.player ? await membersOf(database, leagueId) : [];
  if (!members.some(({ player_id }) => player_id === asker?.player?.id))
    throw refuse('not-found', 'This player is in no such league.');
  return members;
}

async function admit(
  transaction: Database,
  league_id: string,
  player_id: number,
  members: Member[],
): Promise<void> {
  if ((await leaguesOf(transaction, player_id)).length >= MOST_LEAGUES)
    throw refuse('too-many-leagues', `A player can be in at most ${MOST_LEAGUES} leagues.`);
  const seniority = (members.at(-1)?.seniority ?? 0) + 1;
  await addMember(transaction, { league_id, player_id, id: randomUUID(), seniority });
}

export function foundLeague(
  services: Services,
  asker: Asker,
  typed: string,
): Promise<{ id: string; invite: string }> {
  const name = services.readName(typed);
  if (name === null) throw refuse('bad-name', 'A league needs a name.');
  return services.database.transaction().execute(async (transaction) => {
    const player = await lockNamed(services, transaction, asker);
    const [id, invite] = [randomUUID(), newInvite('league')];
    await addLeague(transaction, { id, name, invite, created_at: Date.now() });
    await admit(transaction, id, player.id, []);
    return { id, invite };
  });
}

/** Gives the league's id, also to one who is in it already. */
export function joinLeague(services: Services, asker: Asker, invite: string): Promise<string> {
  return services.database.transaction().execute(async (transaction) => {
    const player = await lockNamed(services, transaction, asker);
    const league = await lockLeague(transaction, { invite });
    if (!league) throw noSuchInvite();
    const members = await membersOf(transaction, league.id);
    if (members.some(({ player_id }) => player_id === player.id)) return league.id;
    if (await isRemoved(transaction, { league_id: league.id, player_id: player.id }))
      throw refuse(
        'removed',
        'The founder has removed this player, who needs a new link to come back.',
      );
    if (members.length >= MOST_MEMBERS)
      throw refuse('full', `A league can have at most ${MOST_MEMBERS} members.`);
    await admit(transaction, league.id, player.id, members);
    return league.id;
  });
}

function checkFounder([founder]: Member[], asker: Asker): void {
  if (founder.player_id !== asker.player!.id)
    throw refuse('founder-only', "Only the league's founder can do that.");
}

/** `memberId` may be `me`. */
export async function removeMember(
  { database }: Services,
  asker: Asker,
  id: string,
  memberId: string,
): Promise<void> {
  const playerId = await database.transaction().execute(async (transaction) => {
    await lockLeague(transaction, { id });
    const members = await fellowMembers(transaction, id, asker);
    const isOwn = ({ player_id }: Member): boolean => player_id === asker.player!.id;
    const member = members.find((one) => (memberId === 'me' ? isOwn(one) : one.id === memberId));
    if (!member) throw refuse('not-found', 'The league has no such member.');
    if (!isOwn(member)) {
      checkFounder(members, asker);
      await noteRemoved(transaction, member);
    }
    await dropMember(transaction, member);
    return member.player_id;
  });
  await reviewAgain(database, [playerId]);
}

export function renewInvite({ database }: Services, asker: Asker, id: string): Promise<string> {
  return database.transaction().execute(async (transaction) => {
    await lockLeague(transaction, { id });
    checkFounder(await fellowMembers(transaction, id, asker), asker);
    const invite = newInvite('league');
    await changeInvite(transaction, id, invite);
    return invite;
  });
}
