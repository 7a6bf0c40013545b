// The ways in which a person rules digits out. A seed's puzzle depends on exactly what they find.
import { CELLS, COUNTS, NINE, PEERS, UNITS } from './grid.js';
import type { Sheet } from './sheet.js';

/** Because of what `cells` can hold, `digits` can go from `targets`. */
export interface Step {
  technique: 'locked' | 'naked' | 'hidden' | 'fish' | 'wing';
  cells: number[];
  digits: number;
  targets: number[];
}

type Candidates = readonly number[];

/** Offers each pattern that it finds, and stops with `true` as soon as one is taken. */
type Technique = (candidates: Candidates, offer: (step: Step) => boolean) => boolean;

const without = (cells: number[], others: number[]): number[] =>
  cells.filter((cell) => !others.includes(cell));

function unionOf(candidates: Candidates, cells: number[]): number {
  let union = 0;
  for (const cell of cells) union |= candidates[cell];
  return union;
}

/** The places in a unit that can hold a digit, as a mask. */
function placesOf(candidates: Candidates, unit: number[], index: number): number {
  let places = 0;
  for (let place = 0; place < 9; place++)
    places |= ((candidates[unit[place]] >> index) & 1) << place;
  return places;
}

const chosen = <Item>(items: Item[], mask: number): Item[] =>
  items.filter((_, index) => mask & (1 << index));

/** Where a box and a line cross: the three cells, the rest of the one, and the rest of the other. */
const CROSSINGS = UNITS.slice(0, 9).flatMap((box) =>
  UNITS.slice(9).flatMap((line) => {
    const [boxRest, lineRest] = [without(box, line), without(line, box)];
    const cells = without(box, boxRest);
    return cells.length > 0
      ? [
          [cells, boxRest, lineRest],
          [cells, lineRest, boxRest],
        ]
      : [];
  }),
);

/** A digit that one unit can hold only where it crosses another leaves the rest of that other. */
const locked: Technique = (candidates, offer) =>
  CROSSINGS.some(([cells, rest, targets]) => {
    const digits =
      unionOf(candidates, cells) & ~unionOf(candidates, rest) & unionOf(candidates, targets);
    return digits > 0 && offer({ technique: 'locked', cells, digits: digits & -digits, targets });
  });

/** Finds two or three of nine masks that have just as many bits between them, of which another mask has some. */
function someSet(masks: number[], found: (members: number, union: number) => boolean): boolean {
  const grow = (from: number, members: number, union: number): boolean => {
    const size = COUNTS[union];
    if (size > 3) return false;
    if (size > 1 && size === COUNTS[members])
      return (
        masks.some((mask, index) => mask & union && !(members & (1 << index))) &&
        found(members, union)
      );
    for (let index = from; index < 9; index++)
      if (masks[index] && grow(index + 1, members | (1 << index), union | masks[index]))
        return true;
    return false;
  };
  return grow(0, 0, 0);
}

/** Cells of a unit that have only as many digits between them keep those from its other cells. */
const naked: Technique = (candidates, offer) =>
  UNITS.some((unit) =>
    someSet(
      unit.map((cell) => candidates[cell]),
      (places, digits) =>
        offer({
          technique: 'naked',
          cells: chosen(unit, places),
          digits,
          targets: chosen(unit, ~places),
        }),
    ),
  );

/** Digits that have only as many places in a unit leave no room there for others. */
const hidden: Technique = (candidates, offer) =>
  UNITS.some((unit) =>
    someSet(
      NINE.map((index) => placesOf(candidates, unit, index)),
      (digits, places) => {
        const cells = chosen(unit, places);
        return offer({ technique: 'hidden', cells, digits: ~digits, targets: cells });
      },
    ),
  );

/** The X-Wing and the Swordfish: rows that hold a digit in only as many columns, or the other way round. */
const fish: Technique = (candidates, offer) =>
  [UNITS.slice(9, 18), UNITS.slice(18)].some((lines) =>
    NINE.some((index) =>
      someSet(
        lines.map((line) => placesOf(candidates, line, index)),
        (members, places) => {
          const crossed = (mask: number): number[] =>
            chosen(lines, mask).flatMap((line) => chosen(line, places));
          const [cells, targets] = [crossed(members), crossed(~members)];
          return offer({ technique: 'fish', cells, digits: 1 << index, targets });
        },
      ),
    ),
  );

/** The XY-Wing and the XYZ-Wing: whatever a pivot holds, it or one of two cells that it sees has a certain digit. */
const wing: Technique = (candidates, offer) =>
  CELLS.some((pivot) => {
    const own = candidates[pivot];
    if (!own || COUNTS[own] > 3) return false;
    const tips = PEERS[pivot].filter((cell) => COUNTS[candidates[cell]] === 2);
    return tips.some((one) =>
      tips.some((other) => {
        const digits = candidates[one] & candidates[other];
        const isWing =
          one < other &&
          COUNTS[digits] === 1 &&
          (candidates[one] ^ candidates[other]) === (own & ~digits);
        if (!isWing) return false;
        const seenBy = own & digits ? [other, pivot] : [other];
        const targets = PEERS[one].filter((cell) => seenBy.every((by) => PEERS[by].includes(cell)));
        return offer({ technique: 'wing', cells: [pivot, one, other], digits, targets });
      }),
    );
  });

/** What each difficulty adds to singles, from the easiest up. */
export const LEVELS: Technique[][] = [[], [locked], [naked, hidden], [fish, wing]];

/** Takes a step's digits from its targets, and says whether any of them had one. */
export function take(sheet: Sheet, { digits, targets }: Step): boolean {
  const isProgress = (unionOf(sheet.candidates, targets) & digits) > 0;
  for (const cell of targets) sheet.ruleOut(cell, digits);
  return isProgress;
}

/** Takes the easiest step for as long as there is one up to a level, and gives the level of the hardest. */
export function reason(sheet: Sheet, highest = LEVELS.length - 1): number {
  for (let needed = 0; ;) {
    sheet.placeSingles();
    if (sheet.isBroken || !sheet.digits.includes(0)) return needed;
    const level = LEVELS.slice(0, highest + 1).findIndex((techniques) =>
      techniques.some((technique) => technique(sheet.candidates, (step) => take(sheet, step))),
    );
    if (level < 0) return needed;
    needed = Math.max(needed, level);
  }
}
