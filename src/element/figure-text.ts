import type { RankBy } from '../core/rules.js';
import { clockText } from './clock-text.js';
import { strings } from './figure-strings.js';
import type { Text } from './text.js';

/** What figures are called, as over a column of them. */
export function figureName(text: Pick<Text, 'with'>, rankBy: RankBy): string {
  return text.with(strings)(rankBy);
}

/** A figure that stands under its name: `1,200`, `3:07` or `4`, and a dash for none. */
export function figureText(text: Pick<Text, 'number'>, rankBy: RankBy, figure: number): string {
  if (rankBy !== 'score' && !figure) return '–';
  return rankBy === 'time' ? clockText(figure) : text.number(figure);
}

/** A figure for a sentence's `{score}`: a number, `3:07` or `4 moves`. */
export function figureWords(text: Text, rankBy: RankBy, figure: number): string | number {
  if (rankBy === 'score') return figure;
  const own = text.with(strings);
  if (!figure) return own('notWon');
  return rankBy === 'time' ? clockText(figure) : own('moveCount', { count: figure });
}
