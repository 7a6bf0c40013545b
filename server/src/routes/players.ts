import { randomBytes } from 'node:crypto';
import { z } from '@hono/zod-openapi';
import { hash } from '../hash.js';
import type { App } from '../http/app-type.js';
import { playerOnly } from '../http/auth.js';
import { limited } from '../http/rate-limits.js';
import { FORM_BYTES, smallBody } from '../http/small-body.js';
import { rename } from '../play/naming.js';
import type { Services } from '../services.js';
import { enrolPlayer } from '../store/players.js';
import { erasePlayer } from '../store/removal.js';
import { AS_PLAYER, json, refusals } from './schemas.js';

const naming = z.object(
  {
    name: z
      .string('it must be text')
      .describe('Up to 24 characters. A blank one removes the name.'),
  },
  'it must be an object with name',
);

export function playerRoutes(app: App, services: Services): void {
  const { database, lists } = services;

  app.openapi(
    {
      method: 'post',
      path: '/v1/players',
      summary: 'Makes an anonymous player',
      description: 'The token serves every board of this server. It is shown once, so keep it.',
      middleware: limited(services, 'playersPerAddress'),
      responses: {
        201: json(z.object({ token: z.string() }), 'The new player.'),
        ...refusals([429]),
      },
    },
    async (call) => {
      const token = randomBytes(24).toString('base64url');
      await enrolPlayer(database, hash(token), null);
      return call.json({ token }, 201);
    },
  );

  app.openapi(
    {
      method: 'put',
      path: '/v1/players/me',
      summary: "Sets the player's name, on every board and entry",
      description: "From then on the `name` in a reader's JWT is not used.",
      security: AS_PLAYER,
      middleware: [
        playerOnly(services),
        limited(services, 'resultsPerPlayer', 'resultsPerAddress'),
        smallBody(FORM_BYTES),
      ],
      request: { body: { required: true, ...json(naming, 'The name.') } },
      responses: {
        200: json(z.object({ name: z.string().nullable() }), 'The name as it is shown.'),
        ...refusals([400, 401, 413, 415, 429], { 403: '`banned`.', 422: '`bad-name`.' }),
      },
    },
    async (call) => {
      const name = await rename(services, call.var.asker, call.req.valid('json').name);
      return call.json({ name }, 200);
    },
  );

  app.openapi(
    {
      method: 'delete',
      path: '/v1/players/me',
      summary: "Erases the player's name, record, answers, entries and replays",
      description:
        'Open runs are closed. The token stays good, and spent attempts, a reward and a ban stay too.',
      security: AS_PLAYER,
      middleware: playerOnly(services),
      responses: { 204: { description: 'They are gone.' }, ...refusals([401]) },
    },
    async (call) => {
      const { player } = call.var.asker;
      if (player) await erasePlayer(services, player.id);
      lists.clear();
      return call.body(null, 204);
    },
  );
}
