// Who comes to a board, and who comes back.
import { z } from '@hono/zod-openapi';
import { ALL_DAYS } from '../desk/exports.js';
import { readAudience } from '../desk/visits.js';
import type { App } from '../http/app-type.js';
import { boardNamed, type Services } from '../services.js';
import { csv, csvAnswer } from './csv-answer.js';
import { FOR_ADMIN, boardParam, day, json, listLimit, refusals } from './schemas.js';

const activity = z.object({ day, plays: z.int(), finishes: z.int() });

const audience = activity.extend({
  newPlayers: z.int().describe('Those who began their first run on this board.'),
  returningPlayers: z.int(),
  backAfterDay: z.int().describe('How many of the new players played on the next day.'),
  backAfterWeek: z.int().describe('How many of them played 7 to 13 days later.'),
});

export function adminAudienceRoutes(app: App, services: Services): void {
  const { sideline } = services;

  for (const [ending, summary, schema] of [
    ['days', 'Plays and finishes by day', activity],
    ['audience', 'Plays, and new and returning players, by day', audience],
  ] as const) {
    app.openapi(
      {
        ...FOR_ADMIN,
        method: 'get',
        path: `/v1/admin/boards/{board}/${ending}`,
        summary,
        request: { params: boardParam, query: z.object({ limit: listLimit.default(30) }) },
        responses: {
          200: json(
            z.object({ days: z.array(schema) }),
            'The latest days with a play, the latest first. A weekly board has one for each week.',
          ),
          ...refusals([400, 401, 404, 429]),
        },
      },
      async (call) => {
        const { name } = boardNamed(services, call.req.valid('param').board);
        const days = await readAudience(sideline, name, call.req.valid('query').limit);
        return call.json({ days: days.map((one) => schema.parse(one)) }, 200);
      },
    );
  }

  app.openapi(
    {
      ...FOR_ADMIN,
      method: 'get',
      path: '/v1/admin/boards/{board}/audience.csv',
      summary: 'Plays, and new and returning players, on every day',
      request: { params: boardParam },
      responses: { 200: csv('The days, the earliest first.'), ...refusals([401, 404, 429]) },
    },
    async (call) => {
      const { name } = boardNamed(services, call.req.valid('param').board);
      const columns = audience.keyof().options;
      const days = (await readAudience(sideline, name, ALL_DAYS)).reverse();
      const rows = days.map((one) => columns.map((column) => one[column]));
      return csvAnswer(call, `${name}-audience`, [[columns, ...rows]]);
    },
  );
}
