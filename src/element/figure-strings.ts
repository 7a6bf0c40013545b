export const strings = {
  time: 'Time',
  moves: 'Moves',
  moveCount: { one: '{count} move', other: '{count} moves' },
  notWon: 'Not won',
};
