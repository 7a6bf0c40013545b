// Written by `npm run generate` from src/games/catalogue.json.
import { Game2048 } from '../../../games/2048/element.js';
import { defineTag } from '../../../runtime/registry.js';

defineTag('game-2048', Game2048);

export { Game2048 };
export type * from '../../element-types.js';

declare global {
  interface HTMLElementTagNameMap {
    'game-2048': Game2048;
  }
}
