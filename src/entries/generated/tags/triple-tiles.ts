// Written by `npm run generate` from src/games/catalogue.json.
import { TripleTiles } from '../../../games/triple-tiles/element.js';
import { defineTag } from '../../../runtime/registry.js';

defineTag('triple-tiles', TripleTiles);

export { TripleTiles };
export type * from '../../element-types.js';

declare global {
  interface HTMLElementTagNameMap {
    'triple-tiles': TripleTiles;
  }
}
