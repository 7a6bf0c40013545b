// Making, changing, closing and deleting boards.
import { z } from '@hono/zod-openapi';
import { messageOf } from '../../../src/core/values.js';
import { stateOf, type Board } from '../board.js';
import type { BoardConfig } from '../config/board.js';
import { deleteUnplayed, storeBoard } from '../desk/board-store.js';
import { gameForms } from '../desk/game-forms.js';
import { knownRules } from '../games.js';
import type { App } from '../http/app-type.js';
import { smallBody } from '../http/small-body.js';
import { refuse } from '../http-refusal.js';
import { boardNamed, type Services } from '../services.js';
import { descriptionOf, titleOf } from '../site/wording.js';
import { addCodes } from '../store/codes.js';
import { gamesPlayed, startsAfresh } from '../store/editions.js';
import { totalOf } from '../store/tallies.js';
import { iso } from '../time.js';
import { detailAnswer, detailOf } from './admin-boards.js';
import { FOR_ADMIN, boardParam, json, options, refusals } from './schemas.js';

/** Codes may come with a board, so both have one limit. */
export const UPLOAD_BYTES = 5_000_000;

export const IN_CONFIG = { 409: '`in-config`: the config holds this board.' };

const texts = z.record(z.string(), z.string());

const written = {
  required: true,
  ...json(z.unknown().openapi({ type: 'object' }), 'The board, as it is written in the config.'),
};

const verdict = z.object({
  faults: z
    .array(z.object({ field: z.string(), problem: z.string() }))
    .describe('What is wrong with it, each at a place such as `rewards.0.score`.'),
  reading: z
    .object({
      title: z.string(),
      description: z.string(),
      options,
      attributes: texts,
      styles: texts,
      puzzles: z.record(z.string(), options),
      startsAfresh: z.boolean().describe('The lists would not be those that it has now.'),
      players: z.int().describe('Those who are in its ranking of all time now.'),
    })
    .optional()
    .describe('How it was understood, if it has no fault.'),
});

export type Verdict = z.infer<typeof verdict>;

export function refuseInConfig({ keeper }: Services, name: string): void {
  if (keeper.isInConfig(name))
    throw refuse('in-config', 'The config holds this board, so it can only be changed there.');
}

const changed = (): Error => refuse('changed', 'Someone else has changed this board meanwhile.');

