import { SoundPlayer } from '../../shell/sound/player.js';
import type { ModeMenu } from './element.js';

/** Plays the music while a panel is on show. A game on show makes its own sounds. */
export default class MenuMusic extends SoundPlayer {
  readonly #menu: ModeMenu;

  constructor(menu: ModeMenu) {
    super(menu);
    this.#menu = menu;
  }

  protected get wantsMusic(): boolean {
    return true;
  }

  protected get isHushed(): boolean {
    return !this.#menu.renderRoot.querySelector('.panel');
  }
}
