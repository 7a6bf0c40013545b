/** What is said of a 2048 board, alone or in a race. */
export const slidingStrings = {
  goal: 'Goal: {value}',
  autoplaying: 'Playing by itself. Make a move to take over.',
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

export type SlidingKey = keyof typeof slidingStrings;
