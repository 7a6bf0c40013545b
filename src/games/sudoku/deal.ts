// A seed's puzzle must never change: dailies, saves and replays all deal it again.
import { hashText, Random } from '../../kit/rules.js';
import { bitOf, CELLS, digitsOf, type Grid } from './grid.js';
import { reason } from './reasoning.js';
import { freeAt, Sheet } from './sheet.js';
import { solutionsOf } from './solve.js';

/** By level, the digits that a puzzle should keep, so that an easier one is shorter too. */
const GIVENS = [38, 30, 0, 0];

function fullGrid(random: Random): Grid {
  const sheet = new Sheet(CELLS.map(() => 0));
  for (const cell of CELLS) {
    if (sheet.digits[cell]) continue;
    const digits = digitsOf(sheet.candidates[cell]);
    sheet.place(cell, bitOf(digits[random.below(digits.length)]));
    sheet.placeSingles();
    if (sheet.isBroken) return fullGrid(random);
  }
  return sheet.digits;
}

/** Whether a grid can be solved with another digit in a cell than this one. */
function hasOther(givens: Grid, cell: number, digit: number): boolean {
  if (freeAt(givens, cell) === bitOf(digit)) return false;
  const sheet = new Sheet(givens);
  sheet.ruleOut(cell, bitOf(digit));
  return !solutionsOf(sheet).next().done;
}

/**
 * Empties a full grid for as long as it has one solution. If the level's own reasoning then comes
 * into play, it puts digits back until that reasoning is enough. Otherwise it starts anew.
 */
export function* deal(seed: string, level: number): Generator<void, Grid> {
  const random = new Random(hashText(`${level}:${seed}`));
  for (;;) {
    const solution = fullGrid(random);
    const [givens, untried, emptied] = [[...solution], [...CELLS], [] as number[]];
    while (untried.length > 0 && (level > 0 || 81 - emptied.length > GIVENS[0])) {
      const [cell] = untried.splice(random.below(untried.length), 1);
      givens[cell] = 0;
      if (hasOther(givens, cell, solution[cell])) givens[cell] = solution[cell];
      else emptied.push(cell);
      yield;
    }
    let sheet = new Sheet(givens);
    if (reason(sheet, level) < level) continue;
    for (const cell of emptied) {
      if (sheet.digits[cell] && givens.filter(Boolean).length >= GIVENS[level]) continue;
      givens[cell] = solution[cell];
      const eased = new Sheet(givens);
      if (reason(eased, level) === level) sheet = eased;
      else givens[cell] = 0;
      yield;
    }
    if (!sheet.digits.includes(0)) return givens;
  }
}
