import { hints, type GameSpec } from '../../kit/element.js';
import { rules, type Types } from './rules.js';
import { strings } from './view/strings.js';
import { styles } from './view/styles.js';
import { view } from './view/view.js';

const features = [hints<Types>(() => import('./view/hint.js'))] as const;

/**
 * @needs [puzzle],[server] - ./headless.js
 */
export const spec: GameSpec<Types, typeof features> = {
  rules,
  strings,
  controls: ['up', 'down', 'left', 'right', 'confirm', 'special', 'digits', 'erase'],
  shape: 100 / 134,
  wideShape: 1.48,
  styles,
  view,
  features,
  guide: () => import('./view/guide.js'),
  loadWholeRules: async () => (await import('./headless.js')).rules,
  loadSaveReader: () => import('./save-reader.js'),
};
