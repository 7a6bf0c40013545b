import { z } from '@hono/zod-openapi';
import type { RuleOptions } from '../config/board.js';
import type { Run } from '../store/runs.js';
import { iso, SECOND_MS } from '../time.js';
import { day, options, time } from './schemas.js';

export const runSchema = z
  .object({
    runId: z.string().describe("Also the `id` of the run's entry."),
    options: options.describe('Every rule option, with the seed.'),
    day: day.describe('The day on which it began, which is the day that it counts for.'),
    startedAt: time,
    endsAt: time.nullable().describe('When its `timeLimit` runs out, if it has one.'),
    expiresAt: time.describe('Its result must arrive by then. This includes the grace.'),
  })
  .openapi('Run');

export function runAnswer(run: Run, ruleOptions: RuleOptions): z.infer<typeof runSchema> {
  const { timeLimit } = ruleOptions;
  return {
    runId: run.id,
    options: { ...ruleOptions, seed: run.seed },
    day: run.day,
    startedAt: iso(run.started_at),
    endsAt: timeLimit ? iso(run.started_at + timeLimit * SECOND_MS) : null,
    expiresAt: iso(run.expires_at),
  };
}

export const rewardWaitsUntil = time
  .optional()
  .describe(
    "The player has earned a code, but this address has had its share for the day. From this time, or from another address, the board's route gives it while any is left.",
  );

export function attemptsLeft(allowed: number, spent: number): number | 'unlimited' {
  return allowed === Infinity ? 'unlimited' : Math.max(0, allowed - spent);
}
