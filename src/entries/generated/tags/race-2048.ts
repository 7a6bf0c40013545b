// Written by `npm run generate` from src/games/catalogue.json.
import { Race2048 } from '../../../games/2048/race/element.js';
import { defineTag } from '../../../runtime/registry.js';

defineTag('race-2048', Race2048);

export { Race2048 };
export type * from '../../element-types.js';

declare global {
  interface HTMLElementTagNameMap {
    'race-2048': Race2048;
  }
}
