import { digitsOf, EMPTY, isTileValue, OBSTACLE } from './board.js';

export const EMPTY_MARK = /^[x×0.\-–−。・]$/i;

/** A cell's value from its text or number, or `undefined` if it has none. */
export function readCell(cell: unknown): number | undefined {
  if (typeof cell !== 'string') {
    return cell === EMPTY ? EMPTY : cell === OBSTACLE || isTileValue(cell) ? cell : undefined;
  }
  if (cell === '' || EMPTY_MARK.test(cell)) return EMPTY;
  if (cell === '#' || cell === '-1') return OBSTACLE;
  const value = Number(cell);
  return isTileValue(value) && digitsOf(value) === cell.replace(/\.0+$/, '') ? value : undefined;
}
