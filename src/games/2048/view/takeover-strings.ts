export const strings = {
  practice: 'Practice game, not saved',
  ownGame: 'Back to my game',
};
