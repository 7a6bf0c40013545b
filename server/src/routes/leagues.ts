// A league's lists are in scores.ts, and joining one is in invites.ts.
import { z } from '@hono/zod-openapi';
import type { App } from '../http/app-type.js';
import { playerOnly } from '../http/auth.js';
import { limited } from '../http/rate-limits.js';
import { FORM_BYTES, smallBody } from '../http/small-body.js';
import { fellowMembers, foundLeague, removeMember, renewInvite } from '../leagues/membership.js';
import type { Services } from '../services.js';
import { leaguesOf } from '../store/leagues.js';
import { AS_PLAYER, idText, json, refusals } from './schemas.js';

const params = z.object({ id: idText });

const founding = z.object(
  { name: z.string('it must be text').describe('Up to 24 characters.') },
  'it must be an object with name',
);

const leagues = z
  .object({
    leagues: z
      .array(
        z.object({
          id: z.string(),
          name: z.string(),
          size: z.int(),
          isFounder: z.boolean(),
          invite: z.string(),
        }),
      )
      .describe('The oldest first.'),
  })
  .openapi('Leagues');

const members = z
  .object({
    members: z
      .array(
        z.object({
          id: z.string().describe('It holds only in this league.'),
          name: z.string().nullable(),
          isFounder: z.boolean(),
          isOwn: z.boolean(),
        }),
      )
      .describe('In the order in which they joined.'),
  })
  .openapi('Members');

const OUTSIDER = { 404: '`not-found`: the player is in no such league.' };
const NOT_FOUNDER = { 403: '`founder-only`.', ...OUTSIDER };

export function leagueRoutes(app: App, services: Services): void {
  const { database } = services;
  const common = { security: AS_PLAYER, middleware: playerOnly(services) };
  const rate = limited(services, 'runsPerPlayer', 'runsPerAddress');

  app.openapi(
    {
      ...common,
      method: 'post',
      path: '/v1/leagues',
      summary: 'Founds a league, which has a list on every board',
      middleware: [playerOnly(services), rate, smallBody(FORM_BYTES)],
      request: { body: { required: true, ...json(founding, 'Its name.') } },
      responses: {
        201: json(z.object({ id: z.string(), invite: z.string() }), 'The league.'),
        ...refusals([400, 401, 413, 415, 429], {
          403: '`too-many-leagues` or `banned`.',
          422: '`bad-name`.',
        }),
      },
    },
    async (call) =>
      call.json(await foundLeague(services, call.var.asker, call.req.valid('json').name), 201),
  );

  app.openapi(
    {
      ...common,
      method: 'get',
      path: '/v1/leagues',
      summary: "The player's leagues",
      responses: { 200: json(leagues, 'The leagues.'), ...refusals([401]) },
    },
    async (call) => {
      const { player } = call.var.asker;
      const found = player ? await leaguesOf(database, player.id) : [];
      const shown = found.map(({ id, name, size, founder, invite }) => ({
        id,
        name,
        size,
        isFounder: founder === player!.id,
        invite,
      }));
      return call.json({ leagues: shown }, 200);
    },
  );

  app.openapi(
    {
      ...common,
      method: 'get',
      path: '/v1/leagues/{id}/members',
      summary: "A league's members",
      request: { params },
      responses: { 200: json(members, 'The members.'), ...refusals([401], OUTSIDER) },
    },
    async (call) => {
      const { asker } = call.var;
      const found = await fellowMembers(database, call.req.valid('param').id, asker);
      const shown = found.map(({ id, name, player_id }, place) => ({
        id,
        name,
        isFounder: place === 0,
        isOwn: player_id === asker.player!.id,
      }));
      return call.json({ members: shown }, 200);
    },
  );

  app.openapi(
    {
      ...common,
      method: 'delete',
      path: '/v1/leagues/{id}/members/{member}',
      summary: 'Leaves a league, or as its founder removes a member',
      description:
        'One who is removed cannot come back by the same link. A founder who leaves hands over to the longest-standing member, and the last to leave ends the league.',
      request: { params: params.extend({ member: idText.describe("A member's `id`, or `me`.") }) },
      responses: { 204: { description: 'The member is out.' }, ...refusals([401], NOT_FOUNDER) },
    },
    async (call) => {
      const { id, member } = call.req.valid('param');
      await removeMember(services, call.var.asker, id, member);
      return call.body(null, 204);
    },
  );

  app.openapi(
    {
      ...common,
      method: 'post',
      path: '/v1/leagues/{id}/invite',
      summary: "Renews a league's link, so that the old one lets nobody in",
      middleware: [playerOnly(services), rate],
      request: { params },
      responses: {
        200: json(z.object({ invite: z.string() }), 'The new invitation.'),
        ...refusals([401, 429], NOT_FOUNDER),
      },
    },
    async (call) => {
      const invite = await renewInvite(services, call.var.asker, call.req.valid('param').id);
      return call.json({ invite }, 200);
    },
  );
}
