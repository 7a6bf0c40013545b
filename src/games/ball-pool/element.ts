import { defineGame } from '../../kit/define-game.js';
import { spec } from './spec.js';

/**
 * 2048 with physics: drop balls from a submarine, and equal ones merge where they touch.
 *
 * @csspart shake - The shake button.
 */
export class BallPool extends defineGame(spec) {}
