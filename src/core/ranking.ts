// A run's figure is what it is ranked by: its score, its milliseconds or its moves. It is 0 if it has none.
import type { RankBy } from './rules.js';

export interface Finish {
  score: number;
  won: boolean;
  durationMs: number;
  moveCount: number;
}

export function figureOf(rankBy: RankBy, { score, won, durationMs, moveCount }: Finish): number {
  if (rankBy === 'score') return score;
  return won ? Math.max(1, rankBy === 'time' ? durationMs : moveCount) : 0;
}

/** Above any time or count of moves. */
const CEILING = 2 ** 50;

/** A figure as a number of which more is always better, and 0 is still none. It also turns such a number back. */
export function meritOf(rankBy: RankBy, figure: number): number {
  return rankBy === 'score' || !figure ? figure : CEILING - figure;
}

export function isBetter(rankBy: RankBy, one: number, other: number): boolean {
  return meritOf(rankBy, one) > meritOf(rankBy, other);
}

export function bestOf(rankBy: RankBy, figures: number[]): number {
  return figures.reduce((best, figure) => (isBetter(rankBy, figure, best) ? figure : best), 0);
}

/** Reads a stored merit. One from the time when its game was ranked by score is none. */
export function figureOfMerit(rankBy: RankBy, merit: number): number {
  return rankBy === 'score' || merit > CEILING / 2 ? meritOf(rankBy, merit) : 0;
}
