import type { Obstacle, Standing } from './home.js';

/** How far the run on the board has come. */
export type Stage = 'untouched' | 'under-way' | 'over';

/** What a screen can lead to: a new run, today's game, an unfinished one, the server again, or practice. */
export type Step = 'new-run' | 'today' | 'unfinished' | 'retry' | 'practise';

export interface Offer {
  /** What keeps the player from a new run of the game on the board. */
  obstacle: Obstacle | undefined;
  /** All that can be done, the likeliest first. */
  steps: Step[];
  /** What to say of the next run: how many are left, or how long it is to the next day's. */
  outlook: 'attempts' | 'countdown' | undefined;
}

/** A past day's game is only for fun, so little stands in its way. */
const BARS_THE_ARCHIVE: Obstacle[] = ['sign-in', 'away', 'no-leaderboard'];

/** What a player is told and offered. Every screen goes by this, so that none can forget a reason. */
export function offerOf(standing: Standing, stage: Stage): Offer {
  const { barred, needsSignIn, isLastGame, attemptsLeft, daily } = standing;
  const { reason = 'today', day, unfinished } = daily ?? {};
  const earlier: Step[] = unfinished && unfinished !== day ? ['unfinished'] : [];
  if (reason === 'held')
    return { obstacle: undefined, steps: ['today', ...earlier], outlook: undefined };

  const isPast = reason !== 'today';
  const ofArchive = BARS_THE_ARCHIVE.find((one) => one === (needsSignIn ? 'sign-in' : barred));
  const obstacle = isPast ? ofArchive : barred;
  const isOutOfReach = obstacle === 'away' || obstacle === 'no-leaderboard';
  const instead: Step[] = isPast ? ['retry'] : ['retry', 'practise'];
  const own: Step[] = isOutOfReach ? instead : obstacle ? [] : ['new-run'];
  const steps = [...own, ...earlier, ...(reason === 'archive' ? (['today'] as const) : [])];

  const countdown = isLastGame ? undefined : 'countdown';
  if (obstacle === 'no-attempts') return { obstacle, steps, outlook: countdown };
  if (obstacle || isPast) return { obstacle, steps, outlook: undefined };
  if (attemptsLeft < Infinity) return { obstacle, steps, outlook: 'attempts' };
  return { obstacle, steps, outlook: daily && stage === 'over' ? countdown : undefined };
}
