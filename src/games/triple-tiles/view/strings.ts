import type { Locales } from '../../../shell/language.js';
import type { ShellKey } from '../../../shell/strings.js';

export const strings = {
  title: 'Triple Tiles',
  howToKeys: 'Arrow keys choose a tile, and Enter picks it. Three alike vanish.',
  howToMouse: 'Pick three alike before the tray fills up.',
  howToTouch: 'Tap three alike before the tray fills up.',
  shuffle: 'Shuffle',
  shuffleLeft: 'Shuffle, {count} left',
  pushOut: 'Push out',
  pushOutLeft: 'Push out, {count} left',
  stage: 'Stage {level}: {name}',
  tilesLeft: '{count} left',
  stageOf: 'Stage {level} of {levels}',
  nextStage: 'Next stage',
  firstStage: 'Back to stage 1',
  cleared: 'Cleared!',
  trayFull: 'The tray is full',
  freeTiles: 'Free tiles',
  onShelf: '{name}, on the shelf',
  inTray: 'Tray, {count} of {size}: {names}.',
  picked: 'Picked {name}.',
  matched: '{name}: three alike.',
  shuffled: 'Shuffled.',
  pushedOut: 'Pushed out to the shelf.',
  noWin: 'No winning pick was found. Try a skill.',
};

export type TilesKey = keyof typeof strings;

export const locales: Locales<TilesKey | ShellKey> = {
  'zh-Hans': () => import('./locales/zh-Hans.js'),
  'zh-Hant': () => import('./locales/zh-Hant.js'),
  ja: () => import('./locales/ja.js'),
  de: () => import('./locales/de.js'),
};
