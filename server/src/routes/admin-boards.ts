// The boards at a glance.
import { z } from '@hono/zod-openapi';
import { stateOf, type Board } from '../board.js';
import { countStock, stockOf } from '../desk/code-stock.js';
import { newestEntrants } from '../desk/entrants.js';
import { boardFigures } from '../desk/figures.js';
import { nextGap } from '../desk/puzzle-dates.js';
import type { App } from '../http/app-type.js';
import { boardNamed, type Services } from '../services.js';
import { titleOf } from '../site/wording.js';
import { iso } from '../time.js';
import { FOR_ADMIN, boardParam, day, json, options, refusals, time } from './schemas.js';

const tierStock = z.object({
  tier: z.int(),
  score: z.int(),
  label: z.string().nullable(),
  given: z.int(),
  left: z.int(),
  isLow: z.boolean().describe('A tenth is left, or fewer than went out in the last two days.'),
});

const summary = z
  .object({
    name: z.string(),
    title: z.string(),
    game: z.string(),
    variant: z.string(),
    state: z.enum(['upcoming', 'open', 'closed']),
    day: day.describe("Today in the board's time zone, or on a weekly board this week's Monday."),
    every: z.enum(['day', 'week']),
    daily: z.boolean(),
    seats: z.int(),
    rankBy: z.enum(['score', 'time', 'moves']),
    timeZone: z.string(),
    opens: time.nullable(),
    closes: time.nullable(),
    inConfig: z.boolean().describe('The config holds it, so the admin cannot change it.'),
    players: z.int().describe('Those in the ranking of all time.'),
    playsToday: z.int(),
    codes: z.object({ given: z.int(), left: z.int() }).optional(),
    tiers: z.array(tierStock),
    nextGap: day
      .nullable()
      .describe('On a board with puzzles, the first date ahead that has none.'),
  })
  .openapi('AdminBoard');

export type BoardSummary = z.infer<typeof summary>;

const overview = z.object({
  boards: z.array(summary),
  warnings: z.array(z.string()).describe('What has been found to be wrong with the config.'),
});

export type Overview = z.infer<typeof overview>;

const detail = summary.extend({
  origins: z.array(z.string()).describe('The sites whose own pages may use it.'),
  settings: options.describe('As in the config, without the codes. `PUT` takes it back.'),
  revision: z.string().nullable().describe('For `If-Match`. A board of the config has none.'),
  hasEntrants: z
    .boolean()
    .describe('Whether it holds answers, also to a form that it no longer has.'),
  freeTier: z.int().describe('A number for a new reward, which no code of this board has.'),
});

export type BoardDetail = Omit<z.infer<typeof detail>, 'settings'> & Pick<Board, 'settings'>;

type Counts = Awaited<ReturnType<typeof countStock>>;

async function summariesOf(
  services: Services,
  boards: Board[],
  counts: Counts,
): Promise<BoardSummary[]> {
  const now = Date.now();
  const figures = await boardFigures(services.sideline, boards, now);
  return boards.map((board, index) => {
    const { name, game, variant, every, timeZone, opens, closes } = board;
    const tiers = board.rewards.map((tier) => stockOf(counts, name, tier));
    const sum = (kind: 'given' | 'left'): number => tiers.reduce((all, one) => all + one[kind], 0);
    return {
      name,
      title: titleOf(board),
      game,
      variant,
      state: stateOf(board, now),
      day: board.calendar(now).today,
      every,
      seats: board.seats,
      rankBy: board.rankBy,
      daily: board.seed === 'daily',
      timeZone,
      opens: opens === undefined ? null : iso(opens),
      closes: closes === undefined ? null : iso(closes),
      inConfig: services.keeper.isInConfig(name),
      ...figures[index],
      codes: tiers.length > 0 ? { given: sum('given'), left: sum('left') } : undefined,
      tiers,
      nextGap: nextGap(board, now),
    };
  });
}

export const detailAnswer = (description: string): ReturnType<typeof json<typeof detail>> =>
  json(detail, description);

export async function detailOf(services: Services, name: string): Promise<BoardDetail> {
  const board = boardNamed(services, name);
  const revision = services.keeper.revisionOf(name) ?? null;
  const counts = await countStock(services.sideline, name);
  const [summarised] = await summariesOf(services, [board], counts);
  const entrants = await newestEntrants(services.sideline, services.engine, name, {
    limit: 1,
    offset: 0,
  });
  const freeTier = 1 + Math.max(-1, ...[...counts, ...board.rewards].map(({ tier }) => tier));
  return {
    ...summarised,
    origins: services.config.origins,
    settings: board.settings,
    revision,
    hasEntrants: entrants.length > 0,
    freeTier,
  };
}

export function adminBoardRoutes(app: App, services: Services): void {
  const { sideline, boards, keeper } = services;
  const common = { method: 'get' as const, ...FOR_ADMIN };

  app.openapi(
    {
      ...common,
      path: '/v1/admin/boards',
      summary: 'Every board',
      responses: { 200: json(overview, 'The boards.'), ...refusals([401, 429]) },
    },
    async (call) =>
      call.json(
        {
          boards: await summariesOf(services, [...boards.values()], await countStock(sideline)),
          warnings: [...services.warnings, ...keeper.problems.values()],
        },
        200,
      ),
  );

  app.openapi(
    {
      ...common,
      path: '/v1/admin/boards/{board}',
      summary: 'A board, with its settings',
      request: { params: boardParam },
      responses: { 200: detailAnswer('The board.'), ...refusals([401, 404, 429]) },
    },
    async (call) => {
      const board = await detailOf(services, call.req.valid('param').board);
      if (board.revision) call.header('etag', `"${board.revision}"`);
      return call.json(board, 200);
    },
  );
}
