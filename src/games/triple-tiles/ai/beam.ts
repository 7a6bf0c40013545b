import { Random } from '../../../core/random.js';
import { canTake, copyOf, follow, take, type Position, type Puzzle } from './position.js';

/** A position with what the beam knows of it. */
interface Entry {
  readonly position: Position;
  /** Tells which tiles are gone, whatever order they went in. */
  readonly key: number;
  /** The sum of the taken tiles' places in the known order: the lower, the closer it keeps to it. */
  readonly drift: number;
}

interface Candidate {
  readonly from: Entry;
  readonly tile: number;
  readonly key: number;
  readonly drift: number;
  readonly cost: number;
}

/** How many places out of the known order weigh as much as a tile in the tray. */
const DRIFT_PER_TILE = 20;

/** Keys stay exact when added up over the largest layout. */
function keysFor(tiles: readonly unknown[]): number[] {
  const random = new Random(0);
  return tiles.map(() => random.below(2 ** 21) * 2 ** 21 + random.below(2 ** 21));
}

/** A win as tile indices, or else whether the beam had to leave any position out. */
export type BeamResult = number[] | 'too-narrow' | 'lost';

/**
 * Looks for a win pick by pick, keeping the `width` most promising positions at each depth. It
 * tries `order` from each of the best, as a game that strayed from a winning order can often
 * rejoin it. Yields after every position.
 */
export function* beamSearch(
  puzzle: Puzzle,
  start: Position,
  order: readonly number[],
  width: number,
): Generator<void, BeamResult> {
  const keys = keysFor(order);
  let beam: Entry[] = [{ position: start, key: 0, drift: 0 }];
  let wasCut = false;

  while (beam.length > 0) {
    const win = follow(puzzle, beam[0].position, order);
    if (win) return win;

    const candidates = new Map<number, Candidate>();
    for (const from of beam) {
      const { held, load } = from.position;
      const openKinds = held.reduce((sum, count) => sum + Math.sign(count), 0);
      order.forEach((tile, rank) => {
        if (!canTake(puzzle, from.position, tile)) return;
        const alike = held[puzzle.kinds[tile]];
        const key = from.key + keys[tile];
        const drift = from.drift + rank;
        // Kinds count as well as tiles, as a pair is nearer to a triple than two singles are.
        const trayCost = load + (alike === 2 ? -2 : 1) + (openKinds + 1 - alike);
        candidates.set(key, { from, tile, key, drift, cost: trayCost + drift / DRIFT_PER_TILE });
      });
      yield;
    }

    wasCut ||= candidates.size > width;
    beam = [];
    const ranked = [...candidates.values()].sort((one, other) => one.cost - other.cost);
    for (const { from, tile, key, drift } of ranked.slice(0, width)) {
      const position = copyOf(from.position);
      take(puzzle, position, tile);
      beam.push({ position, key, drift });
      yield;
    }
  }
  return wasCut ? 'too-narrow' : 'lost';
}
