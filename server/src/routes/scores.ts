import { z } from '@hono/zod-openapi';
import type { Day } from '../../../src/core/days.js';
import type { Board } from '../board.js';
import type { Database } from '../database/tables.js';
import type { App } from '../http/app-type.js';
import { askerOf, hasToken } from '../http/auth.js';
import { readLeagueList } from '../leagues/league-list.js';
import { fellowMembers } from '../leagues/membership.js';
import { firstDayOf, nextDayOf, PERIODS, spanOf, type Period } from '../periods.js';
import type { Asker } from '../play/asker.js';
import { replayAccess } from '../play/replay-access.js';
import { refuse } from '../http-refusal.js';
import { boardNamed, type Services } from '../services.js';
import { findReplay } from '../store/entries.js';
import { readList, type List, type RankedRow } from '../store/lists.js';
import { iso } from '../time.js';
import {
  AS_ANYONE,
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
} from './schemas.js';

const query = z.object({
  limit: listLimit.default(10),
  league: idText
    .optional()
    .describe(
      "A league's `id`, for its members only. It has every period on any board, by default `day`. Its week is the sum of each day's best.",
    ),
  period: period
    .optional()
    .describe(
      "One of the board's `periods`. The default is its first, or `day` where a day is given.",
    ),
  day: z
    .union(
      [z.enum(['today', 'yesterday']), day],
      'it must be today, yesterday or a date such as 2027-01-31',
    )
    .optional()
    .describe(
      'A day in the period. The default is today. A week begins on Monday. On a weekly board a day stands for its week, and `yesterday` for the last.',
    ),
});

const entry = z
  .object({
    id: z.string().describe('The `runId` of its run.'),
    rank: z.int(),
    name: z
      .string()
      .nullable()
      .describe('Text, never markup. `null` if it has none, or the admin hid it.'),
    score: z.int(),
    days: z
      .int()
      .optional()
      .describe(
        "In a league's week: the days that its score is the sum of. By time or moves, more days come first.",
      ),
    time: time.describe('When the result came.'),
    assisted: z.boolean(),
    watchable: z.boolean().describe('Whether its replay may be fetched now.'),
  })
  .openapi('Entry');

const scores = z
  .object({
    period,
    from: day.nullable().describe('The first day of the period.'),
    total: z.int().describe('The players in this ranking.'),
    entries: z.array(entry).describe("Each player's best. Among equals the earlier comes first."),
    own: z
      .union([entry, z.null()])
      .optional()
      .describe("With a token: the player's own entry, if there is one."),
    around: z
      .array(entry)
      .optional()
      .describe('With a token: up to two entries on each side of `own`, in order and without it.'),
  })
  .openapi('Scores');

interface Wanted {
  period: Period;
  day: Day;
  limit: number;
  league: string | undefined;
}

function dayOf({ calendar, every }: Board, asked = 'today'): Day {
  const { today } = calendar(Date.now());
  if (asked === 'yesterday') return nextDayOf(every, today, -1);
  return asked === 'today' ? today : firstDayOf(every, asked);
}

function wantedOf(board: Board, asked: z.infer<typeof query>): Wanted {
  const { limit, league } = asked;
  const periods: readonly Period[] = league === undefined ? board.periods : PERIODS;
  const period = asked.period ?? (asked.day && periods.includes('day') ? 'day' : periods[0]);
  if (!periods.includes(period))
    throw refuse('bad-request', `Bad period: this board has ${periods.join(', ')}.`);
  return { period, day: dayOf(board, asked.day), limit, league };
}

async function listOf(
  database: Database,
  { editionId }: Board,
  wanted: Wanted,
  asker: Asker | undefined,
): Promise<List> {
  const { period, day, limit, league } = wanted;
  if (league === undefined)
    return readList(
      database,
      { edition_id: editionId, span: spanOf(period, day) },
      limit,
      asker?.player?.id,
    );
  await fellowMembers(database, league, asker);
  return readLeagueList(database, { league, editionId, playerId: asker!.player!.id }, wanted);
}

async function scoresOf(
  services: Services,
  board: Board,
  wanted: Wanted,
  asker?: Asker,
): Promise<z.infer<typeof scores>> {
  const { period, day, league } = wanted;
  const { total, top, own, around } = await listOf(services.database, board, wanted, asker);
  const isSum = league !== undefined && period === 'week';
  const mayWatch = await replayAccess(services, board);
  const shown = (row: RankedRow): z.infer<typeof entry> => ({
    id: row.run_id,
    rank: row.rank,
    name: row.is_name_hidden ? null : row.name,
    score: row.score,
    days: isSum ? row.days : undefined,
    time: iso(row.finished_at),
    assisted: !!row.is_assisted,
    watchable: !isSum && mayWatch(row.day),
  });
  const list = { period, from: firstDayOf(period, day), total, entries: top.map(shown) };
  return asker ? { ...list, own: own ? shown(own) : null, around: around.map(shown) } : list;
}

export function scoreRoutes(app: App, services: Services): void {
  const { database, lists } = services;

  app.openapi(
    {
      method: 'get',
      path: '/v1/boards/{board}/scores',
      summary: "A ranking, and with a token the player's place in it",
      security: AS_ANYONE,
      request: { params: boardParam, query },
      responses: { 200: json(scores, 'The ranking.'), ...refusals([400, 401, 404]) },
    },
    async (call) => {
      const board = boardNamed(services, call.req.valid('param').board);
      const wanted = wantedOf(board, call.req.valid('query'));
      if (hasToken(call) || wanted.league !== undefined) {
        const asker = hasToken(call) ? await askerOf(services, call) : undefined;
        return call.json(await scoresOf(services, board, wanted, asker), 200);
      }
      const key = `${board.name} ${wanted.period} ${wanted.day} ${wanted.limit}`;
      const text = await lists.get(key, () =>
        scoresOf(services, board, wanted).then(JSON.stringify),
      );
      return jsonText(text);
    },
  );

  app.openapi(
    {
      method: 'get',
      path: '/v1/entries/{id}/replay',
      summary: "An entry's replay",
      security: AS_ANYONE,
      request: { params: z.object({ id: idText }) },
      responses: {
        200: json(replay, 'The replay.'),
        ...refusals([401, 404], {
          403: '`withheld`: the board shows no replays, or its seed or puzzle can still be played for a rank.',
        }),
      },
    },
    async (call) => {
      if (hasToken(call)) await askerOf(services, call);
      const found = await findReplay(database, call.req.valid('param').id);
      if (!found || found.is_banned) throw refuse('not-found', 'There is no such entry.');
      const board = boardNamed(services, found.board);
      if (!board.replays) throw refuse('withheld', 'This board shows no replays.');
      // Earlier rules may come back, or have a seed that the present ones share.
      if (board.replays !== 'always' && found.edition_id !== board.editionId)
        throw refuse(
          'withheld',
          'This replay was played under rules that the board no longer has.',
        );
      if (!(await replayAccess(services, board))(found.day))
        throw refuse(
          'withheld',
          'This replay is shown once its game can no longer be played for a rank.',
        );
      return jsonText(found.body);
    },
  );
}
