import { z } from '@hono/zod-openapi';
import type { RuleOptions } from '../config/board.js';
import type { DealtRun } from '../store/runs.js';
import { iso, SECOND_MS } from '../time.js';
import { day, options, outcome, time } from './schemas.js';

export const runSchema = z
  .object({
    runId: z.string().describe("Also the `id` of the run's entry."),
    options: options.describe('Every rule option, with the seed.'),
    day: day.describe('The day on which it began, which is the day that it counts for.'),
    startedAt: time,
    endsAt: time.nullable().describe('When its `timeLimit` runs out, if it has one.'),
    expiresAt: time.describe('Its result must arrive by then. This includes the grace.'),
    version: z.int().describe('That of its log of moves, which begins at 0.'),
  })
  .openapi('Run');

export function runAnswer(run: DealtRun, ruleOptions: RuleOptions): z.infer<typeof runSchema> {
  const { timeLimit } = ruleOptions;
  return {
    runId: run.id,
    options: { ...ruleOptions, seed: run.seed },
    day: run.day,
    startedAt: iso(run.started_at),
    endsAt: timeLimit ? iso(run.started_at + timeLimit * SECOND_MS) : null,
    expiresAt: iso(run.expires_at),
    version: run.version,
  };
}

export const rewardWaitsUntil = time
  .optional()
  .describe(
    "The player has earned a code, but this address has had its share for the day. From this time, or from another address, the board's route gives it while any is left.",
  );

export const rewards = z
  .array(z.object({ label: z.string().describe('Empty if its tier has none.'), code: z.string() }))
  .optional();

export const resultSchema = z
  .object({
    score: z
      .int()
      .describe(
        "By the board's `rankBy`: the score, or the milliseconds or moves of a win, and 0 for none.",
      ),
    outcome,
    rank: z
      .int()
      .nullable()
      .describe(
        "The player's rank when the result came, in the board's first period. It is that of the player's best, which may be an earlier run. By time or moves, a run that was not won has none.",
      ),
    total: z.int().describe('The players in that ranking.'),
    fromLog: z
      .literal(true)
      .optional()
      .describe('No replay came in time, so this is the result of the moves that did.'),
    rewards: rewards.describe(
      "The player's code of each tier that this score reaches, the lowest first.",
    ),
    reward: z.string().optional().describe('The code of the highest of those.'),
    noRewardLeft: z
      .literal(true)
      .optional()
      .describe('This score reaches a tier whose codes have all been given.'),
    rewardWaitsUntil,
  })
  .openapi('Result');

export function attemptsLeft(allowed: number, spent: number): number | 'unlimited' {
  return allowed === Infinity ? 'unlimited' : Math.max(0, allowed - spent);
}
