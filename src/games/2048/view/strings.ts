import type { Locales } from '../../../shell/language.js';
import type { ShellKey } from '../../../shell/strings.js';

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
  up: 'Up.',
  down: 'Down.',
  left: 'Left.',
  right: 'Right.',
  blocked: 'Nothing moves.',
  merged: 'Made {values}.',
  spawned: 'New {value} at row {row}, column {column}.',
};

export type Key2048 = keyof typeof strings;

export const locales: Locales<keyof typeof strings | ShellKey> = {
  'zh-Hans': () => import('./locales/zh-Hans.js'),
  'zh-Hant': () => import('./locales/zh-Hant.js'),
  ja: () => import('./locales/ja.js'),
  de: () => import('./locales/de.js'),
};
