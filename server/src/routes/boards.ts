import { z } from '@hono/zod-openapi';
import { meritOf } from '../../../src/core/ranking.js';
import { stateOf, type Board } from '../board.js';
import type { Database } from '../database/tables.js';
import type { App } from '../http/app-type.js';
import { askerOf, hasToken } from '../http/auth.js';
import { ownSeat } from '../matches/match.js';
import { matchesOn } from '../matches/seating.js';
import { listedMatch } from '../matches/view.js';
import { spanOf } from '../periods.js';
import type { Asker } from '../play/asker.js';
import { allRewards } from '../play/collect-reward.js';
import { formVersion } from '../play/entry-form.js';
import { followHostsName } from '../play/naming.js';
import { statsOn } from '../play/record.js';
import { termsOf } from '../play/terms.js';
import { boardNamed, type Services } from '../services.js';
import { findEntrant } from '../store/answers.js';
import { codesOf, nextCode, tiersGivenTo } from '../store/codes.js';
import { findEntry } from '../store/entries.js';
import { readPlace } from '../store/lists.js';
import { attemptsSpent, lastRun, type DealtRun } from '../store/runs.js';
import { iso, SECOND_MS } from '../time.js';
import { historyRoutes } from './history.js';
import { listedMatchSchema } from './match-answer.js';
import { attemptsLeft, rewards, rewardWaitsUntil, runAnswer, runSchema } from './run-answer.js';
import {
  allowance,
  AS_ANYONE,
  boardParam,
  day,
  json,
  options,
  outcome,
  period,
  refusals,
  time,
} from './schemas.js';

const forAll = z.object({
  title: z.string().optional().describe('Its name for people.'),
  game: z.string(),
  rulesVersion: z.int().describe('A replay under any other is refused.'),
  options: options.describe('Every rule option but the seed and a set position.'),
  variant: z.string(),
  daily: z.boolean().describe('Whether all players get one seed, which changes each day.'),
  sameForAll: z.literal(true).optional().describe('Every run has one fixed seed or position.'),
  seats: z.literal(2).optional().describe('Each run is a match of two people.'),
  moveSeconds: z.int().optional().describe('How long a move in a match may take.'),
  rankBy: z
    .enum(['score', 'time', 'moves'])
    .describe(
      'Under `time` and `moves` every `score` and `best` is milliseconds or moves: less is better, and 0 is none.',
    ),
  every: z
    .enum(['day', 'week'])
    .describe(
      "How long a daily, a puzzle and its attempts last. With `week`, each day in any answer is its week's Monday.",
    ),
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
  rewardTiers: z
    .array(
      z.object({
        score: z.int(),
        label: z.string(),
        noneLeft: z.literal(true).optional(),
        givenElsewhere: z
          .literal(true)
          .optional()
          .describe(
            "With a token: another player has had its code, with this player's email address.",
          ),
      }),
    )
    .optional()
    .describe('If the board gives codes: the score that earns each, the easiest first.'),
  rewardScore: z.int().optional().describe('The easiest of those scores.'),
  noRewardLeft: z.literal(true).optional().describe('All the codes of every tier have been given.'),
  entry: z
    .array(
      z.object({
        name: z.string(),
        label: z.string(),
        type: z.enum(['text', 'email', 'checkbox']),
        required: z.boolean(),
      }),
    )
    .optional()
    .describe("The fields of the form that is asked before a player's first run."),
  entryVersion: z.string().optional().describe('Changes with those fields.'),
  needsEntry: z.literal(true).optional().describe('This player has yet to fill the form in.'),
});

const forPlayer = z.object({
  player: z
    .object({
      name: z.string().nullable(),
      best: z.int().describe("Under the board's present rules."),
      rank: z.int().nullable().describe("The rank now, in the board's first period."),
      total: z.int().describe('The players in that ranking.'),
      streak: z.int(),
      longestStreak: z.int(),
    })
    .describe("With a token: the player's record."),
  attemptsLeft: allowance.describe('With a token: the runs left today.'),
  run: z
    .union([runSchema, z.null()])
    .describe(
      "With a token: the player's last run if it is still open, to go on with after a reload.",
    ),
  finishedRun: z
    .object({ runId: z.string(), day, score: z.int(), outcome })
    .nullable()
    .describe("With a token: the player's last ranked run, until a week after its deadline."),
  matches: z
    .array(listedMatchSchema)
    .optional()
    .describe(
      'With a token, on a board with two seats: the open matches, first those that wait for this player, and then up to five that ended in the last week.',
    ),
  rewards: rewards.describe(
    'With a token: the codes that this player has been given, the lowest tier first.',
  ),
  reward: z.string().optional().describe('The code of the highest of those.'),
  rewardWaitsUntil,
  banned: z.literal(true).optional(),
});

type ForAll = z.infer<typeof forAll>;
type ForPlayer = z.infer<typeof forPlayer> & Pick<ForAll, 'needsEntry'>;

/** The tiers whose code a player cannot get, as their email address has had it in another browser. */
async function tiersGivenElsewhere(
  database: Database,
  { name, entry, rewards }: Board,
  playerId?: number,
): Promise<number[]> {
  if (!playerId || entry.length === 0 || rewards.length === 0) return [];
  const { entrant } = (await findEntrant(database, name, playerId)) ?? {};
  if (!entrant) return [];
  const given = await tiersGivenTo(database, entrant);
  const own = await codesOf(database, name, playerId);
  return given.filter((tier) => !own.some((code) => code.tier === tier));
}

