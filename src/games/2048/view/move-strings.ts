/** The rest of the game's table, which comes with its `Feedback`. */
export const moveStrings = {
  up: 'Up.',
  down: 'Down.',
  left: 'Left.',
  right: 'Right.',
  blocked: 'Nothing moves.',
  merged: 'Made {values}.',
  spawned: 'New {value} at row {row}, column {column}.',
};
