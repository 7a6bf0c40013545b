import { defineGame } from '../../../kit/define-game.js';
import { spec } from './spec.js';

/**
 * A race at 2048 against the computer, on two boards with the same seed. The first to the target
 * wins, and a side that gets stuck loses.
 *
 * @csspart progress - A side's bar. Each also has `player` or `rival`.
 */
export class Race2048 extends defineGame(spec) {}
