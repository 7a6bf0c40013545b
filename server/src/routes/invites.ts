import { z } from '@hono/zod-openapi';
import type { App } from '../http/app-type.js';
import { askerOf, hasToken, playerOnly } from '../http/auth.js';
import { limited } from '../http/rate-limits.js';
import { isForMatch, noSuchInvite } from '../invites.js';
import { joinLeague } from '../leagues/membership.js';
import { seatOf } from '../matches/match.js';
import { invitedTo, joinMatch } from '../matches/seating.js';
import type { Services } from '../services.js';
import { findLeague, membersOf } from '../store/leagues.js';
import { seatedSchema } from './match-answer.js';
import { AS_ANYONE, AS_PLAYER, idText, json, refusals } from './schemas.js';

const preview = z
  .union([
    z.object({
      board: z.string(),
      from: z.string().nullable().describe('The name of the one who invites.'),
      isFull: z.boolean(),
      runId: z.string().optional().describe('If the asker has a seat in this match.'),
    }),
    z.object({
      league: z.object({ name: z.string(), size: z.int() }),
      id: z.string().optional().describe('If the asker is a member.'),
    }),
  ])
  .openapi('Invite');

const joined = z
  .union([seatedSchema, z.object({ league: z.string().describe('Its `id`.') })])
  .openapi('Joined');

async function previewOf(
  services: Services,
  invite: string,
  playerId: number | undefined,
): Promise<z.infer<typeof preview>> {
  if (isForMatch(invite)) {
    const match = await invitedTo(services, invite);
    const runId = seatOf(match, playerId) === undefined ? undefined : match.id;
    return { board: match.board, from: match.name_0, isFull: !!match.is_full, runId };
  }
  const league = await findLeague(services.database, invite);
  if (!league) throw noSuchInvite();
  const members = await membersOf(services.database, league.id);
  const isMember = members.some(({ player_id }) => player_id === playerId);
  return {
    league: { name: league.name, size: members.length },
    id: isMember ? league.id : undefined,
  };
}

export function inviteRoutes(app: App, services: Services): void {
  const common = {
    path: '/v1/invites/{invite}',
    request: { params: z.object({ invite: idText }) },
  };
  const gone = '`not-found`: it has lapsed, or has been renewed, closed or called off.';

  app.openapi(
    {
      ...common,
      method: 'get',
      summary: 'What an invitation leads to. It takes no seat',
      security: AS_ANYONE,
      responses: { 200: json(preview, 'A match or a league.'), ...refusals([401], { 404: gone }) },
    },
    async (call) => {
      const asker = hasToken(call) ? await askerOf(services, call) : undefined;
      return call.json(
        await previewOf(services, call.req.valid('param').invite, asker?.player?.id),
        200,
      );
    },
  );

  app.openapi(
    {
      ...common,
      method: 'post',
      summary: 'Takes the second seat of a match, or joins a league',
      description: 'One who is in already gets the same answer.',
      security: AS_PLAYER,
      middleware: [playerOnly(services), limited(services, 'runsPerPlayer', 'runsPerAddress')],
      responses: {
        200: json(joined, 'The player is in.'),
        ...refusals([401, 429], {
          403: '`closed`, `readers-only`, `too-many-matches`, `too-many-leagues`, `removed` or `banned`.',
          404: gone,
          409: '`full`.',
        }),
      },
    },
    async (call) => {
      const { invite } = call.req.valid('param');
      const { asker } = call.var;
      if (isForMatch(invite)) return call.json(await joinMatch(services, asker, invite), 200);
      return call.json({ league: await joinLeague(services, asker, invite) }, 200);
    },
  );
}
