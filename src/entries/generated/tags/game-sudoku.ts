// Written by `npm run generate` from src/games/catalogue.json.
import { GameSudoku } from '../../../games/sudoku/element.js';
import { defineTag } from '../../../runtime/registry.js';

defineTag('game-sudoku', GameSudoku);

export { GameSudoku };
export type * from '../../element-types.js';

declare global {
  interface HTMLElementTagNameMap {
    'game-sudoku': GameSudoku;
  }
}
