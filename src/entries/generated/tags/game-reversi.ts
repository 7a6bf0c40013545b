// Written by `npm run generate` from src/games/catalogue.json.
import { GameReversi } from '../../../games/reversi/element.js';
import { defineTag } from '../../../runtime/registry.js';

defineTag('game-reversi', GameReversi);

export { GameReversi };
export type * from '../../element-types.js';

declare global {
  interface HTMLElementTagNameMap {
    'game-reversi': GameReversi;
  }
}
