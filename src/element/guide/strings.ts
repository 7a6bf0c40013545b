/** The words for options and their values that any game can use. */
export const strings = {
  optionUndos: 'Undos',
  optionTimeLimit: 'Time limit',
  optionSize: 'Board size',
  optionTarget: 'Goal',
  optionLevel: 'Level',
  valueOn: 'On',
  valueOff: 'Off',
  valueNone: 'None',
  valueUnlimited: 'Unlimited',
  valueUsual: 'Usual',
  optionAndValue: '{option}: {value}',
  ownSetUp: 'Special set-up',
};
