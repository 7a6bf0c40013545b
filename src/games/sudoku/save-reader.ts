import { CELLS, DIGITS, isInConflict } from './grid.js';
import { rules, type SudokuOptions, type SudokuState } from './rules.js';

const isForEachCell = (list: unknown, isSound: (item: unknown) => boolean): boolean =>
  Array.isArray(list) && list.length === 81 && list.every(isSound);

const isDigit = (item: unknown): boolean => DIGITS.includes(item as number);
const isDigitOrNone = (item: unknown): boolean => item === 0 || isDigit(item);
const isMarks = (item: unknown): boolean =>
  Array.isArray(item) && item.length <= 9 && item.every(isDigit);

function isState(value: unknown, options: SudokuOptions): value is SudokuState {
  const { givens, cells, notes, score, won } = Object(value) as SudokuState;
  const isShaped =
    [givens, cells].every((grid) => isForEachCell(grid, isDigitOrNone)) &&
    isForEachCell(notes, isMarks);
  return (
    isShaped &&
    (!options.puzzle || `${givens}` === `${rules.start(options).givens}`) &&
    CELLS.every((cell) => !givens[cell] || cells[cell] === givens[cell]) &&
    score === CELLS.filter((cell) => cells[cell] && !givens[cell]).length &&
    won === CELLS.every((cell) => cells[cell] && !isInConflict(cells, cell))
  );
}

export const reader = { isState };
