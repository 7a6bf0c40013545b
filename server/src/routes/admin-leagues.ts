// The players' leagues, which only the admin can list from outside.
import { z } from '@hono/zod-openapi';
import type { App } from '../http/app-type.js';
import { refuse } from '../http-refusal.js';
import type { Services } from '../services.js';
import { closeLeague, listLeagues } from '../store/leagues.js';
import { iso } from '../time.js';
import { page, search } from './admin-entries.js';
import { FOR_ADMIN, idText, json, refusals, time } from './schemas.js';

const league = z.object({ id: z.string(), name: z.string(), size: z.int(), createdAt: time });

export type AdminLeague = z.infer<typeof league>;

export function adminLeagueRoutes(app: App, { database, sideline, engine }: Services): void {
  app.openapi(
    {
      ...FOR_ADMIN,
      method: 'get',
      path: '/v1/admin/leagues',
      summary: 'The leagues that players have founded',
      request: { query: page.extend({ search: search.describe('Part of a name.') }) },
      responses: {
        200: json(z.object({ leagues: z.array(league) }), 'The newest first.'),
        ...refusals([400, 401, 429]),
      },
    },
    async (call) => {
      const { search = '', ...page } = call.req.valid('query');
      const found = await listLeagues(sideline, engine, { search, ...page });
      return call.json(
        { leagues: found.map((one) => ({ ...one, createdAt: iso(one.createdAt) })) },
        200,
      );
    },
  );

  app.openapi(
    {
      ...FOR_ADMIN,
      method: 'delete',
      path: '/v1/admin/leagues/{id}',
      summary: 'Closes a league. Its members keep their results',
      request: { params: z.object({ id: idText }) },
      responses: { 204: { description: 'It is gone.' }, ...refusals([401, 404, 429]) },
    },
    async (call) => {
      if (!(await closeLeague(database, call.req.valid('param').id)))
        throw refuse('not-found', 'There is no such league.');
      return call.body(null, 204);
    },
  );
}
