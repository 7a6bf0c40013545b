import type { Locales } from '../../shell/language.js';

export const strings = {
  arcade: 'Arcade',
  arcadeTagline: 'Small games, kept safe for your next visit',
  start: 'Play',
  about: 'How to play',
  choose: 'Choose a game',
  back: 'Back',
  menu: 'Menu',
  newGame: 'New game',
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

export const locales: Locales<MenuKey> = {
  'zh-Hans': () => import('./locales/zh-Hans.js'),
  'zh-Hant': () => import('./locales/zh-Hant.js'),
  ja: () => import('./locales/ja.js'),
  de: () => import('./locales/de.js'),
};
