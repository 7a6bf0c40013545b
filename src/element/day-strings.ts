/** What a daily, its statistics and its shared text all say. */
export const strings = {
  dayNumber: '#{number}',
  statistics: 'Statistics',
  streakOf: { one: '{count}-day streak', other: '{count}-day streak' },
  weeksInARow: { one: '{count}-week streak', other: '{count}-week streak' },
  nextGameIn: 'Next game in {time}',
};
