import { bitOf, COUNTS, digitsOf, type Grid } from './grid.js';
import { Sheet } from './sheet.js';

/** Goes through a sheet's solutions by trial and error. `advance` makes what progress it can with no guess. */
export function* solutionsOf(
  sheet: Sheet,
  advance = (one: Sheet): void => one.placeSingles(),
): Generator<Grid, void> {
  advance(sheet);
  if (sheet.isBroken) return;
  const { digits, candidates } = sheet;
  let tightest = digits.indexOf(0);
  if (tightest < 0) return yield digits;
  for (let cell = tightest; cell < 81; cell++)
    if (!digits[cell] && COUNTS[candidates[cell]] < COUNTS[candidates[tightest]]) tightest = cell;
  for (const digit of digitsOf(candidates[tightest])) {
    const guessed = new Sheet(digits, candidates.slice());
    guessed.changed = 0;
    guessed.place(tightest, bitOf(digit));
    yield* solutionsOf(guessed, advance);
  }
}