/** The revision that a request means to replace: `null` for none, and `undefined` for any. */
function revisionAsked(headers: Record<string, string | undefined>): string | null | undefined {
  if (headers['if-none-match'] === '*') return null;
  const tag = headers['if-match']?.replace(/^W\/|"/g, '');
  return tag === '*' ? undefined : tag;
}

async function readingOf(
  { sideline }: Services,
  before: Board | undefined,
  after: BoardConfig,
): Promise<Verdict['reading']> {
  const ranking = before && { edition_id: before.editionId, span: 'all' };
  return {
    title: titleOf(after),
    description: descriptionOf(after),
    options: after.options,
    ...after.look,
    puzzles: Object.fromEntries([...after.puzzles].map(([day, { options }]) => [day, options])),
    startsAfresh: !!before && startsAfresh(before, after),
    players: ranking ? await totalOf(sideline, ranking) : 0,
  };
}

export function adminSettingsRoutes(app: App, services: Services): void {
  const { database, sideline, boards, games, keeper } = services;
  const path = '/v1/admin/boards/{board}';

  app.openapi(
    {
      ...FOR_ADMIN,
      method: 'get',
      path: '/v1/admin/games',
      summary: 'The games that a board can have, with the declarations of their options',
      responses: {
        200: json(z.object({ games: z.array(z.looseObject({ id: z.string() })) }), 'The games.'),
        ...refusals([401, 429]),
      },
    },
    async (call) => {
      const ids = knownRules(games, await gamesPlayed(sideline)).map(({ game }) => game);
      return call.json({ games: (await gameForms(games, ids)) as { id: string }[] }, 200);
    },
  );

  app.openapi(
    {
      ...FOR_ADMIN,
      method: 'put',
      path,
      summary: 'Makes or changes a board',
      description: 'Any codes in it are added to those that the board has. None is withdrawn.',
      middleware: smallBody(UPLOAD_BYTES),
      request: {
        params: boardParam,
        headers: z.object({
          'if-match': z.string().optional().describe('Changes only this `revision`.'),
          'if-none-match': z.string().optional().describe('With `*`, only makes a new board.'),
        }),
        body: written,
      },
      responses: {
        200: detailAnswer('It is changed.'),
        201: detailAnswer('It is made.'),
        ...refusals([400, 401, 404, 413, 415, 429], {
          ...IN_CONFIG,
          412: '`changed`: the board is not as the header says, and nothing was written.',
        }),
      },
    },
    async (call) => {
      const { board: name } = call.req.valid('param');
      refuseInConfig(services, name);
      const board = await keeper.read(name, call.req.valid('json'));
      if (Array.isArray(board)) throw refuse('bad-request', board.map(messageOf).join('\n'));
      const isNew = keeper.revisionOf(name) === undefined;
      const over = revisionAsked(call.req.valid('header'));
      if (!(await storeBoard(database, name, board.settings, over)))
        throw over === null
          ? refuse('changed', 'There is a board of this name already.')
          : changed();
      for (const { tier, codes } of board.rewards) await addCodes(database, name, tier, codes);
      await keeper.follow();
      const stored = await detailOf(services, name);
      call.header('etag', `"${stored.revision}"`);
      return isNew ? call.json(stored, 201) : call.json(stored, 200);
    },
  );

  app.openapi(
    {
      ...FOR_ADMIN,
      method: 'post',
      path: `${path}/check`,
      summary: 'Tells what `PUT` would make of a board, and changes nothing',
      middleware: smallBody(UPLOAD_BYTES),
      request: { params: boardParam, body: written },
      responses: {
        200: json(verdict, 'The verdict.'),
        ...refusals([400, 401, 404, 413, 415, 429]),
      },
    },
    async (call) => {
      const { board: name } = call.req.valid('param');
      const board = await keeper.read(name, call.req.valid('json'));
      if (!Array.isArray(board))
        return call.json(
          { faults: [], reading: await readingOf(services, boards.get(name), board) },
          200,
        );
      const faults = board.map(({ path, problem }) => ({
        field: path.slice(2).join('.'),
        problem,
      }));
      return call.json({ faults }, 200);
    },
  );

  app.openapi(
    {
      ...FOR_ADMIN,
      method: 'post',
      path: `${path}/close`,
      summary: 'Closes a board now. Its lists, codes and answers stay',
      request: { params: boardParam },
      responses: {
        200: detailAnswer('It is closed.'),
        ...refusals([401, 404, 429], {
          ...IN_CONFIG,
          412: '`changed`: it was being edited. Try again.',
        }),
      },
    },
    async (call) => {
      const board = boardNamed(services, call.req.valid('param').board);
      const { name, settings, opens } = board;
      refuseInConfig(services, name);
      const now = Date.now();
      if (stateOf(board, now) !== 'closed') {
        const hasOpened = opens !== undefined && opens < now;
        const closed = {
          ...settings,
          opens: hasOpened ? settings.opens : undefined,
          closes: iso(now),
        };
        if (!(await storeBoard(database, name, closed, keeper.revisionOf(name)))) throw changed();
        await keeper.follow();
      }
      return call.json(await detailOf(services, name), 200);
    },
  );

  app.openapi(
    {
      ...FOR_ADMIN,
      method: 'delete',
      path,
      summary: 'Deletes a board that nobody has played, with its codes',
      request: { params: boardParam },
      responses: {
        204: { description: 'It is gone.' },
        ...refusals([401, 404, 429], {
          409: `${IN_CONFIG[409]} \`played\`: it can only be closed.`,
        }),
      },
    },
    async (call) => {
      const { name } = boardNamed(services, call.req.valid('param').board);
      refuseInConfig(services, name);
      if (!(await deleteUnplayed(database, name)))
        throw refuse('played', 'This board has been played, so it can only be closed.');
      await keeper.follow();
      return call.body(null, 204);
    },
  );
}
