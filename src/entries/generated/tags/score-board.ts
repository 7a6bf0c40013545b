// Written by `npm run generate` from src/games/catalogue.json.
import { ScoreBoard } from '../../../widgets/score-board/element.js';
import { defineTag } from '../../../runtime/registry.js';

defineTag('score-board', ScoreBoard);

export { ScoreBoard };
export type * from '../../element-types.js';

declare global {
  interface HTMLElementTagNameMap {
    'score-board': ScoreBoard;
  }
}
