// What is past on a board: a player's record, and the games of earlier days.
import { z } from '@hono/zod-openapi';
import type { App } from '../http/app-type.js';
import { playerOnly } from '../http/auth.js';
import { pastOptions } from '../play/archive.js';
import { recentResults, statsOn } from '../play/record.js';
import { boardNamed, type Services } from '../services.js';
import { AS_PLAYER, boardParam, day, json, options, refusals, wholeParam } from './schemas.js';

const stats = z
  .object({
    played: z.int(),
    won: z.int(),
    best: z.int().describe("Under the board's present rules. The rest counts all rules."),
    streak: z.int().describe('Days in a row with a result, or weeks on a weekly board.'),
    longestStreak: z.int(),
    days: z
      .array(z.object({ day, played: z.int(), won: z.int(), best: z.int(), ranked: z.boolean() }))
      .describe('Each day with a result, the earliest first.'),
    recent: z
      .array(
        z.object({
          runId: z.string(),
          time: z.int().describe('When the result came, in milliseconds since 1970.'),
          day,
          score: z.int(),
          won: z.boolean(),
          ranked: z.boolean(),
        }),
      )
      .optional()
      .describe('If asked for: the latest results that are still kept, the earliest first.'),
  })
  .openapi('Stats');

export function historyRoutes(app: App, services: Services): void {
  const { database } = services;

  app.openapi(
    {
      method: 'get',
      path: '/v1/boards/{board}/stats',
      summary: "The player's record on a board, as a game's `stats()` gives it",
      security: AS_PLAYER,
      middleware: playerOnly(services),
      request: {
        params: boardParam,
        query: z.object({
          recent: wholeParam(0, 100).optional().describe('How many results to list.'),
        }),
      },
      responses: { 200: json(stats, 'The record.'), ...refusals([400, 401, 404]) },
    },
    async (call) => {
      const board = boardNamed(services, call.req.valid('param').board);
      const playerId = call.var.asker.player?.id;
      const most = call.req.valid('query').recent;
      const recent =
        most === undefined ? undefined : await recentResults(database, board, playerId, most);
      return call.json({ ...(await statsOn(database, board, playerId)), recent }, 200);
    },
  );

  app.openapi(
    {
      method: 'get',
      path: '/v1/boards/{board}/days/{day}',
      summary: 'The game of a day that is past, to play for no rank',
      request: { params: boardParam.extend({ day }) },
      responses: {
        200: json(
          z
            .object({
              options: options.describe('Every rule option, with the seed and any puzzle.'),
            })
            .openapi('PastDay'),
          "That day's game.",
        ),
        ...refusals([400], {
          404: '`not-found`: the day is not past, the board was not open or had another game, or it has no daily.',
        }),
      },
    },
    async (call) => {
      const { board, day } = call.req.valid('param');
      return call.json(
        { options: await pastOptions(services, boardNamed(services, board), day) },
        200,
      );
    },
  );
}
