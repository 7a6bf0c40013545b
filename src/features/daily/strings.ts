export const strings = {
  attemptsLeft: { one: '{count} attempt left today', other: '{count} attempts left today' },
  noAttempts: 'No attempts left today',
  todaysGame: 'Today’s game',
  unfinishedTitle: 'You have a game to finish',
  unfinishedText: 'It still counts for {date}.',
  finishDay: 'Finish {day}',
  pastDay: '{day} · Archive',
};
