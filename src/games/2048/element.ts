import { defineGame } from '../../kit/define-game.js';
import { spec } from './spec.js';

/**
 * 2048: slide the tiles, and join equal ones until you reach the target.
 *
 * @csspart obstacle - A cell with a rock in it.
 */
export class Game2048 extends defineGame(spec) {}
