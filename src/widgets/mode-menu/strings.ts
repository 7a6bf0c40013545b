export const strings = {
  arcade: 'Arcade',
  arcadeTagline: 'Small games, kept safe for your next visit',
  start: 'Play',
  about: 'How to play',
  choose: 'Choose a game',
  back: 'Back',
  menu: 'Menu',
  newGame: 'New game',
  confirmTitle: 'Start over?',
  confirmText: 'The game in progress will be lost.',
  cancel: 'Cancel',
  continue: 'Continue',
  bestOf: 'Best {score}',
  loading: 'Loading…',
  loadFailed: 'This game did not load.',
  retry: 'Try again',
  sound: 'Sound',
  effects: 'Effects',
  music: 'Music',
  voice: 'Voice',
};

export type MenuKey = keyof typeof strings;