async function describeRewards(
  database: Database,
  board: Board,
  playerId?: number,
): Promise<Partial<ForAll>> {
  const elsewhere = await tiersGivenElsewhere(database, board, playerId);
  const rewardTiers: ForAll['rewardTiers'] = [];
  for (const { tier, score, label = '' } of board.rewards.toSorted(
    (one, other) => meritOf(board.rankBy, one.score) - meritOf(board.rankBy, other.score),
  )) {
    const isLeft = (await nextCode(database, board.name, tier)) !== undefined;
    const givenElsewhere = elsewhere.includes(tier) || undefined;
    rewardTiers.push({ score, label, noneLeft: isLeft ? undefined : true, givenElsewhere });
  }
  if (rewardTiers.length === 0) return {};
  const noRewardLeft = rewardTiers.every(({ noneLeft }) => noneLeft) || undefined;
  return { rewardTiers, rewardScore: rewardTiers[0].score, noRewardLeft };
}

async function describeBoard(
  database: Database,
  board: Board,
  now: number,
  playerId?: number,
): Promise<ForAll> {
  const { title, game, rulesVersion, every, opens, closes, timeZone, periods, replays, entry } =
    board;
  const { today, nextDayAt } = board.calendar(now);
  return {
    title,
    game,
    rulesVersion,
    ...board.announced,
    daily: board.seed === 'daily',
    sameForAll: board.fixedParts.length > 0 || undefined,
    ...(board.seats === 2 && { seats: board.seats, moveSeconds: board.moveSeconds }),
    rankBy: board.rankBy,
    every,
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
    ...(await describeRewards(database, board, playerId)),
    ...(entry.length > 0 && { entry, entryVersion: formVersion(entry), needsEntry: true }),
  };
}

async function describeRecord(
  services: Services,
  board: Board,
  asker: Asker,
  now: number,
): Promise<ForPlayer['player']> {
  const { database } = services;
  const playerId = asker.player?.id;
  const span = spanOf(board.periods[0], board.calendar(now).today);
  const { best, streak, longestStreak } = await statsOn(database, board, playerId);
  const place = await readPlace(database, { edition_id: board.editionId, span }, playerId);
  return { name: await followHostsName(services, asker), best, ...place, streak, longestStreak };
}

async function describeRuns(
  { database, boards }: Services,
  board: Board,
  playerId: number,
  now: number,
): Promise<Pick<ForPlayer, 'run' | 'finishedRun'>> {
  function isPlayable(run: DealtRun | undefined): run is DealtRun {
    const terms = run && termsOf(run, boards);
    return terms?.game === board.game && terms.rulesVersion === board.rulesVersion;
  }
  const last = await lastRun(database, playerId, board.name);
  const ranked =
    last?.total === null ? await lastRun(database, playerId, board.name, 'ranked') : last;
  const entry =
    isPlayable(ranked) && ranked.rank_by === board.rankBy && (await findEntry(database, ranked.id));
  const isOpen =
    isPlayable(last) && !last.is_finished && !last.is_unconfirmed && now <= last.expires_at;
  return {
    run: isOpen ? runAnswer(last, termsOf(last, boards).options) : null,
    finishedRun: entry
      ? { runId: entry.run_id, day: entry.day, score: entry.score, outcome: entry.outcome }
      : null,
  };
}

async function describePlayer(
  services: Services,
  board: Board,
  asker: Asker,
  now: number,
): Promise<ForPlayer> {
  const { database } = services;
  const player = await describeRecord(services, board, asker, now);
  if (!asker.player)
    return { player, attemptsLeft: attemptsLeft(board.attempts, 0), run: null, finishedRun: null };
  const { id, is_banned } = asker.player;
  const entered = board.entry.length > 0 ? await findEntrant(database, board.name, id) : undefined;
  const place = {
    player_id: id,
    board: board.name,
    day: board.calendar(now).today,
    entrant: entered?.entrant ?? null,
  };
  const { spent } = await attemptsSpent(database, place, now);
  return {
    player,
    attemptsLeft: attemptsLeft(board.attempts, spent),
    ...(await describeRuns(services, board, id, now)),
    ...(await allRewards(services, asker, board.name)),
    ...(entered && { needsEntry: undefined }),
    banned: is_banned ? true : undefined,
  };
}

async function describeMatches(
  services: Services,
  board: Board,
  { player }: Asker,
): Promise<Pick<ForPlayer, 'matches'>> {
  if (board.seats !== 2) return {};
  const matches = player ? await matchesOn(services, board, player.id) : [];
  return { matches: matches.map((match) => listedMatch(match, ownSeat(match, player!.id))) };
}

export function boardRoutes(app: App, services: Services): void {
  const { database } = services;
  historyRoutes(app, services);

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
    async (call) => {
      const board = boardNamed(services, call.req.valid('param').board);
      const asker = hasToken(call) ? await askerOf(services, call) : undefined;
      const now = Date.now();
      const own = asker && {
        ...(await describePlayer(services, board, asker, now)),
        ...(await describeMatches(services, board, asker)),
      };
      return call.json(
        { ...(await describeBoard(database, board, now, asker?.player?.id)), ...own },
        200,
      );
    },
  );
}
