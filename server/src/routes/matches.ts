// What only a match has. It is started, read and played through the routes of any run.
import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response';
import { z } from '@hono/zod-openapi';
import { addressOf } from '../http/address.js';
import type { App } from '../http/app-type.js';
import { playerOnly } from '../http/auth.js';
import { limited } from '../http/rate-limits.js';
import { ownSeat } from '../matches/match.js';
import { askRematch } from '../matches/seating.js';
import { matchAnswer } from '../matches/view.js';
import type { Services } from '../services.js';
import { matchEventSchema, matchSchema, seatedSchema } from './match-answer.js';
import { AS_PLAYER, json, refusals, runParam } from './schemas.js';

const NO_SUCH_MATCH = '`not-found`: this is no match, or the player has no seat in it.';

const resumption = z.object({
  'last-event-id': z
    .string()
    .optional()
    .describe('The `id` of the last event that came. The moves up to it are not sent again.'),
});

export function matchRoutes(app: App, services: Services): void {
  const { referee, config } = services;

  app.openapi(
    {
      method: 'get',
      path: '/v1/runs/{runId}/events',
      summary: "A match's changes, as server-sent events",
      description:
        'The first event comes at once. Each has the whole match but for the moves that have been sent, and its `id` is the `version`. A comment comes every 15 seconds. The stream stays open after the end.',
      security: AS_PLAYER,
      middleware: playerOnly(services),
      request: { params: runParam, headers: resumption },
      responses: {
        200: {
          description: "Each event's `data` is JSON.",
          content: { 'text/event-stream': { schema: matchEventSchema } },
        },
        ...refusals([401, 429], { 404: NO_SUCH_MATCH }),
      },
    },
    async (call) => {
      const { asker } = call.var;
      const match = await referee.read(asker, call.req.valid('param').runId);
      if (call.req.method === 'HEAD') return call.body(null, 200);
      referee.streams.open(call.env.outgoing, match, {
        playerId: asker.player!.id,
        address: addressOf(call, config.proxies),
        lastEventId: call.req.valid('header')['last-event-id'],
      });
      return RESPONSE_ALREADY_SENT;
    },
  );

  app.openapi(
    {
      method: 'post',
      path: '/v1/runs/{runId}/resign',
      summary: 'Gives a match up, or calls it off while it is not full',
      description: 'It changes nothing in a match that is over.',
      security: AS_PLAYER,
      middleware: playerOnly(services),
      request: { params: runParam },
      responses: {
        200: json(matchSchema, 'The match.'),
        ...refusals([401, 429], { 403: '`banned`.', 404: NO_SUCH_MATCH }),
      },
    },
    async (call) => {
      const { asker } = call.var;
      const match = await referee.resign(asker, call.req.valid('param').runId);
      return call.json(matchAnswer(match, ownSeat(match, asker.player?.id)), 200);
    },
  );

  app.openapi(
    {
      method: 'post',
      path: '/v1/runs/{runId}/rematch',
      summary: 'Seats both players at a new match, with sides swapped',
      description: 'Either player gets the same match, however often they ask.',
      security: AS_PLAYER,
      middleware: [playerOnly(services), limited(services, 'runsPerPlayer', 'runsPerAddress')],
      request: { params: runParam },
      responses: {
        200: json(seatedSchema, 'The new match.'),
        ...refusals([401, 429], {
          403: '`closed`, `readers-only`, `banned`, or `too-many-matches` for either player.',
          404: `${NO_SUCH_MATCH} Or it has no opponent.`,
          409: '`not-over`.',
        }),
      },
    },
    async (call) =>
      call.json(await askRematch(services, call.var.asker, call.req.valid('param').runId), 200),
  );
}
