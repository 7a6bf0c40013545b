// Written by `npm run generate` from src/games/catalogue.json.
export { Game2048 } from '../../games/2048/element.js';
export { BallPool } from '../../games/ball-pool/element.js';
export { TripleTiles } from '../../games/triple-tiles/element.js';
export { GameReversi } from '../../games/reversi/element.js';
export { Race2048 } from '../../games/2048/race/element.js';
export { GameSudoku } from '../../games/sudoku/element.js';
export { ModeMenu } from '../../widgets/mode-menu/element.js';
export { ScoreBoard } from '../../widgets/score-board/element.js';
export { GameStats } from '../../widgets/game-stats/element.js';
export type * from '../element-types.js';
