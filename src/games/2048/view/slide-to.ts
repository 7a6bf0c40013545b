import type { Direction } from '../../../core/direction.js';
import type { GameTypes } from '../../../core/rules.js';
import type { GameContext } from '../../../element/context.js';
import type { Control } from '../../../platform/input/source.js';
import { mayAnimate } from '../../../platform/media.js';

const PUSH = { up: '0 -3%', down: '0 3%', left: '-3% 0', right: '3% 0' };

/** Makes the tiles of the first board in `root` strain the way that they cannot go. */
function nudge(root: ParentNode, direction: Direction): void {
  if (!mayAnimate()) return;
  for (const tile of root.querySelector('.grid')!.querySelectorAll('.tile'))
    tile.animate({ translate: ['0 0', PUSH[direction], '0 0'] }, 140);
}

/** Makes the player's move. One that the board does not allow is answered too, so that it is known to be heard. */
export function slideTo<T extends GameTypes>(
  control: Control,
  { play, announce, text, surface }: GameContext<T>,
): boolean {
  if (play(control)) return true;
  announce(text('blocked'));
  nudge(surface, control as Direction);
  return false;
}
