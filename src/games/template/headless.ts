import type { Game } from '../../core/game.js';
import type { Types } from './rules.js';

export type PublicGame = Game<Types>;

export { definition } from './rules.js';
