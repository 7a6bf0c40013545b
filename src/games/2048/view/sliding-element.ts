import type { Direction } from '../../../core/direction.js';
import type { GameTypes } from '../../../core/rules.js';
import { swipe } from '../../../platform/input/swipe.js';
import { AdvisedElement } from '../../../shell/advised-element.js';
import type { GameSetup } from '../../../shell/game-element.js';

/**
 * A game in which the player slides the tiles of a 2048 board.
 *
 * @csspart tile - Every tile. Each also has `tile-<value>`, such as `tile-128`.
 * @csspart hinted - The mark of a hint.
 *
 * @cssprop --arcade-tile-<value> - One value's colour, such as `--arcade-tile-128`. Its digits turn black or white to suit.
 */
export abstract class SlidingElement<
  T extends GameTypes,
  Key extends string,
> extends AdvisedElement<T, Key> {
  constructor(setup: GameSetup<T, Key>) {
    super(setup);
    // The board is the element's own, so its listeners go when the element does.
    swipe(this.surface, () => this.isInPlay).connect((direction) => this.press(direction));
  }

  /** @internal */
  press(direction: Direction): boolean {
    if (this.playAs('player', direction)) return true;
    void this.loadFeedback().then((feedback) => feedback?.refuse!(direction));
    return false;
  }
}
