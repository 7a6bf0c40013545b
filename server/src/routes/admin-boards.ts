// What the admin can read.
import { ReadableStream as NodeStream } from 'node:stream/web';
import { z } from '@hono/zod-openapi';
import { stateOf, type Board } from '../board.js';
import { BYTE_ORDER_MARK, csvLines, verbatim } from '../csv.js';
import type { Database } from '../database/tables.js';
import type { App } from '../http/app-type.js';
import { spanOf } from '../periods.js';
import { refuse } from '../refused.js';
import { boardNamed, type Services } from '../services.js';
import { readActivity } from '../store/activity.js';
import { countCodes } from '../store/codes.js';
import { editionsOf } from '../store/editions.js';
import { findReplay } from '../store/entries.js';
import { allEntries, bestEntries, newestEntries } from '../store/moderation.js';
import { totalOf } from '../store/tallies.js';
import { adminEntry, adminEntrySchema, type AdminEntry } from './admin-entry.js';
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
  wholeParam,
} from './schemas.js';

const summary = z.object({
  name: z.string(),
  game: z.string(),
  variant: z.string(),
  state: z.enum(['upcoming', 'open', 'closed']),
  day: day.describe("Today, in the board's time zone."),
  players: z.int().describe('Those in the ranking of all time.'),
  codes: z.object({ given: z.int(), left: z.int() }).optional(),
});

export type BoardSummary = z.infer<typeof summary>;

const overview = z.object({
  boards: z.array(summary),
  warnings: z.array(z.string()).describe('What requests have shown to be wrong with the config.'),
});

export type Overview = z.infer<typeof overview>;

const entryQuery = z.object({
  best: period
    .optional()
    .describe("Gives this period's ranking. Without it, every entry is listed, the newest first."),
  day: day.optional().describe('With `best`: a day in the period. The default is today.'),
  search: z
    .string()
    .regex(/^\P{Cc}{0,255}$/u, 'it must be text of up to 255 characters')
    .optional()
    .describe("Without `best`: part of a name, or a whole code or reader's id, in any case."),
  limit: listLimit.default(50),
  offset: wholeParam(0, 1e9).default(0),
});

const activity = z.object({ day, plays: z.int(), finishes: z.int() });

export type Activity = z.infer<typeof activity>;

async function summariesOf(database: Database, boards: Iterable<Board>): Promise<BoardSummary[]> {
  const codes = await countCodes(database);
  const now = Date.now();
  const summaries: BoardSummary[] = [];
  for (const board of boards) {
    const { name, game, variant, editionId, rewards } = board;
    summaries.push({
      name,
      game,
      variant,
      state: stateOf(board, now),
      day: board.calendar(now).today,
      players: await totalOf(database, { edition_id: editionId, span: 'all' }),
      codes: rewards.length > 0 ? (codes.get(name) ?? { given: 0, left: 0 }) : undefined,
    });
  }
  return summaries;
}

function exported(entry: AdminEntry): AdminEntry {
  const [name, reader, reward] = [entry.name, entry.reader, entry.reward].map(verbatim);
  return { ...entry, name, reader, reward };
}

async function* csvOf(database: Database, board: string): AsyncGenerator<Buffer> {
  const columns = adminEntrySchema.keyof().options;
  yield Buffer.from(BYTE_ORDER_MARK + csvLines([[...columns, 'game', 'variant']]));
  for (const { id, game, variant } of await editionsOf(database, board)) {
    for await (const entries of allEntries(database, board, id)) {
      const rows = entries.map(adminEntry).map(exported);
      yield Buffer.from(
        csvLines(rows.map((entry) => [...columns.map((column) => entry[column]), game, variant])),
      );
    }
  }
}

export function adminBoardRoutes(app: App, services: Services): void {
  const { sideline: database, engine } = services;
  const common = { method: 'get' as const, ...FOR_ADMIN };

  app.openapi(
    {
      ...common,
      path: '/v1/admin/boards',
      summary: 'Every board',
      responses: {
        200: json(overview, 'The boards.'),
        ...refusals([401, 429]),
      },
    },
    async (exchange) => {
      const boards = await summariesOf(database, services.boards.values());
      return exchange.json({ boards, warnings: [...services.warnings] }, 200);
    },
  );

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
    async (exchange) => {
      const board = boardNamed(services, exchange.req.valid('param').board);
      const {
        best,
        day = board.calendar(Date.now()).today,
        search,
        ...page
      } = exchange.req.valid('query');
      const ranking = best && { edition_id: board.editionId, span: spanOf(best, day) };
      const entries = await (ranking
        ? bestEntries(database, board.name, ranking, page)
        : newestEntries(database, engine, board, page, search?.trim().normalize()));
      return exchange.json({ entries: entries.map(adminEntry) }, 200);
    },
  );

  app.openapi(
    {
      ...common,
      path: '/v1/admin/boards/{board}/entries.csv',
      summary: 'Every entry of a board as CSV, also those under earlier rules',
      description:
        'Text that a spreadsheet would take for a formula, another number or a date gets an apostrophe before it.',
      request: { params: boardParam },
      responses: {
        200: {
          description: 'The entries, the oldest first.',
          content: { 'text/csv': { schema: z.string() } },
        },
        ...refusals([401, 404, 429]),
      },
    },
    (exchange) => {
      const { name } = boardNamed(services, exchange.req.valid('param').board);
      return exchange.body(NodeStream.from(csvOf(database, name)) as ReadableStream, 200, {
        // So that a failure halfway breaks the download, and leaves no file that looks whole.
        'transfer-encoding': 'chunked',
        'content-type': 'text/csv; charset=utf-8',
        'content-disposition': `attachment; filename="${name}.csv"`,
      });
    },
  );

  app.openapi(
    {
      ...common,
      path: '/v1/admin/boards/{board}/days',
      summary: 'Plays and finishes by day',
      request: { params: boardParam, query: z.object({ limit: listLimit.default(30) }) },
      responses: {
        200: json(
          z.object({ days: z.array(activity) }),
          'The latest days with a play, the latest first.',
        ),
        ...refusals([400, 401, 404, 429]),
      },
    },
    async (exchange) => {
      const { name } = boardNamed(services, exchange.req.valid('param').board);
      const days = await readActivity(database, name, exchange.req.valid('query').limit);
      return exchange.json({ days }, 200);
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
    async (exchange) => {
      const found = await findReplay(database, exchange.req.valid('param').id);
      if (!found) throw refuse('not-found', 'There is no such entry.');
      return jsonText(found.body);
    },
  );
}
