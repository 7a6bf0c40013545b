import { DIRECTIONS } from '../../core/direction.js';
import type { GameSpec } from '../../element/spec.js';
import { hints } from '../../features/hints/index.js';
import { fromEngine } from '../../features/advice.js';
import { rules, type Types } from './rules.js';
import { hostFaces } from './view/art-loader.js';
import { campaign } from './view/campaign.js';
import { BOARD_HEIGHT } from './view/places.js';
import { strings } from './view/strings.js';
import { tileStyles } from './view/styles.js';
import { view } from './view/view.js';

const suggest = fromEngine<Types>(
  () => import('./adviser.js'),
  () => ({ timeMs: 1500 }),
);

const features = [hints({ suggest }), campaign, hostFaces] as const;

/**
 * @needs [layout],[server] - ./headless.js
 * @needs [faces] - ./view/faces.js
 */
export const spec: GameSpec<Types, typeof features> = {
  rules,
  strings,
  controls: [...DIRECTIONS, 'confirm', 'special'],
  shape: 100 / BOARD_HEIGHT,
  styles: tileStyles,
  view,
  features,
  guide: () => import('./view/guide.js'),
  loadWholeRules: async () => (await import('./headless.js')).definition.rules,
  loadSaveReader: () => import('./save-reader.js'),
};
