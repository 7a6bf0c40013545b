// What a result is ranked by, as an owner reads and types it.
import type { RankBy } from '../../src/core/rules.js';
import { clockText } from '../../src/element/clock-text.js';
import { count, some } from './words.js';

export function figureText(rankBy: RankBy, figure: number): string {
  if (rankBy === 'score') return count(figure);
  if (!figure) return 'Not won';
  return rankBy === 'time' ? clockText(figure) : some(figure, 'move');
}

/** What earns a reward. */
export function goalText(rankBy: RankBy, figure: number): string {
  const text = figureText(rankBy, figure);
  return rankBy === 'score'
    ? `For a score of ${text} or more`
    : `For a win in ${text} or ${rankBy === 'time' ? 'less' : 'fewer'}`;
}

/** The milliseconds of `3:07` or `1:02:03`, or `undefined`. A bare number could be minutes or seconds. */
export function typedTime(text: string): number | undefined {
  const time = text.normalize('NFKC').trim();
  if (!/^\d{1,4}([:.][0-5]\d){1,2}$/.test(time)) return undefined;
  return 1000 * time.split(/[:.]/).reduce((sum, part) => sum * 60 + Number(part), 0);
}
