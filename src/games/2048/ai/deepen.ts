import type { Search } from '../../../core/search.js';

/**
 * The worth of a legal move, by its index in `DIRECTIONS`, looking `depth` new tiles ahead. It gives
 * `undefined` whenever it has done a slice of work, which is a fraction of a millisecond. Asked
 * again, it finds what it had finished in the transposition table, and so carries on.
 */
export type Appraiser = (move: number, depth: number) => number | undefined;

export interface Bounds {
  maxDepth: number;
  /** Asked after each slice. */
  isSpent(): boolean;
}

/** Up to here a depth costs less than a slice, so skipping it would save nothing. */
const LAST_CHEAP_DEPTH = 3;

/**
 * Searches one tile deeper at a time. A move that trails by more than `slack` sits a depth out.
 * Given a `parity`, it searches only the even (0) or the odd (1) among the costly depths.
 */
export function* deepen(
  moves: number[],
  appraise: Appraiser,
  slack: number,
  { maxDepth, isSpent }: Bounds,
  parity?: number,
): Search<number> {
  const ranked = moves.map((move) => ({ move, value: 0 }));
  let choice = moves[0];
  for (let depth = 0; depth <= maxDepth; depth++) {
    if (parity !== undefined && depth > LAST_CHEAP_DEPTH && depth % 2 !== parity) continue;
    const lead = ranked[0].value;
    let best = -Infinity;
    // The favourite goes first, so a move that beats it counts even if the depth is not finished.
    for (const entry of ranked) {
      if (depth > 2 && entry.value < Math.min(lead, best) - slack) break;
      let value: number | undefined;
      while ((value = appraise(entry.move, depth)) === undefined) {
        if (isSpent()) return choice;
        yield;
      }
      entry.value = value;
      if (value > best) [best, choice] = [value, entry.move];
      // This splits up the first slice, which is slow while the code is not yet compiled.
      yield;
    }
    ranked.sort((one, other) => other.value - one.value);
  }
  return choice;
}
