// Written by `npm run generate` from src/games/catalogue.json.
import { TripleTiles } from '../../../games/triple-tiles/element.js';
import { register } from '../../register.js';

register('triple-tiles', TripleTiles);

export { TripleTiles };
export type * from '../../element-types.js';

declare global {
  interface HTMLElementTagNameMap {
    'triple-tiles': TripleTiles;
  }
}
