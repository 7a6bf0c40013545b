import type { SaveReader } from '../../core/save-import.js';
import { isCount, isRecord } from '../../core/values.js';
import { EMPTY, isTileValue, OBSTACLE } from './board.js';
import { sidesOf, type Options2048 } from './options.js';
import { readOriginalSave } from './original-save.js';
import { type State2048, type Types } from './rules.js';

export function isState(state: unknown, options: Options2048): state is State2048 {
  const [columns, rows] = sidesOf(options.size);
  const isCell = (cell: unknown): boolean =>
    cell === EMPTY || cell === OBSTACLE || isTileValue(cell);
  const isRow = (cells: unknown): boolean =>
    Array.isArray(cells) && cells.length === columns && cells.every(isCell);
  return (
    isRecord(state) &&
    isCount(state.score) &&
    typeof state.won === 'boolean' &&
    Number.isInteger(state.random) &&
    Array.isArray(state.board) &&
    state.board.length === rows &&
    state.board.every(isRow)
  );
}

export const reader: SaveReader<Types> = { isState, readForeign: readOriginalSave };
