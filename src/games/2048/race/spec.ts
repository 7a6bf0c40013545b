import { DIRECTIONS } from '../../../core/direction.js';
import type { GameSpec } from '../../../element/spec.js';
import { faces, lookSettings } from '../../../features/faces/index.js';
import { hints } from '../../../features/hints/index.js';
import { swipes } from '../../../features/swipes/index.js';
import { waitsForPlayer } from '../../../features/waiting.js';
import { boardStyles } from '../view/board-view.js';
import { rules, type Types } from './rules.js';
import { laneStyles } from './view/lane.js';
import { rival } from './view/rival.js';
import { strings } from './view/strings.js';
import { view } from './view/view.js';

const features = [
  hints<Types>(() => import('./view/hint.js')),
  swipes<Types>(),
  waitsForPlayer<Types>(),
  faces(lookSettings, () => import('./view/dress.js')),
  rival,
] as const;

/**
 * @needs [skin=fruit i],[faces] - ./view/dress.js
 * @needs [skin=fruit i] - ../../../features/faces/fruit/fruits.js
 */
export const spec: GameSpec<Types, typeof features> = {
  rules,
  strings,
  controls: DIRECTIONS,
  shape: 1 / 1.32,
  // Where there is width for it, the boards lie side by side.
  tallest: 470,
  styles: [boardStyles, laneStyles],
  view,
  features,
  guide: () => import('./view/guide.js'),
  loadSaveReader: () => import('./save-reader.js'),
};
