export const strings = {
  stepJoin: 'Slide the tiles. Two equal ones join into one of twice the value.',
  stepRival: 'Your rival starts with the same tiles, and sets off at your first move.',
  stepGoal: 'The first to {value} wins. Whoever has no move left loses.',
  optionLevel: 'Rival',
  optionLevel1: 'Snail',
  optionLevel2: 'Tortoise',
  optionLevel3: 'Hare',
  optionLevel4: 'Horse',
  optionLevel5: 'Cheetah',
};
