import { DIRECTIONS } from '../../core/direction.js';
import type { GameSpec } from '../../element/spec.js';
import { faces, lookSettings } from '../../features/faces/index.js';
import { hints } from '../../features/hints/index.js';
import { swipes } from '../../features/swipes/index.js';
import { rules, type Types } from './rules.js';
import { autoplay } from './view/autoplay.js';
import { boardStyles } from './view/board-view.js';
import { strings } from './view/strings.js';
import { view } from './view/view.js';

const features = [
  hints<Types>(() => import('./view/hint.js')),
  swipes<Types>(),
  faces(lookSettings, () => import('./view/dress.js')),
  autoplay,
] as const;

/**
 * @needs [board],[server] - ./headless.js
 * @needs [skin=fruit i],[faces] - ./view/dress.js
 * @needs [skin=fruit i] - ../../features/faces/fruit/fruits.js
 */
export const spec: GameSpec<Types, typeof features> = {
  rules,
  strings,
  controls: DIRECTIONS,
  styles: boardStyles,
  view,
  features,
  guide: () => import('./view/guide.js'),
  loadWholeRules: async () => (await import('./headless.js')).definition.rules,
  loadSaveReader: () => import('./save-reader.js'),
};
