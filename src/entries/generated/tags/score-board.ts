// Written by `npm run generate` from src/games/catalogue.json.
import { ScoreBoard } from '../../../widgets/score-board/element.js';
import { register } from '../../register.js';

register('score-board', ScoreBoard);

export { ScoreBoard };
export type * from '../../element-types.js';

declare global {
  interface HTMLElementTagNameMap {
    'score-board': ScoreBoard;
  }
}
