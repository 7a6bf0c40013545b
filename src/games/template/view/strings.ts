import type { Locales } from '../../../shell/language.js';
import type { ShellKey } from '../../../shell/strings.js';

/** Every game has the first four. */
export const strings = {
  title: 'Count Up',
  howToKeys: 'Take a die with the left or right arrow key.',
  howToMouse: 'Click a die to add it to your score.',
  howToTouch: 'Tap a die to add it to your score.',
  goal: 'Goal: exactly {value}',
  dice: 'Left {left}, right {right}.',
};

export type CountUpKey = keyof typeof strings;

export const locales: Locales<CountUpKey | ShellKey> = {
  'zh-Hans': () => import('./locales/zh-Hans.js'),
  'zh-Hant': () => import('./locales/zh-Hant.js'),
  ja: () => import('./locales/ja.js'),
  de: () => import('./locales/de.js'),
};
