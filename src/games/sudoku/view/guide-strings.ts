export const strings = {
  stepFill: 'Each row, column and box must hold 1 to 9, once each.',
  stepReason: 'Look for a digit that has only one place left. You never need to guess.',
  stepPencil: 'Note what a cell might hold with the pencil. Marks go when a digit rules them out.',
  stepHint: 'A hint names the next step, and marks the cells that prove it.',
  optionDifficulty: 'Difficulty',
};
