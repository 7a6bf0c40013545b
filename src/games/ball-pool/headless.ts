import type { RealTimeGame } from '../../core/real-time-controller.js';
import type { Types } from './rules.js';

export type PublicGame = RealTimeGame<Types>;

export { definition } from './rules.js';
