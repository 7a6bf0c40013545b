// Written by `npm run generate` from src/games/catalogue.json.
export { Game2048 } from '../../games/2048/element.js';
export { BallPool } from '../../games/ball-pool/element.js';
export { ModeMenu } from '../../widgets/mode-menu/element.js';
export { ScoreBoard } from '../../widgets/score-board/element.js';
export type * from '../element-types.js';
