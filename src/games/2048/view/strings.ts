export const strings = {
  title: '2048',
  howToKeys: 'Join equal tiles with the arrow keys.',
  howToMouse: 'Click the board, then join equal tiles with the arrow keys.',
  howToTouch: 'Swipe to join equal tiles.',
  goal: 'Goal: {value}',
  board: 'Board',
  empty: 'empty',
  obstacle: 'rock',
  up: 'Up.',
  down: 'Down.',
  left: 'Left.',
  right: 'Right.',
  blocked: 'Nothing moves.',
  merged: 'Made {values}.',
  spawned: 'New {value} at row {row}, column {column}.',
};

export type Key2048 = keyof typeof strings;
