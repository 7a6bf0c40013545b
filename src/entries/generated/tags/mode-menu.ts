// Written by `npm run generate` from src/games/catalogue.json.
import { ModeMenu } from '../../../widgets/mode-menu/element.js';
import { defineTag } from '../../../runtime/registry.js';

defineTag('mode-menu', ModeMenu);

export { ModeMenu };
export type * from '../../element-types.js';

declare global {
  interface HTMLElementTagNameMap {
    'mode-menu': ModeMenu;
  }
}
