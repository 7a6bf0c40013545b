// Written by `npm run generate` from src/games/catalogue.json.
export * from './tags/game-2048.js';
export * from './tags/ball-pool.js';
export * from './tags/triple-tiles.js';
export * from './tags/game-reversi.js';
export * from './tags/race-2048.js';
export * from './tags/game-sudoku.js';
export * from './tags/mode-menu.js';
export * from './tags/score-board.js';
export * from './tags/game-stats.js';
