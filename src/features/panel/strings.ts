export const strings = {
  nextLevel: 'Next level',
  gotIt: 'Got it',
  howToGamepad: 'On a gamepad, the stick or the cross moves, and the bottom button confirms.',
  moreRules: 'More rules',
  gameWaiting: 'A game is waiting',
  startPlaying: 'Play',
  continuePlaying: 'Continue',
};
