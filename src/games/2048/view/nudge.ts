import type { Direction } from '../../../core/direction.js';
import { mayAnimate } from '../../../shell/view/media.js';

const PUSH = { up: '0 -3%', down: '0 3%', left: '-3% 0', right: '3% 0' };

/** Makes the tiles of the first board in `root` strain the way that they cannot go. */
export function nudge(root: ParentNode, direction: Direction): void {
  if (!mayAnimate()) return;
  for (const tile of root.querySelector('.grid')!.querySelectorAll('.tile'))
    tile.animate({ translate: ['0 0', PUSH[direction], '0 0'] }, 140);
}
