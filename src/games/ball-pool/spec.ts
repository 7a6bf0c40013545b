import { DIRECTIONS } from '../../core/direction.js';
import { RealTimeController } from '../../core/real-time-controller.js';
import type { GameSpec } from '../../element/spec.js';
import { faces } from '../../features/faces/index.js';
import { waitsForPlayer } from '../../features/waiting.js';
import { rules, schema, type Types } from './rules.js';
import { isAtRest } from './simulation.js';
import { poolLookSettings } from './view/settings.js';
import { strings } from './view/strings.js';
import { poolStyles } from './view/styles.js';
import { view } from './view/view.js';

const features = [
  waitsForPlayer<Types>(isAtRest),
  faces(poolLookSettings, () => import('./view/dress.js')),
] as const;

/**
 * @needs [skin=fruit i],[faces],[dropper],[backdrop] - ./view/dress.js
 * @needs [skin=fruit i] - ../../features/faces/fruit/fruits.js
 */
export const spec: GameSpec<Types, typeof features> = {
  rules,
  createController: (...run) => new RealTimeController(rules, ...run),
  strings,
  controls: [...DIRECTIONS, 'confirm', 'special'],
  shape: schema.poolWidth.default / schema.poolHeight.default,
  styles: poolStyles,
  view,
  features,
  guide: () => import('./view/guide.js'),
  loadSaveReader: () => import('./save-reader.js'),
};
