import type { Direction } from '../../../core/direction.js';
import type { Search } from '../../../core/search.js';

/**
 * The worth of a legal move, looking `depth` new tiles ahead. It does one slice of work, a fraction
 * of a millisecond, and gives `undefined` if that was too little. Asked again, it finds what it had
 * finished in the transposition table, and so carries on.
 */
export type Appraiser = (direction: Direction, depth: number) => number | undefined;

/** Searches one tile deeper at a time, until `isSpent` says to stop after a slice. */
export function* deepen(
  moves: Direction[],
  appraise: Appraiser,
  maxDepth: number,
  isSpent: () => boolean,
): Search<Direction> {
  const ranked = moves.map((direction) => ({ direction, value: 0 }));
  let choice = moves[0];
  for (let depth = 0; depth <= maxDepth; depth++) {
    let best = -Infinity;
    // The favourite goes first, so a move that beats it counts even if the depth is not finished.
    for (const move of ranked) {
      let value: number | undefined;
      while (value === undefined) {
        if (depth > 0 && isSpent()) return choice;
        value = appraise(move.direction, depth);
        yield;
      }
      move.value = value;
      if (value > best) [best, choice] = [value, move.direction];
    }
    ranked.sort((one, other) => other.value - one.value);
  }
  return choice;
}
