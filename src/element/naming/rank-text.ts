import type { Text } from '../text.js';
import { strings } from './strings.js';

const ENDINGS: Record<string, string> = { one: 'st', two: 'nd', few: 'rd', other: 'th' };

/** "12th of 340". Other languages word it round a plain number. */
export function rankText(text: Text, rank: number, total: number): string {
  const isEnglish = /^en\b/.test(text.tag);
  const ending = isEnglish
    ? ENDINGS[new Intl.PluralRules('en', { type: 'ordinal' }).select(rank)]
    : '';
  return text.with(strings)('rankOf', { rank: text.number(rank) + ending, total });
}
