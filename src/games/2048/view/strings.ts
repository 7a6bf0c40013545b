import type { Locales } from '../../../shell/language.js';
import type { ShellKey } from '../../../shell/strings.js';
import type { moveStrings } from './move-strings.js';

export const strings = {
  title: '2048',
  howToKeys: 'Join equal tiles with the arrow keys.',
  howToMouse: 'Click, then join tiles with the arrow keys.',
  howToTouch: 'Swipe to join equal tiles.',
  goal: 'Goal: {value}',
  autoplaying: 'Playing by itself. Make a move to take over.',
  board: 'Board',
  empty: 'empty',
  obstacle: 'rock',
};

export type Key2048 = keyof typeof strings | keyof typeof moveStrings;

export const locales: Locales<Key2048 | ShellKey> = {
  'zh-Hans': () => import('./locales/zh-Hans.js'),
  'zh-Hant': () => import('./locales/zh-Hant.js'),
  ja: () => import('./locales/ja.js'),
  de: () => import('./locales/de.js'),
};
