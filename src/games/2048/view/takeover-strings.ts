export const strings = {
  practice: 'Practice game, not ranked',
  ownGame: 'Back to my game',
};
