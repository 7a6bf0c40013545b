// Written by `npm run generate` from src/games/catalogue.json.
import { GameStats } from '../../../widgets/game-stats/element.js';
import { defineTag } from '../../../runtime/registry.js';

defineTag('game-stats', GameStats);

export { GameStats };
export type * from '../../element-types.js';

declare global {
  interface HTMLElementTagNameMap {
    'game-stats': GameStats;
  }
}
