import { z } from '@hono/zod-openapi';
import { stateOf, type Board } from '../board.js';
import type { Database } from '../database/tables.js';
import type { App } from '../http/app-type.js';
import { askerOf, hasToken } from '../http/auth.js';
import type { Asker } from '../play/asker.js';
import { collectReward } from '../play/collect-reward.js';
import type { Reward } from '../play/reward.js';
import { termsOf } from '../play/terms.js';
import { boardNamed, type Services } from '../services.js';
import { codeOf, isOwed, nextCode } from '../store/codes.js';
import { attemptsSpent, lastRun } from '../store/runs.js';
import { iso, SECOND_MS } from '../time.js';
import { attemptsLeft, rewardWaitsUntil, runAnswer, runSchema } from './run-answer.js';
import {
  allowance,
  AS_ANYONE,
  boardParam,
  day,
  json,
  options,
  period,
  refusals,
  time,
} from './schemas.js';

const forAll = z.object({
  game: z.string(),
  rulesVersion: z.int().describe('A replay under any other is refused.'),
  options: options.describe('Every rule option but the seed and a set position.'),
  variant: z.string(),
  daily: z.boolean().describe('Whether all players get one seed, which changes each day.'),
  attempts: allowance.describe('Runs a day.'),
  state: z.enum(['upcoming', 'open', 'closed']),
  opens: time.nullable(),
  closes: time.nullable(),
  timeZone: z.string(),
  day: day.describe("Today, in the board's time zone."),
  nextDayAt: time.describe('When the next day begins, with new attempts.'),
  now: time.describe("The server's time, by which a page can correct its own clock."),
  graceSeconds: z.int().describe('How long after the end of a run its result may arrive.'),
  periods: z.array(period).describe("The lists on offer. A result's rank is that in the first."),
  replays: z
    .boolean()
    .describe('Whether entries can be watched at all. See `watchable` in a list.'),
  readersOnly: z.literal(true).optional().describe('Only a player with a JWT can start a run.'),
  rewardScore: z.int().optional().describe('The score that earns a code, if the board gives any.'),
  noRewardLeft: z.literal(true).optional().describe('All the codes have been given.'),
});

const forPlayer = z.object({
  attemptsLeft: allowance.describe('With a token: the runs left today.'),
  run: z
    .union([runSchema, z.null()])
    .describe(
      "With a token: the player's last run if it is still open, to go on with after a reload.",
    ),
  reward: z.string().optional().describe('With a token: the code that this player has been given.'),
  rewardWaitsUntil,
  banned: z.literal(true).optional(),
});

async function describeBoard(
  database: Database,
  board: Board,
  now: number,
): Promise<z.infer<typeof forAll>> {
  const { game, rulesVersion, opens, closes, timeZone, periods, replays } = board;
  const reward = board.rewards.at(0);
  const { today, nextDayAt } = board.calendar(now);
  return {
    game,
    rulesVersion,
    ...board.announced,
    daily: board.seed === 'daily',
    attempts: attemptsLeft(board.attempts, 0),
    state: stateOf(board, now),
    opens: opens === undefined ? null : iso(opens),
    closes: closes === undefined ? null : iso(closes),
    timeZone,
    day: today,
    nextDayAt: iso(nextDayAt),
    now: iso(now),
    graceSeconds: board.graceMs / SECOND_MS,
    periods,
    replays: replays !== false,
    readersOnly: board.readersOnly || undefined,
    rewardScore: reward?.score,
    noRewardLeft: reward && !(await nextCode(database, board.name)) ? true : undefined,
  };
}

async function describePlayer(
  services: Services,
  board: Board,
  { player, address }: Asker,
  now: number,
): Promise<z.infer<typeof forPlayer>> {
  if (!player) return { attemptsLeft: attemptsLeft(board.attempts, 0), run: null };
  const { database, boards } = services;
  const place = { player_id: player.id, board: board.name, day: board.calendar(now).today };
  const { spent } = await attemptsSpent(database, place, now);
  const last = await lastRun(database, player.id, board.name);
  const terms = last && !last.is_finished && now <= last.expires_at && termsOf(last, boards);
  const isPlayable =
    terms && terms.game === board.game && terms.rulesVersion === board.rulesVersion;
  const { reward, rewardWaitsUntil }: Reward =
    !player.is_banned && (await isOwed(database, board.name, player.id))
      ? await collectReward(services, { playerId: player.id, board: board.name, address })
      : { reward: await codeOf(database, board.name, player.id) };
  return {
    attemptsLeft: attemptsLeft(board.attempts, spent),
    run: isPlayable ? runAnswer(last, terms.options) : null,
    reward,
    rewardWaitsUntil,
    banned: player.is_banned ? true : undefined,
  };
}

export function boardRoutes(app: App, services: Services): void {
  const { database } = services;

  app.openapi(
    {
      method: 'get',
      path: '/v1/boards/{board}',
      summary: "A board's rules, and with a token the player's state on it",
      description:
        "It gives no seed or set position, other than those of the player's own open run.",
      security: AS_ANYONE,
      request: { params: boardParam },
      responses: {
        200: json(forAll.extend(forPlayer.partial().shape).openapi('Board'), 'The board.'),
        ...refusals([401, 404]),
      },
    },
    async (exchange) => {
      const board = boardNamed(services, exchange.req.valid('param').board);
      const asker = hasToken(exchange) ? await askerOf(services, exchange) : undefined;
      const now = Date.now();
      const own = asker && (await describePlayer(services, board, asker, now));
      return exchange.json({ ...(await describeBoard(database, board, now)), ...own }, 200);
    },
  );
}
