/** The words for options and their values that any game can use. */
export const strings = {
  optionUndos: 'Undos',
  optionTimeLimit: 'Time limit',
  optionSize: 'Board size',
  optionTarget: 'Goal',
  optionLevel: 'Level',
  optionSkin: 'Look',
  optionSkinNumbers: 'Numbers',
  optionSkinFruit: 'Fruit',
  stepJoinFaces: 'Two of a kind that meet become the next in the row of pictures.',
  valueOn: 'On',
  valueOff: 'Off',
  valueNone: 'None',
  valueUnlimited: 'Unlimited',
  valueUsual: 'Usual',
  optionAndValue: '{option}: {value}',
  ownSetUp: 'Special set-up',
};
