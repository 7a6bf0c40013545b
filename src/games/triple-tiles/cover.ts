/** The top left corner of a tile, which is 1 by 1. Higher layers lie on top. */
export interface Place {
  readonly x: number;
  readonly y: number;
  readonly layer: number;
}

/** A little under a tile, so that edges which touch but for a rounding error do not overlap. */
const REACH = 0.99999;

export function overlaps(one: Place, other: Place): boolean {
  return Math.abs(one.x - other.x) < REACH && Math.abs(one.y - other.y) < REACH;
}

export function covers(upper: Place, lower: Place): boolean {
  return upper.layer > lower.layer && overlaps(upper, lower);
}

/** Whether nothing covers the place at this index, in a list that runs from the bottom layer up. */
export function isFree(places: readonly Place[], index: number): boolean {
  for (let later = index + 1; later < places.length; later++) {
    if (covers(places[later], places[index])) return false;
  }
  return true;
}

/** Who covers whom, by index into a list of places that runs from the bottom layer up. */
export interface Cover {
  /** The places that each one covers. */
  beneath: number[][];
  /** How many places cover each one. */
  coveredBy: number[];
}

export function coverOf(places: readonly Place[]): Cover {
  const coveredBy = places.map(() => 0);
  // One list is filled and copied, as growing one for each place is slow in a deep pile.
  const covered = places.map(() => 0);
  const beneath = places.map((upper, upperIndex) => {
    let count = 0;
    for (let index = 0; index < upperIndex; index++) {
      if (!covers(upper, places[index])) continue;
      covered[count++] = index;
      coveredBy[index]++;
    }
    return covered.slice(0, count);
  });
  return { beneath, coveredBy };
}
