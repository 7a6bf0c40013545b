import { expect, it } from 'vitest';
import { offerOf } from '../../src/runtime/offer.ts';

const on = (reason, unfinished) => ({
  day: reason === 'today' ? 'tue' : 'mon',
  reason,
  unfinished,
});

it.each([
  // barred, attempts left, daily, stage: obstacle, steps, outlook
  [undefined, Infinity, undefined, 'over', [undefined, 'new-run', undefined]],
  [undefined, 2, undefined, 'untouched', [undefined, 'new-run', 'attempts']],
  [undefined, Infinity, on('today'), 'untouched', [undefined, 'new-run', undefined]],
  [undefined, Infinity, on('today'), 'over', [undefined, 'new-run', 'countdown']],
  [undefined, 1, on('today', 'mon'), 'over', [undefined, 'new-run unfinished', 'attempts']],
  ['no-attempts', 0, on('today'), 'over', ['no-attempts', '', 'countdown']],
  ['no-attempts', 0, on('today', 'mon'), 'over', ['no-attempts', 'unfinished', 'countdown']],
  ['no-attempts', 0, on('held', 'mon'), 'under-way', [undefined, 'today', undefined]],
  ['no-attempts', 0, on('archive'), 'over', [undefined, 'new-run today', undefined]],
  ['no-attempts', 0, on('fixed'), 'over', [undefined, 'new-run', undefined]],
  ['not-open', 3, undefined, 'untouched', ['not-open', '', undefined]],
  ['closed', 3, on('today'), 'over', ['closed', '', undefined]],
  ['closed', 3, on('archive'), 'untouched', [undefined, 'new-run today', undefined]],
  ['banned', 3, undefined, 'over', ['banned', '', undefined]],
  ['sign-in', 3, undefined, 'untouched', ['sign-in', '', undefined]],
  ['sign-in', 3, on('archive'), 'untouched', ['sign-in', 'today', undefined]],
  ['away', 3, undefined, 'over', ['away', 'retry practise', undefined]],
  ['away', 3, on('archive'), 'untouched', ['away', 'retry today', undefined]],
  ['no-leaderboard', 3, undefined, 'untouched', ['no-leaderboard', 'retry practise', undefined]],
])('barred by %s with %s attempts, on %j, %s', (barred, attemptsLeft, daily, stage, wanted) => {
  const { obstacle, steps, outlook } = offerOf({ barred, attemptsLeft, daily }, stage);
  expect([obstacle, steps.join(' '), outlook]).toEqual(wanted);
});
