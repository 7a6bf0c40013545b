// What the admin can do to a player.
import { z } from '@hono/zod-openapi';
import type { Flag } from '../database/tables.js';
import type { App } from '../http/app-type.js';
import { FORM_BYTES, smallBody } from '../http/small-body.js';
import { refuse } from '../http-refusal.js';
import type { Services } from '../services.js';
import { erasePlayer, markPlayer } from '../store/removal.js';
import { FOR_ADMIN, json, refusals, wholeParam } from './schemas.js';

const params = z.object({ player: wholeParam(1, Number.MAX_SAFE_INTEGER) });

const marks = z.strictObject({
  nameHidden: z
    .boolean()
    .describe('No list shows any name of this player, whatever it is changed to.'),
  banned: z
    .boolean()
    .describe('The player is in no list, and can neither start a run nor hand one in.'),
});

export type Marks = z.infer<typeof marks>;

const flagOf = (isSet: boolean | undefined): Flag | undefined =>
  isSet === undefined ? undefined : isSet ? 1 : 0;

const noSuchPlayer = (): Error => refuse('not-found', 'There is no such player.');

export function adminPlayerRoutes(app: App, services: Services): void {
  const { database, lists } = services;
  const common = { path: '/v1/admin/players/{player}', ...FOR_ADMIN };

  app.openapi(
    {
      ...common,
      method: 'patch',
      summary: "Hides a player's names or bans the player, on every board",
      description: 'Either holds until the admin lifts it, even if the player erases everything.',
      middleware: smallBody(FORM_BYTES),
      request: {
        params,
        body: { required: true, ...json(marks.partial(), 'The marks to change.') },
      },
      responses: {
        200: json(marks, 'The marks now.'),
        ...refusals([400, 401, 404, 413, 415, 429]),
      },
    },
    async (call) => {
      const { nameHidden, banned } = call.req.valid('json');
      const changes = { is_name_hidden: flagOf(nameHidden), is_banned: flagOf(banned) };
      const player = await markPlayer(database, call.req.valid('param').player, changes);
      if (!player) throw noSuchPlayer();
      lists.clear();
      return call.json({ nameHidden: !!player.is_name_hidden, banned: !!player.is_banned }, 200);
    },
  );

  app.openapi(
    {
      ...common,
      method: 'delete',
      summary: "Erases a player's names, entries and replays, as the player can",
      request: { params },
      responses: { 204: { description: 'They are gone.' }, ...refusals([400, 401, 404, 429]) },
    },
    async (call) => {
      if (!(await erasePlayer(services, call.req.valid('param').player))) throw noSuchPlayer();
      lists.clear();
      return call.body(null, 204);
    },
  );
}
