export const strings = {
  stepSlide: 'Every move slides all the tiles as far as they can go.',
  stepJoin: 'Two equal tiles that meet join into one of twice the value.',
  stepGoal: 'Each move adds a tile. Reach {value} before you run out of moves.',
  optionDifficulty: 'Difficulty',
  optionDifficultyEasy: 'Easy',
  optionDifficultyNormal: 'Normal',
  optionDifficultyHard: 'Hard',
  optionObstacles: 'Rocks',
  optionStartValue: 'Smallest tile',
  optionStopAtTarget: 'Stop at the goal',
};
