// Written by `npm run generate` from src/games/catalogue.json.
export * from './tags/game-2048.js';
export * from './tags/ball-pool.js';
