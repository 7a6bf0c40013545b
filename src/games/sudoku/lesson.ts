// What a hint teaches: the steps to the next digit, each with the cells that prove it.
import { solutionsFor } from './check.js';
import { bitOf, CELLS, COUNTS, digitOf, DIGITS, PEERS, UNITS, type Grid } from './grid.js';
import { LEVELS, take, type Step } from './reasoning.js';
import type { SudokuState } from './rules.js';
import { Sheet } from './sheet.js';

export type Reason =
  | Step['technique']
  | 'wrong'
  | 'nakedSingle'
  | 'singleInBox'
  | 'singleInRow'
  | 'singleInColumn'
  | 'trial';

/** One thing to see. Sets of digits are masks. */
export interface Point {
  reason: Reason;
  /** Two for a pair, an X-Wing or an XY-Wing, and three for their larger kin. */
  size?: number;
  digits: number;
  /** The boxes or lines to look at. */
  area: number[];
  proof: number[];
  /** By cell: the candidates to show, and those among them that are ruled out. */
  shown: number[];
  struck: number[];
}

export interface Lesson {
  move: { cell: number; digit: number };
  /** The last is that of the move. */
  points: Point[];
}

interface Single {
  cell: number;
  digit: number;
  /** The index of the unit in which it is the digit's last place. Without one, the cell has no other digit. */
  unit?: number;
}

const NONE = CELLS.map(() => 0);

function singlesOf({ candidates }: Sheet): Single[] {
  const hidden = UNITS.flatMap((cells, unit) =>
    DIGITS.flatMap((digit) => {
      const places = cells.filter((cell) => candidates[cell] & bitOf(digit));
      return places.length === 1 ? { cell: places[0], digit, unit } : [];
    }),
  );
  const naked = CELLS.filter((cell) => COUNTS[candidates[cell]] === 1);
  return [...hidden, ...naked.map((cell) => ({ cell, digit: digitOf(candidates[cell]) }))];
}

/** Takes the easiest step that rules something out and suits. */
function takeStep(sheet: Sheet, suits: (step: Step) => boolean): Step | undefined {
  let taken: Step | undefined;
  const offer = (step: Step): boolean => suits(step) && take(sheet, step) && !!(taken = step);
  LEVELS.flat().some((technique) => technique(sheet.candidates, offer));
  return taken;
}

/** Leaves out each step that the single can do without. */
function neededSteps(cells: Grid, steps: Step[], single: Single): Step[] {
  const isSame = (one: object, other: object): boolean =>
    JSON.stringify(one) === JSON.stringify(other);
  function isEnough(some: Step[]): boolean {
    const sheet = new Sheet(cells);
    const holds = (step: Step): unknown => takeStep(sheet, (found) => isSame(found, step));
    return some.every(holds) && singlesOf(sheet).some((found) => isSame(found, single));
  }
  return steps.reduceRight((kept, step) => {
    const fewer = kept.filter((one) => one !== step);
    return isEnough(fewer) ? fewer : kept;
  }, steps);
}

function areaOf({ technique, cells, targets }: Step): number[] {
  const has = (unit: number[], some: number[]): number =>
    some.filter((cell) => unit.includes(cell)).length;
  if (technique === 'wing') return [];
  if (technique === 'naked' || technique === 'hidden')
    return UNITS.find((unit) => [...cells, ...targets].every((cell) => unit.includes(cell)))!;
  return UNITS.slice(technique === 'fish' ? 9 : 0)
    .filter((unit) => has(unit, cells) > 1 && !has(unit, targets))
    .flat();
}

function pointOfStep(step: Step, before: readonly number[]): Point {
  const { technique, cells, targets } = step;
  const digits = technique === 'hidden' ? ~step.digits : step.digits;
  const isOfOneDigit = technique === 'locked' || technique === 'fish';
  const struck = CELLS.map((cell) => (targets.includes(cell) ? before[cell] & step.digits : 0));
  const proof = cells.filter((cell) => !isOfOneDigit || before[cell] & digits);
  const sizes = { fish: Math.sqrt(cells.length), wing: COUNTS[before[cells[0]]], locked: 1 };
  return {
    reason: technique,
    size: sizes[technique as keyof typeof sizes] ?? cells.length,
    digits,
    area: areaOf(step),
    proof,
    shown: CELLS.map((cell) =>
      proof.includes(cell) ? before[cell] & (isOfOneDigit ? digits : ~0) : struck[cell],
    ),
    struck,
  };
}

/** The proof is the digits on the board that shut the rivals out. What earlier steps ruled out is struck. */
function pointOfSingle(cells: Grid, { cell, digit, unit }: Single): Point {
  const rivals =
    unit === undefined
      ? DIGITS.filter((other) => other !== digit).map((other) => [cell, other])
      : UNITS[unit].filter((other) => other !== cell && !cells[other]).map((at) => [at, digit]);
  const proof: number[] = [];
  const struck = [...NONE];
  for (const [place, rival] of rivals) {
    const blockers = PEERS[place].filter((peer) => cells[peer] === rival);
    if (blockers.length === 0) struck[place] |= bitOf(rival);
    else if (!blockers.some((peer) => proof.includes(peer))) proof.push(blockers[0]);
  }
  const kinds = ['singleInBox', 'singleInRow', 'singleInColumn'] as const;
  return {
    reason: unit === undefined ? 'nakedSingle' : kinds[Math.floor(unit / 9)],
    digits: bitOf(digit),
    area: unit === undefined ? PEERS[cell] : UNITS[unit],
    proof,
    shown: struck,
    struck,
  };
}

function bare(reason: Reason, digit: number, proof: number[] = []): Point[] {
  return [{ reason, digits: bitOf(digit), area: [], proof, shown: NONE, struck: NONE }];
}

/** For a game that is not yet won. It goes by the digits alone, as pencil marks may be wrong or incomplete. */
export function lessonFor({ givens, cells }: Pick<SudokuState, 'givens' | 'cells'>): Lesson {
  const [solution] = solutionsFor(givens);
  const wrong = cells.findIndex((digit, cell) => digit && digit !== solution[cell]);
  if (wrong >= 0) {
    const twins = PEERS[wrong].filter((peer) => cells[peer] === cells[wrong]);
    return { move: { cell: wrong, digit: 0 }, points: bare('wrong', cells[wrong], twins) };
  }

  const sheet = new Sheet(cells);
  const steps: Step[] = [];
  while (singlesOf(sheet).length === 0) {
    const step = takeStep(sheet, () => true);
    if (step) {
      steps.push(step);
      continue;
    }
    // Only a host's own puzzle can need more than our reasoning.
    const open = CELLS.filter((cell) => !cells[cell]);
    const [cell] = open.sort((a, b) => COUNTS[sheet.candidates[a]] - COUNTS[sheet.candidates[b]]);
    return { move: { cell, digit: solution[cell] }, points: bare('trial', solution[cell]) };
  }

  const [single] = singlesOf(sheet);
  const taught = new Sheet(cells);
  const points = neededSteps(cells, steps, single).map((step) => {
    const point = pointOfStep(step, taught.candidates);
    take(taught, step);
    return point;
  });
  const { cell, digit } = single;
  return { move: { cell, digit }, points: [...points, pointOfSingle(cells, single)] };
}
