// A board's results, winners and entrants.
import { z } from '@hono/zod-openapi';
import { newestEntrants } from '../desk/entrants.js';
import { entrantRows, entryRows, winnerRows } from '../desk/exports.js';
import type { App } from '../http/app-type.js';
import { spanOf } from '../periods.js';
import { refuse } from '../http-refusal.js';
import { boardNamed, type Services } from '../services.js';
import { findReplay } from '../store/entries.js';
import { bestEntries, newestEntries } from '../store/moderation.js';
import { iso } from '../time.js';
import { adminEntries, adminEntrySchema, answersSchema } from './admin-entry.js';
import { csv, csvAnswer } from './csv-answer.js';
import {
  FOR_ADMIN,
  boardParam,
  day,
  idText,
  json,
  jsonText,
  listLimit,
  period,
  refusals,
  replay,
  time,
  wholeParam,
} from './schemas.js';

export const page = z.object({
  limit: listLimit.default(50),
  offset: wholeParam(0, 1e9).default(0),
});

export const search = z
  .string()
  .regex(/^\P{Cc}{0,255}$/u, 'it must be text of up to 255 characters')
  .transform((text) => text.trim().normalize())
  .optional();

const entryQuery = page.extend({
  best: period
    .optional()
    .describe("Gives this period's ranking. Without it, every entry is listed, the newest first."),
  day: day.optional().describe('With `best`: a day in the period. The default is today.'),
  search: search.describe(
    "Without `best`: part of a name, or a whole code or reader's id, in any case.",
  ),
});

const winnerQuery = z.object({
  best: period.default('all'),
  day: day.optional().describe('A day in the period. Without it, every day or week is there.'),
  limit: wholeParam(1, 10_000).default(100).describe('How many of each period.'),
});

const entrant = z.object({ player: z.int(), time, answers: answersSchema });

export type AdminEntrant = z.infer<typeof entrant>;

export function adminEntryRoutes(app: App, services: Services): void {
  const { sideline: database, engine } = services;
  const common = { method: 'get' as const, ...FOR_ADMIN };

  app.openapi(
    {
      ...common,
      path: '/v1/admin/boards/{board}/entries',
      summary: "A board's entries, with their players",
      request: { params: boardParam, query: entryQuery },
      responses: {
        200: json(z.object({ entries: z.array(adminEntrySchema) }), 'The entries.'),
        ...refusals([400, 401, 404, 429]),
      },
    },
    async (call) => {
      const board = boardNamed(services, call.req.valid('param').board);
      const {
        best,
        day = board.calendar(Date.now()).today,
        search,
        ...page
      } = call.req.valid('query');
      const ranking = best && { edition_id: board.editionId, span: spanOf(best, day) };
      const entries = await (ranking
        ? bestEntries(database, board.name, ranking, page)
        : newestEntries(database, engine, board, page, search));
      return call.json({ entries: await adminEntries(database, board.name, entries) }, 200);
    },
  );

  app.openapi(
    {
      ...common,
      path: '/v1/admin/boards/{board}/entrants',
      summary: "Those who have filled in a board's entry form, whether or not they finished a run",
      request: {
        params: boardParam,
        query: page.extend({ search: search.describe('Part of an answer.') }),
      },
      responses: {
        200: json(z.object({ entrants: z.array(entrant) }), 'The newest players first.'),
        ...refusals([400, 401, 404, 429]),
      },
    },
    async (call) => {
      const { name } = boardNamed(services, call.req.valid('param').board);
      const { search, ...page } = call.req.valid('query');
      const found = await newestEntrants(database, engine, name, page, search);
      const entrants = found.map(({ playerId, time, answers }) => ({
        player: playerId,
        time: iso(time),
        answers,
      }));
      return call.json({ entrants }, 200);
    },
  );

  for (const [file, suffix, summary, rowsOf] of [
    ['entries', '', 'Every entry of a board as CSV, also those under earlier rules', entryRows],
    [
      'entrants',
      '-entrants',
      "The answers to a board's entry form as CSV, with their wording",
      entrantRows,
    ],
  ] as const) {
    app.openapi(
      {
        ...common,
        path: `/v1/admin/boards/{board}/${file}.csv`,
        summary,
        request: { params: boardParam },
        responses: { 200: csv('The oldest come first.'), ...refusals([401, 404, 429]) },
      },
      (call) => {
        const board = boardNamed(services, call.req.valid('param').board);
        return csvAnswer(call, board.name + suffix, rowsOf(database, board));
      },
    );
  }

  app.openapi(
    {
      ...common,
      path: '/v1/admin/boards/{board}/winners.csv',
      summary: 'The best of a day, a week or all time as CSV, with their codes and answers',
      request: { params: boardParam, query: winnerQuery },
      responses: { 200: csv('The winners.'), ...refusals([400, 401, 404, 429]) },
    },
    (call) => {
      const board = boardNamed(services, call.req.valid('param').board);
      const rows = winnerRows(database, board, call.req.valid('query'));
      return csvAnswer(call, `${board.name}-winners`, rows);
    },
  );

  app.openapi(
    {
      ...common,
      path: '/v1/admin/entries/{id}/replay',
      summary: "Any entry's replay, also where players may not see it",
      request: { params: z.object({ id: idText }) },
      responses: { 200: json(replay, 'The replay.'), ...refusals([401, 404, 429]) },
    },
    async (call) => {
      const found = await findReplay(database, call.req.valid('param').id);
      if (!found) throw refuse('not-found', 'There is no such entry.');
      return jsonText(found.body);
    },
  );
}
