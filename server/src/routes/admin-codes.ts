// A board's stock of codes.
import { z } from '@hono/zod-openapi';
import type { Board } from '../board.js';
import { verbatim, type Cell } from '../csv.js';
import type { Database } from '../database/tables.js';
import { readCodeSheet } from '../desk/code-sheet.js';
import { allCodes, countNew } from '../desk/code-stock.js';
import type { App } from '../http/app-type.js';
import { smallBody } from '../http/small-body.js';
import { refuse } from '../http-refusal.js';
import { boardNamed, type Services } from '../services.js';
import { addCodes, dropCodesLeft } from '../store/codes.js';
import { iso } from '../time.js';
import { IN_CONFIG, refuseInConfig, UPLOAD_BYTES } from './admin-settings.js';
import { csv, csvAnswer } from './csv-answer.js';
import { FOR_ADMIN, boardParam, json, refusals, wholeParam } from './schemas.js';

const SHOWN_ROWS = 8;
const SHOWN_COLUMNS = 12;
const SHOWN_LETTERS = 60;

const tierQuery = z.object({
  tier: wholeParam(0, 9999)
    .default(0)
    .describe("The reward's `tier`, which is its place from 0 unless it is set."),
});

const sheetQuery = z.object({
  column: wholeParam(1, 20_000).optional().describe('The column with the codes, from 1.'),
  firstRow: wholeParam(1, 1e7).optional().describe('The row of the first code, from 1.'),
});

const sheet = {
  description:
    'Codes a line each, or a sheet as CSV or with tabs, in UTF-8. Up to 5 MB, of any type.',
  content: { 'text/csv': { schema: { type: 'string' as const } } },
};

const counts = z.object({
  added: z.int(),
  repeated: z.int().describe('Twice in the sheet, or known already on any board.'),
});

const preview = counts.extend({
  rows: z.array(z.object({ number: z.int(), cells: z.array(z.string()) })).describe('Its top.'),
  column: z.int().nullable(),
  firstRow: z.int(),
  first: z.array(z.string()).describe('The first few codes.'),
  last: z.string().nullable(),
  problem: z.string().nullable().describe('Why an upload would be refused.'),
});

export type SheetPreview = z.infer<typeof preview>;

async function* codeRows(database: Database, { name, rewards }: Board): AsyncGenerator<Cell[][]> {
  yield [['code', 'tier', 'label', 'given', 'player']];
  const labels = new Map(rewards.map(({ tier, label }) => [tier, verbatim(label ?? null)]));
  for await (const codes of allCodes(database, name)) {
    yield codes.map(({ code, tier, given_at, player_id }) => {
      const given = given_at === null ? null : iso(given_at);
      return [verbatim(code), tier, labels.get(tier) ?? null, given, player_id];
    });
  }
}

export function adminCodeRoutes(app: App, services: Services): void {
  const { database, sideline } = services;
  const path = '/v1/admin/boards/{board}/codes';

  app.openapi(
    {
      ...FOR_ADMIN,
      method: 'post',
      path,
      summary: "Adds codes to one of a board's rewards, from a spreadsheet's text",
      description:
        'Headings, other columns and blank rows are left out. Sending it again does no harm.',
      middleware: smallBody(UPLOAD_BYTES),
      request: { params: boardParam, query: tierQuery.extend(sheetQuery.shape), body: sheet },
      responses: {
        200: json(counts, 'They are added.'),
        ...refusals([400, 401, 404, 413, 429], IN_CONFIG),
      },
    },
    async (call) => {
      const { name, rewards } = boardNamed(services, call.req.valid('param').board);
      const { tier, ...choice } = call.req.valid('query');
      refuseInConfig(services, name);
      if (!rewards.some((reward) => reward.tier === tier))
        throw refuse('not-found', `This board has no reward with the tier ${tier}.`);
      const { codes, problem } = await readCodeSheet(await call.req.text(), choice);
      if (problem) throw refuse('bad-request', problem);
      return call.json(await addCodes(database, name, tier, codes), 200);
    },
  );

  app.openapi(
    {
      ...FOR_ADMIN,
      method: 'post',
      path: '/v1/admin/codes/preview',
      summary: "Tells how a spreadsheet's text would be read, and adds nothing",
      middleware: smallBody(UPLOAD_BYTES),
      request: { query: sheetQuery, body: sheet },
      responses: { 200: json(preview, 'What was read.'), ...refusals([400, 401, 413, 429]) },
    },
    async (call) => {
      const text = await call.req.text();
      const { codes, rows, ...reading } = await readCodeSheet(text, call.req.valid('query'));
      const added = await countNew(sideline, codes);
      const top = rows.slice(0, SHOWN_ROWS).map(({ number, cells }) => ({
        number,
        cells: cells.slice(0, SHOWN_COLUMNS).map((cell) => cell.slice(0, SHOWN_LETTERS)),
      }));
      const ends = { first: codes.slice(0, SHOWN_ROWS), last: codes.at(-1) ?? null };
      return call.json(
        { ...reading, ...ends, rows: top, added, repeated: codes.length - added },
        200,
      );
    },
  );

  app.openapi(
    {
      ...FOR_ADMIN,
      method: 'delete',
      path,
      summary: "Withdraws those of a reward's codes that have not been given",
      request: { params: boardParam, query: tierQuery },
      responses: {
        200: json(z.object({ withdrawn: z.int() }), 'They are withdrawn.'),
        ...refusals([400, 401, 404, 429], IN_CONFIG),
      },
    },
    async (call) => {
      const { name } = boardNamed(services, call.req.valid('param').board);
      refuseInConfig(services, name);
      const withdrawn = await dropCodesLeft(database, name, call.req.valid('query').tier);
      return call.json({ withdrawn }, 200);
    },
  );

  app.openapi(
    {
      ...FOR_ADMIN,
      method: 'get',
      path: `${path}.csv`,
      summary: "A board's codes, with when each was given and to whom",
      request: { params: boardParam },
      responses: { 200: csv('The codes.'), ...refusals([401, 404, 429]) },
    },
    (call) => {
      const board = boardNamed(services, call.req.valid('param').board);
      return csvAnswer(call, `${board.name}-codes`, codeRows(sideline, board));
    },
  );
}
