// What the server answers. Its OpenAPI document describes each field.
import type { Allowance } from '../../core/option.js';
import type { Period } from '../../runtime/served-board.js';

export interface RunAnswer {
  runId: string;
  options: { seed: string };
  day: string;
  startedAt: string;
  endsAt: string | null;
}

export interface StartAnswer extends RunAnswer {
  attemptsLeft: Allowance;
  now: string;
}

export interface BoardAnswer {
  game: string;
  /** A server of 0.2.0 does not say. */
  rulesVersion?: number;
  options: Record<string, unknown>;
  variant: string;
  daily: boolean;
  attempts: Allowance;
  state: 'upcoming' | 'open' | 'closed';
  opens: string | null;
  timeZone: string;
  day: string;
  nextDayAt: string;
  now: string;
  periods: Period[];
  readersOnly?: true;
  rewardScore?: number;
  noRewardLeft?: true;
  attemptsLeft?: Allowance;
  run?: RunAnswer | null;
  reward?: string;
  rewardWaitsUntil?: string | undefined;
  banned?: true;
}

export interface ResultAnswer {
  score: number;
  rank: number;
  total: number;
  reward?: string;
  rewardWaitsUntil?: string;
  noRewardLeft?: true;
}
