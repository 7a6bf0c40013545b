import type { Locales } from '../../../../shell/language.js';
import type { ShellKey } from '../../../../shell/strings.js';
import { strings as board, type Key2048 } from '../../view/strings.js';

export const raceStrings = {
  title: '2048 Race',
  howToKeys: 'Join tiles with the arrow keys, faster than your rival.',
  howToMouse: 'Click, then race your rival with the arrow keys.',
  howToTouch: 'Swipe to join tiles, faster than your rival.',
  race: 'The first to {value} wins',
  you: 'You',
  rival: 'Rival, level {level}',
  rivalWon: 'Your rival wins',
  standing: 'Your rival’s largest tile is {value}.',
};

export const strings = { ...board, ...raceStrings };

export type RaceKey = Key2048 | keyof typeof raceStrings;

export const locales: Locales<RaceKey | ShellKey> = {
  'zh-Hans': () => import('./locales/zh-Hans.js'),
  'zh-Hant': () => import('./locales/zh-Hant.js'),
  ja: () => import('./locales/ja.js'),
  de: () => import('./locales/de.js'),
};
