import type { GameTypes } from '../../core/rules.js';
import type { GameContext } from '../../element/context.js';

/** There are none against a friend, nor where a leaderboard ranks by time or moves, which hints alone would win. */
export function areHintsAllowed<T extends GameTypes>({
  match,
  home,
  rankBy,
}: GameContext<T>): boolean {
  return !match && (rankBy === 'score' || !home?.leaderboard || !!home.standing.daily?.isLate);
}
