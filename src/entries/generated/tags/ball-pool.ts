// Written by `npm run generate` from src/games/catalogue.json.
import { BallPool } from '../../../games/ball-pool/element.js';
import { defineTag } from '../../../runtime/registry.js';

defineTag('ball-pool', BallPool);

export { BallPool };
export type * from '../../element-types.js';

declare global {
  interface HTMLElementTagNameMap {
    'ball-pool': BallPool;
  }
}
