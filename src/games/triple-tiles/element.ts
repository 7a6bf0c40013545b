import { defineGame } from '../../kit/define-game.js';
import { spec } from './spec.js';

/**
 * The stacked match-three puzzle, in which every deal can be won. With no `level`, `layout` or daily seed it
 * is a campaign through eight stages of a life: `newGame()` then leads from a stage that is won to
 * the next, and `importSave()` to the stage of the save.
 *
 * @csspart tile - Every tile. Each also has `tile-<kind>`, from `tile-0`, and one may have `cursor` or `hinted`.
 * @csspart tray - The tray.
 * @csspart shuffle - The shuffle button.
 * @csspart push-out - A push-out button.
 */
export class TripleTiles extends defineGame(spec) {}
