import { defineGame } from '../../kit/element.js';
import { spec } from './spec.js';

/**
 * Sudoku in four difficulties, with pencil marks and hints that teach. The quickest time is the best.
 *
 * @csspart grid - The nine by nine cells.
 * @csspart cell - Every cell. One may also have `given`, `chosen`, `lit`, `twin`, `conflict`, `hinted` or `proof`.
 * @csspart lesson - A hint's words, which take the keypad's place.
 */
export class GameSudoku extends defineGame(spec) {}
