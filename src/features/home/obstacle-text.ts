import type { Text } from '../../element/text.js';
import type { Obstacle, Standing } from '../../runtime/home.js';
import { strings } from './strings.js';

type Key = keyof typeof strings;

const KEYS: Record<Obstacle, [why: Key, whatToDo?: Key]> = {
  'no-attempts': ['noAttempts'],
  'not-open': ['boardUpcoming', 'opensAt'],
  closed: ['boardClosed'],
  'sign-in': ['signIn', 'signInText'],
  banned: ['boardBanned', 'askTheSite'],
  away: ['serverAway', 'practiceOffer'],
  'no-leaderboard': ['noLeaderboard', 'practiceOffer'],
};

/** Why the player cannot play, and what to do about it. */
export function obstacleText(
  anyText: Text,
  obstacle: Obstacle,
  { opensAt, isWeekly }: Standing,
): { title: string; text: string } {
  const text = anyText.with(strings);
  const [why, whatToDo] = KEYS[obstacle];
  const fields = { dateStyle: 'long', timeStyle: 'short', numberingSystem: 'latn' } as const;
  const time = opensAt ? new Date(opensAt).toLocaleString(text.tag, fields) : '';
  return {
    title: text(why === 'noAttempts' && isWeekly ? 'noAttemptsInWeek' : why),
    text: whatToDo ? text(whatToDo, { time }) : '',
  };
}
