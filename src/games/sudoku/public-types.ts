export type { SudokuMove, SudokuOptions, SudokuState } from './rules.js';
