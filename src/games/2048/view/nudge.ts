import type { Direction } from '../../core/direction.js';

const PUSH = { up: '0 -3%', down: '0 3%', left: '-3% 0', right: '3% 0' };

/** Answers a move that changes nothing, so that the player knows it was heard. */
export function nudge(pieces: Iterable<Element>, direction: Direction): void {
  for (const piece of pieces) piece.animate({ translate: ['0 0', PUSH[direction], '0 0'] }, 140);
}
