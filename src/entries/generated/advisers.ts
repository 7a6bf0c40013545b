// Written by `npm run generate` from src/games/catalogue.json.
import type { GameTypes } from '../../core/rules.js';
import type { Adviser } from '../../platform/search/adviser.js';

export const advisers: Record<string, () => Promise<{ adviser: Adviser<GameTypes> }>> = {
  '2048': () => import('../../games/2048/adviser.js'),
  'triple-tiles': () => import('../../games/triple-tiles/adviser.js'),
  reversi: () => import('../../games/reversi/adviser.js'),
  'race-2048': () => import('../../games/2048/race/adviser.js'),
  sudoku: () => import('../../games/sudoku/adviser.js'),
};
