import type { Locales } from '../../../shell/language.js';
import type { ShellKey } from '../../../shell/strings.js';

export const strings = {
  title: 'Reversi',
  howToKeys: 'Arrow keys choose a square, and Enter places a disc.',
  howToMouse: 'Click a dot to trap discs between two of yours.',
  howToTouch: 'Tap a dot to trap discs between two of yours.',
  board: 'Board',
  black: 'Black',
  white: 'White',
  you: 'You',
  computer: 'Computer (level {level})',
  empty: 'empty',
  legal: 'playable',
  yourTurn: 'Your turn.',
  thinking: 'Thinking…',
  toMove: '{side} to move.',
  passed: '{side} has no move and passes.',
  placed: '{side} {square}, turning {count}.',
  discs: 'Black {black}, White {white}.',
  wins: '{side} wins',
  computerWins: 'The computer wins',
  draw: 'A draw',
  review: 'Review',
  copy: 'Copy moves',
  copied: 'Copied',
  graph: 'Black’s lead, move by move',
  reviewHelp: 'The dots in the graph mark the costliest moves.',
  nextMistake: 'Next costly move',
  mistake: '{side}’s {square} cost {cost} discs. {best} was better.',
};

export type ReversiKey = keyof typeof strings;

export const locales: Locales<ReversiKey | ShellKey> = {
  'zh-Hans': () => import('./locales/zh-Hans.js'),
  'zh-Hant': () => import('./locales/zh-Hant.js'),
  ja: () => import('./locales/ja.js'),
  de: () => import('./locales/de.js'),
};
