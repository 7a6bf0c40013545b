export const strings = {
  timeUp: 'Time’s up',
  secondsLeft: { one: '{count} second left.', other: '{count} seconds left.' },
  timeAllowed: 'You have {time} on the clock.',
};
