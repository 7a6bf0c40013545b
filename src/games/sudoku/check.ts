import { columnOf, rowOf, UNITS, type Grid } from './grid.js';
import { reason } from './reasoning.js';
import { Sheet } from './sheet.js';
import { solutionsOf } from './solve.js';

/** The hardest puzzles that are known take some hundreds. */
const MOST_GUESSES = 5000;

const FEWEST_GIVENS = 17;

const placeOf = (cell: number): string => `row ${rowOf(cell) + 1}, column ${columnOf(cell) + 1}`;

/** A grid's solutions. Reasoning between the guesses cuts short the grids that are made to hold a search up. */
export function solutionsFor(givens: Grid): Generator<Grid, void> {
  let guesses = 0;
  return solutionsOf(new Sheet(givens), (sheet) => {
    if (guesses++ > MOST_GUESSES) throw Error(`checking it takes over ${MOST_GUESSES} guesses`);
    reason(sheet, 2);
  });
}

/** Throws the cause unless a puzzle has exactly one solution. */
export function checkPuzzle(givens: Grid): void {
  for (const [index, unit] of UNITS.entries()) {
    const digits = unit.map((cell) => givens[cell]);
    const twice = digits.find((digit, place) => digit && digits.indexOf(digit) < place);
    const name = `${['box', 'row', 'column'][Math.floor(index / 9)]} ${(index % 9) + 1}`;
    if (twice) throw Error(`it has no solution, as ${name} has ${twice} twice`);
  }
  const count = givens.filter(Boolean).length;
  if (count === 81) throw Error('it has no empty cell');
  const blocked = new Sheet(givens).candidates.findIndex((mask, cell) => !mask && !givens[cell]);
  if (blocked >= 0) throw Error(`it has no solution, as no digit fits in ${placeOf(blocked)}`);
  if (count < FEWEST_GIVENS)
    throw Error(
      `it has ${count} digits, and under ${FEWEST_GIVENS} leave several solutions or none`,
    );

  const [one, other] = solutionsFor(givens);
  if (!one) throw Error('it has no solution');
  if (!other) return;
  const cell = one.findIndex((digit, at) => digit !== other[at]);
  throw Error(`it has several solutions: ${placeOf(cell)} can be ${one[cell]} or ${other[cell]}`);
}
